"""What the board points out: where a tap can go, what it would earn, and what is not yet played."""

from collections.abc import Collection
from typing import NamedTuple

from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.moves import BIGTOP, ENTRY_GUEST, REFILL
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import tickets, walking
from carnival.games.grand.ui.board.overlay import ENTRIES, Group, Overlay, waiting_at
from carnival.games.grand.ui.play.turn import plans, story
from carnival.games.grand.ui.play.turn.choice import TOOLS, Choice
from carnival.games.grand.ui.play.turn.draft import Stop
from carnival.text import Text, listed, msg

_PLACED = ("lay", "build", "pave", "dig", "barker", "walk", "encore")


class Marks(NamedTuple):
    overlay: Overlay = Overlay()
    notes: dict[str, Text] = {}  # said after a spot's name
    forward: Collection[str] = ()  # the spots that take the game onward


def _squares(stop: Stop | None, verb: str) -> int:
    return grid.union(move.squares for move in stop.legal if move.verb == verb) if stop else 0


def _earnings(state: State, square: int) -> tuple[tuple[str, int], ...]:
    """The pieces, by their symbols, that a guest who stopped on the square would earn."""
    ground, near = state.ground, grid.beside(square)
    count = len(tickets.with_room(ground, near)) + bool(walking.lit_from(ground, square))
    golden = min(count, supplies.golden(state)) if near & ground.barkers else 0
    peanuts = min(supplies.peanuts(state), walking.peanuts_at(ground, square))
    earned = ("golden-ticket", golden), ("ticket", count - golden), ("peanut", peanuts)
    return tuple(each for each in earned if each[1])


def walks(stop: Stop, gate: str) -> Marks:
    ends = _squares(stop, "walk") & ~(stop.move.squares if stop.move else 0)
    earned = {grid.names(end)[0]: _earnings(stop.state, end) for end in grid.singles(ends)}
    notes: dict[str, Text] = {
        spot: msg("in reach, earns {gains}", gains=listed(story.counted(*each) for each in gains))
        if gains
        else msg("in reach, earns nothing")
        for spot, gains in earned.items()
    }
    bigtop = ("bigtop",) if BIGTOP in stop.legal and stop.move != BIGTOP else ()
    start = grid.names(stop.state.turn.guest) or [gate or ENTRIES[0]]
    overlay = Overlay(
        lit=ends,
        lit_spots=bigtop,
        chosen=() if stop.move else tuple(start),
        earnings=tuple((spot, gains) for spot, gains in earned.items() if gains),
    )
    return Marks(overlay, notes | dict.fromkeys(bigtop, msg("in reach")))


def _lit(squares: int, note: Text) -> Marks:
    return Marks(Overlay(lit=squares), dict.fromkeys(grid.names(squares), note))


def _plots(room: int) -> Marks:
    plots = tuple(Group(plot) for plot in grid.PLOTS if plot & room)
    return Marks(Overlay(groups=plots), dict.fromkeys(grid.names(room), msg("can go here")))


def _open(choice: Choice, vacant: str) -> Marks:
    """The spots that a tap can choose."""
    draft, last = choice.draft, choice.draft.stops[-1]
    if choice.tool and choice.under and not choice.tool_move:
        verb = TOOLS[choice.tool]
        return _lit(_squares(choice.under.deciding(verb), verb), msg("can go here"))
    if draft.phase == Phase.GIVE:
        return _lit(_squares(last, "give"), msg("can be returned"))
    if draft.phase == Phase.TICKET:
        return _lit(_squares(last, "ticket"), msg("the ticket can go here"))
    if draft.phase == Phase.BARKER:
        return _lit(_squares(last, "barker"), msg("the barker can stand here"))
    if draft.phase == Phase.WALK:
        return walks(last, choice.gate)
    if draft.blind and not choice.pivot:
        return _plots(draft.ground.empty)
    if draft.phase in (Phase.LAY, Phase.DOUBLE):
        return _plots(_squares(last, "lay"))
    if draft.phase in (Phase.BUILD, Phase.GIFT_BUILD):
        return _lit(_squares(last, "build"), msg("fits here"))
    if choice.undecided and (stop := choice.widest.deciding("guest")):
        gates = waiting_at(stop.state.ground.entry, vacant) if ENTRY_GUEST in stop.legal else ()
        guests = grid.names(_squares(stop, "guest") | _squares(stop, "encore"))
        return Marks(Overlay(), dict.fromkeys((*guests, *gates), msg("can move")))
    return Marks()


def marked(choice: Choice, vacant: str) -> Marks:
    draft, turn = choice.draft, choice.draft.turn
    overlay, notes, _ = _open(choice, vacant)
    forward = () if draft.ready and not (draft.blind or choice.tool) else set(notes)
    shown = story.played_out(turn, choice.gate)
    face_down = plans.plot_of(choice.pivot) if choice.face_down else 0
    notes = notes | dict.fromkeys(grid.names(shown.last | face_down), msg("preview"))
    if draft.allows(REFILL):
        notes[vacant] = msg("can be refilled")
    overlay = overlay._replace(
        pending=turn.squares(*_PLACED) | face_down,
        face_down=face_down,
        walk=shown.walk,
        arrows=(shown.walk[:-1],) if len(shown.walk) > 2 else (),
        landing=shown.landing,
        wrong=turn.squares("give"),
    )
    return Marks(overlay, notes, forward)
