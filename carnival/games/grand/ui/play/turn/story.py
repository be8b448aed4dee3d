"""Tells what a turn did: in words, and as squares and a walk to show on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival.core.match import Match
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import paths
from carnival.games.grand.ui.board.overlay import ENTRIES
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.games.grand.ui.play.turn.draft import TurnDraft, turn_key
from carnival.text import Text, joined, listed, msg, plural

_DEEDS = {
    "pass": msg("passed"),
    "refill": msg("refilled an Entry"),
    "return": msg("returned tickets"),
    "sweep": msg("redealt the Railyard"),
    "reserve": msg("reserved an attraction"),
}
_PLACED = {
    "walk": msg("walked a guest"),
    "encore": msg("took an encore"),
    "pave": msg("laid a mini walkway"),
    "dig": msg("laid a mini site"),
}


class Gain(NamedTuple):
    symbol: str
    text: Text


class Story(NamedTuple):
    seat: int
    number: int
    deeds: tuple[tuple[Text, Text], ...]  # what was done, and where
    gains: tuple[Gain, ...]
    squares: int  # those that changed
    walk: tuple[str, ...]

    @property
    def brief(self) -> Text:
        """A few words, such as "Built the Carousel"."""
        if not self.deeds:
            return msg("Chose {number}", number=self.number) if self.number else ""
        main = str(next((d for d, _ in self.deeds if "mini" not in str(d)), self.deeds[0][0]))
        return main[0].upper() + main[1:]

    def told(self, name: Text, places: bool = True) -> Text:
        deeds = [joined((deed, places and where)) for deed, where in self.deeds]
        if self.number:
            deeds.insert(0, msg("covered {number}", number=self.number))
        gains = listed(gain.text for gain in self.gains)
        told = msg("{name} {deeds}, for {gains}.", gains=gains) if gains else msg("{name} {deeds}.")
        return told.filled(name=name, deeds=listed(deeds)) if deeds else ""


NOTHING = Story(0, 0, (), (), 0, ())


def start_spot(state: State) -> str:
    """Where the guest about to walk is standing."""
    if state.turn.guest:
        return grid.names(state.turn.guest)[0]
    return ENTRIES[state.ground.entry - 1]


def _walk(state: State, end: int) -> tuple[str, ...]:
    steps = paths.steps_allowed(state.ground, state.turn.number)
    route = paths.route(state.ground, state.turn.guest, end, steps)
    spots = (start_spot(state), *(grid.names(square)[0] for square in route))
    return spots if end else (*spots, "bigtop")


def _deed(state: State, move: Move) -> tuple[Text, Text] | None:
    verb, names = move.verb, grid.names(move.squares)
    if verb == "lay":
        laid = (
            msg("laid a double foundation")
            if state.phase == Phase.DOUBLE
            else msg("laid a foundation")
        )
        return laid, msg("from {first} to {last}", first=names[0], last=names[-1])
    if verb == "build":
        return msg(
            "built the {attraction}", attraction=attraction_name(move.squares, state.deal.pack)
        ), msg("on {squares}", squares=listed(names))
    if verb in _PLACED:
        return _PLACED[verb], (
            msg("to {squares}") if verb == "walk" else msg("on {squares}")
        ).filled(squares=names[0])
    if state.phase == Phase.GIFT and verb != "pick":
        return msg("waived a gift") if verb == "skip" else msg("took a gift"), ""
    if verb == "bigtop":
        return msg("walked a guest into the Bigtop"), ""
    return (_DEEDS[verb], "") if verb in _DEEDS else None


def _added(before: int, after: int) -> int:
    return (after & ~before).bit_count()


def gains(before: State, after: State, seat: int) -> tuple[Gain, ...]:
    old, new = before.grounds[seat], after.grounds[seat]
    counts = (
        (
            "ticket",
            plural("{count} ticket", "{count} tickets", gained := _added(old.tickets, new.tickets)),
            gained,
        ),
        (
            "golden-ticket",
            plural(
                "{count} golden ticket",
                "{count} golden tickets",
                gained := _added(old.golden, new.golden),
            ),
            gained,
        ),
        (
            "peanut",
            plural("{count} peanut", "{count} peanuts", gained := new.peanuts - old.peanuts),
            gained,
        ),
        (
            "clown",
            plural("{count} clown", "{count} clowns", gained := _added(old.clowns, new.clowns)),
            gained,
        ),
        (
            "barker",
            plural("{count} barker", "{count} barkers", gained := _added(old.barkers, new.barkers)),
            gained,
        ),
        (
            "mini",
            plural(
                "{count} mini foundation",
                "{count} mini foundations",
                gained := new.spare_minis - old.spare_minis,
            ),
            gained,
        ),
    )
    found = [Gain(symbol, text) for symbol, text, count in counts if count > 0]
    if prize := sum(map(sum, new.bonuses)) - sum(map(sum, old.bonuses)):
        found.append(Gain("megaphone", msg("a race prize of {prize}", prize=prize)))
    found += [Gain(f"trick-{t}", TRICKS[t].name) for t in new.tricks[len(old.tricks) :]]
    claimed = after.hands[seat].finales[len(before.hands[seat].finales) :]
    return (*found, *(Gain(f"finale-{card}", FINALES[card].name) for card in claimed))


def new_pieces(old: Fairground, new: Fairground) -> int:
    """The squares where an attraction, ticket, clown or barker has come."""
    return (
        new.built & ~old.built
        | new.all_tickets & ~old.all_tickets
        | new.clowns & ~old.clowns
        | new.barkers & ~old.barkers
    )


def tell(states: Sequence[State], moves: Sequence[Move], after: State) -> Story:
    """One seat's moves, each beside the state that it was made in."""
    deeds, squares, number = [], 0, 0
    walk: tuple[str, ...] = ()
    for state, move in zip(states, moves, strict=False):
        if deed := _deed(state, move):
            deeds.append(deed)
        if move.verb == "cover":
            number = move.number
        if move.verb not in ("guest", "light"):
            squares |= move.squares
        if state.phase == Phase.WALK:
            walk = _walk(state, move.squares)
    seat = states[0].seat
    return Story(seat, number, tuple(deeds), gains(states[0], after, seat), squares, walk)


def of_draft(draft: TurnDraft) -> Story:
    return tell([stop.state for stop in draft.stops], draft.moves, draft.state)


def turn_start(match: Match, count: int) -> int:
    """The number of moves made before the turn that move number `count` belongs to."""
    start, key = count - 1, turn_key(match.states[count - 1])
    while start and turn_key(match.states[start - 1]) == key:
        start -= 1
    return start


def between(match: Match, start: int, end: int) -> Story:
    return tell(match.states[start:end], match.moves[start:end], match.states[end])


def latest(match: Match) -> dict[int, Story]:
    """Each seat's last turn, or its turn so far, the most recent first."""
    found: dict[int, Story] = {}
    end = len(match.moves)
    while end and len(found) < len(match.setup.seats):
        start = turn_start(match, end)
        if match.states[start].seat not in found:
            found[match.states[start].seat] = between(match, start, end)
        end = start
    return found
