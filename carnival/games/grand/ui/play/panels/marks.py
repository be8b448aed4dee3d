"""What the board points out: where a tap can go, what it would earn, and what was just done."""

from collections.abc import Collection
from typing import NamedTuple

from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.moves import BIGTOP, ENTRY_GUEST, REFILL
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import tickets, walking
from carnival.games.grand.ui.board.overlay import ENTRIES, Group, Overlay
from carnival.games.grand.ui.play.turn import story
from carnival.games.grand.ui.play.turn.choice import TOOLS, Choice
from carnival.games.grand.ui.play.turn.draft import Stop, TurnDraft
from carnival.text import Text, listed, msg

_PLOT_TONE, _DRAFT_TONE = 0, 3


class Marks(NamedTuple):
    overlay: Overlay
    notes: dict[str, Text]  # said after a spot's name
    forward: Collection[str] = ()  # the spots that take the game onward


def _squares(stop: Stop | None, verb: str) -> int:
    return grid.union(move.squares for move in stop.legal if move.verb == verb) if stop else 0


def _earnings(state: State, square: int) -> tuple[str, Text]:
    """A badge and the same in words, for a guest who would stop on the square."""
    ground, near = state.ground, grid.beside(square)
    count = len(tickets.with_room(ground, near)) + bool(walking.lit_from(ground, square))
    golden = min(count, supplies.golden(state)) if near & ground.barkers else 0
    peanuts = min(supplies.peanuts(state), walking.peanuts_at(ground, square))
    earned = ("golden-ticket", golden), ("ticket", count - golden), ("peanut", peanuts)
    words = listed(story.counted(symbol, number) for symbol, number in earned if number)
    badge = f"+{count}" + "\N{BLACK STAR}" * bool(golden) if count else ""
    return badge, msg("in reach, earns {gains}", gains=words) if words else msg(
        "in reach, earns nothing"
    )


def _walk_marks(stop: Stop) -> tuple[Overlay, dict[str, Text]]:
    ends = _squares(stop, "walk") & ~(stop.move.squares if stop.move else 0)
    earned = {grid.names(end)[0]: _earnings(stop.state, end) for end in grid.singles(ends)}
    notes = {spot: words for spot, (_, words) in earned.items()}
    bigtop = ("bigtop",) if BIGTOP in stop.legal and stop.move != BIGTOP else ()
    # The guests at the Entries are alike, so the one that was tapped is not known.
    start = grid.names(stop.state.turn.guest) or ENTRIES[: stop.state.ground.entry]
    overlay = Overlay(
        lit=ends,
        lit_spots=bigtop,
        chosen=() if stop.move else tuple(start),
        badges=tuple((spot, badge) for spot, (badge, _) in earned.items() if badge),
    )
    return overlay, notes | dict.fromkeys(bigtop, msg("in reach"))


def _lit(squares: int, note: Text, spots: tuple[str, ...] = ()) -> tuple[Overlay, dict[str, Text]]:
    notes = dict.fromkeys((*grid.names(squares), *spots), note)
    return Overlay(lit=squares, lit_spots=spots), notes


def _tool_squares(choice: Choice) -> int:
    if choice.tool == "clowns":
        return _squares(choice.draft.at(Phase.CLOWNS), "clowns") & ~choice.draft.ground.clowns
    verb = TOOLS[choice.tool]
    return _squares(choice.under.deciding(verb), verb) if choice.under else 0


def _targets(choice: Choice) -> tuple[Overlay, dict[str, Text]]:
    """The spots that a tap can choose, each with a note for screen readers."""
    draft = choice.draft
    last = draft.stops[-1]
    if choice.tool:
        done = choice.tool_move and choice.tool != "clowns"
        return _lit(0 if done else _tool_squares(choice), msg("can go here"))
    if draft.phase == Phase.GIVE:
        return _lit(_squares(last, "give"), msg("can be returned"))
    if draft.phase == Phase.TICKET:
        return _lit(_squares(last, "ticket"), msg("the ticket can go here"))
    if draft.phase == Phase.BARKER:
        return _lit(_squares(last, "barker"), msg("the barker can stand here"))
    if (walk := draft.at(Phase.WALK)) and not draft.at(Phase.BARKER):
        return _walk_marks(walk)
    if draft.phase in (Phase.LAY, Phase.DOUBLE):
        room = _squares(last, "lay")
        plots = tuple(Group(plot, "", _PLOT_TONE) for plot in grid.PLOTS if plot & room)
        return Overlay(groups=plots), _lit(room, msg("can go here"))[1]
    if draft.phase in (Phase.BUILD, Phase.GIFT_BUILD):
        return _lit(_squares(last, "build"), msg("fits here"))
    if draft.phase and last is draft.deciding("guest"):
        waiting = ENTRIES[: last.state.ground.entry] if ENTRY_GUEST in last.legal else ()
        return _lit(_squares(last, "guest") | _squares(last, "encore"), msg("can move"), waiting)
    return Overlay(), {}


def _pending(draft: TurnDraft) -> tuple[Group, ...]:
    """Outlines of what is put down but not yet played."""
    placed = [m.squares for m in draft.moves if m.verb in ("lay", "build", "pave", "dig", "barker")]
    return tuple(Group(squares, "", _DRAFT_TONE) for squares in placed)


def previewed(choice: Choice, told: story.Story) -> Marks:
    draft = choice.draft
    overlay, notes = _targets(choice)
    onward = bool(choice.tool and not choice.tool_move) or not (draft.ready or choice.tool)
    forward = set(notes) if onward and choice.tool != "clowns" else set()
    if draft.blind:
        plots = [plot for plot in grid.PLOTS if plot & draft.ground.empty]
        overlay = Overlay(groups=tuple(Group(plot, "", _PLOT_TONE) for plot in plots))
        notes = dict.fromkeys(grid.names(draft.ground.empty), msg("turns the tile over here"))
    if draft.allows(REFILL):
        notes[ENTRIES[1]] = msg("can be refilled")
    notes.update(dict.fromkeys(grid.names(told.squares), msg("preview")))
    overlay = overlay._replace(
        groups=overlay.groups + _pending(draft),
        walk=told.walk,
        arrows=(told.walk[:-1],) if len(told.walk) > 2 else (),
        landing=story.new_pieces(draft.base.ground, draft.ground),
        wrong=grid.union(move.squares for move in draft.moves if move.verb == "give"),
    )
    return Marks(overlay, notes, forward)


def played(told: story.Story, before: State, after: State, moving: bool) -> Overlay:
    """A turn that has been made. `moving` plays it out, for one that nobody has seen."""
    if not moving:
        return Overlay(last=told.squares)
    landing = story.new_pieces(before.grounds[told.seat], after.grounds[told.seat])
    return Overlay(last=told.squares, walk=told.walk, landing=landing)
