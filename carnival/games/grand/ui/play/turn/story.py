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
    "pass": msg("Passed"),
    "refill": msg("Refilled an Entry"),
    "return": msg("Returned tickets"),
    "sweep": msg("Redealt the Railyard"),
    "walk": msg("Walked a guest"),
    "bigtop": msg("Walked a guest into the Bigtop"),
    "encore": msg("Took an encore"),
    "lay": msg("Laid a foundation"),
}
_MINIS = ("pave", "dig")


class Gain(NamedTuple):
    symbol: str
    text: Text


class Story(NamedTuple):
    seat: int
    number: int
    deeds: tuple[tuple[Text, int], ...]  # what was done, and on which squares; minis last
    gains: tuple[Gain, ...]
    squares: int  # those that changed
    walk: tuple[str, ...]

    @property
    def brief(self) -> Text:
        """A few words, such as "Walked a guest"."""
        if self.deeds:
            return self.deeds[0][0]
        return msg("Chose {number}", number=self.number) if self.number else ""

    def told(self, name: Text, places: bool = True) -> Text:
        """As in "Ada: Chose 2. Walked a guest (c4). Earned 2 tickets." """
        said: list[Text] = [msg("Chose {number}", number=self.number)] if self.number else []
        for deed, squares in self.deeds:
            where = places and joined(grid.names(squares), ", ")
            said.append(msg("{deed} ({squares})", deed=deed, squares=where) if where else deed)
        if self.gains:
            said.append(msg("Earned {gains}", gains=listed(gain.text for gain in self.gains)))
        return msg("{name}: {deeds}.", name=name, deeds=joined(said, ". ")) if said else ""


NOTHING = Story(0, 0, (), (), 0, ())


def _start_spot(state: State) -> str:
    """Where the guest about to walk is standing."""
    if state.turn.guest:
        return grid.names(state.turn.guest)[0]
    return ENTRIES[state.ground.entry - 1]


def _walk(state: State, end: int) -> tuple[str, ...]:
    steps = paths.steps_allowed(state.ground, state.turn.number)
    route = paths.route(state.ground, state.turn.guest, end, steps)
    spots = (_start_spot(state), *(grid.names(square)[0] for square in route))
    return spots if end else (*spots, "bigtop")


def _deed(state: State, move: Move) -> Text:
    pack = state.deal.pack
    if state.phase == Phase.DOUBLE:
        return msg("Laid a double foundation")
    if move.verb == "build":
        return msg("New attraction: {attraction}", attraction=attraction_name(move.squares, pack))
    if move.verb == "reserve":
        return msg("Set aside: {attraction}", attraction=pack.attractions[move.number - 1].label)
    if state.phase == Phase.GIFT and move.verb not in ("pick", *_MINIS):
        return msg("Took no gift") if move.verb == "skip" else msg("Took a gift")
    return _DEEDS.get(move.verb, "")


def _added(before: int, after: int) -> int:
    return (after & ~before).bit_count()


def counted(symbol: str, count: int) -> Text:
    return {
        "ticket": plural("{count} ticket", "{count} tickets", count),
        "golden-ticket": plural("{count} golden ticket", "{count} golden tickets", count),
        "peanut": plural("{count} peanut", "{count} peanuts", count),
        "clown": plural("{count} clown", "{count} clowns", count),
        "barker": plural("{count} barker", "{count} barkers", count),
        "mini": plural("{count} mini foundation", "{count} mini foundations", count),
    }[symbol]


def gains(before: State, after: State, seat: int) -> tuple[Gain, ...]:
    old, new = before.grounds[seat], after.grounds[seat]
    counts = (
        ("ticket", _added(old.tickets, new.tickets)),
        ("golden-ticket", _added(old.golden, new.golden)),
        ("peanut", new.peanuts - old.peanuts),
        ("clown", _added(old.clowns, new.clowns)),
        ("barker", _added(old.barkers, new.barkers)),
        ("mini", new.spare_minis - old.spare_minis),
    )
    found = [Gain(symbol, counted(symbol, count)) for symbol, count in counts if count > 0]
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
    deeds: list[tuple[Text, int]] = []
    squares = number = minis = 0
    walk: tuple[str, ...] = ()
    for state, move in zip(states, moves, strict=False):
        if deed := _deed(state, move):
            deeds.append((deed, move.squares))
        if move.verb in _MINIS:
            minis |= move.squares
        if move.verb == "cover":
            number = move.number
        if move.verb not in ("guest", "light"):
            squares |= move.squares
        if state.phase == Phase.WALK:
            walk = _walk(state, move.squares)
    if count := minis.bit_count():
        laid = plural("Laid {count} mini foundation", "Laid {count} mini foundations", count)
        deeds.append((laid, minis))
    seat = states[0].seat
    return Story(seat, number, tuple(deeds), gains(states[0], after, seat), squares, walk)


def of_draft(draft: TurnDraft) -> Story:
    return tell([stop.state for stop in draft.stops], draft.moves, draft.state)


def turn_ends(match: Match) -> list[int]:
    """The move counts between turns, from 0 to the last."""
    keys = list(map(turn_key, match.states))
    inner = [count for count in range(1, len(match.moves)) if keys[count] != keys[count - 1]]
    return [0, *inner, len(match.moves)]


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
