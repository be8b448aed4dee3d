"""Tells what a turn did: in words, and as squares and a walk to show on the board."""

from typing import NamedTuple

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.ui.board.overlay import ENTRIES, Overlay
from carnival.games.grand.ui.board.spoken import attraction_name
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
    number: int
    deeds: tuple[tuple[Text, int], ...]  # what was done, and on which squares; minis last
    gains: tuple[Gain, ...]

    def told(self, name: Text, places: bool = True) -> Text:
        """As in "Ada: Chose 2. Walked a guest (c4). Earned 2 tickets." """
        said: list[Text] = [msg("Chose {number}", number=self.number)] if self.number else []
        for deed, squares in self.deeds:
            where = places and joined(grid.names(squares), ", ")
            said.append(msg("{deed} ({squares})", deed=deed, squares=where) if where else deed)
        if self.gains:
            said.append(msg("Earned {gains}", gains=listed(gain.text for gain in self.gains)))
        return msg("{name}: {deeds}.", name=name, deeds=joined(said, ". ")) if said else ""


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


def counted(symbol: str, count: int) -> Text:
    return {
        "ticket": plural("{count} ticket", "{count} tickets", count),
        "golden-ticket": plural("{count} golden ticket", "{count} golden tickets", count),
        "peanut": plural("{count} peanut", "{count} peanuts", count),
        "clown": plural("{count} clown", "{count} clowns", count),
        "barker": plural("{count} barker", "{count} barkers", count),
        "mini": plural("{count} mini foundation", "{count} mini foundations", count),
    }[symbol]


def _gains(turn: Turn) -> tuple[Gain, ...]:
    won = turn.gains
    counts = {
        "ticket": won.tickets.bit_count(),
        "golden-ticket": won.golden.bit_count(),
        "peanut": won.peanuts,
        "clown": won.clowns.bit_count(),
        "barker": won.barkers.bit_count(),
        "mini": won.minis,
    }
    found = [Gain(symbol, counted(symbol, count)) for symbol, count in counts.items() if count]
    if won.prize:
        found.append(Gain("megaphone", msg("a race prize of {prize}", prize=won.prize)))
    found += [Gain(f"trick-{trick}", TRICKS[trick].name) for trick in won.tricks]
    return (*found, *(Gain(f"finale-{card}", FINALES[card].name) for card in won.finales))


def tell(turn: Turn) -> Story:
    made = zip(turn.states, turn.moves, strict=False)
    deeds = [(deed, move.squares) for state, move in made if (deed := _deed(state, move))]
    if count := (minis := turn.squares(*_MINIS)).bit_count():
        laid = plural("Laid {count} mini foundation", "Laid {count} mini foundations", count)
        deeds.append((laid, minis))
    return Story(turn.number("cover"), tuple(deeds), _gains(turn))


def changed_squares(turn: Turn) -> int:
    return grid.union(move.squares for move in turn.moves if move.verb not in ("guest", "light"))


def walk_of(turn: Turn, gate: str = "") -> tuple[str, ...]:
    """The spots of its walk, from the first. `gate` is the Entry that was tapped, if known."""
    if not (walk := turn.walk):
        return ()
    start = grid.names(walk.start) or [gate or ENTRIES[turn.old.entry > 1]]
    return (*start, *(grid.names(square)[0] for square in walk.path), *["bigtop"] * walk.bigtop)


def played_out(turn: Turn, gate: str = "") -> Overlay:
    """Marks the turn's squares, walks its guest and drops in its new pieces."""
    won = turn.gains
    landing = turn.new.built & ~turn.old.built | won.tickets | won.golden | won.clowns | won.barkers
    return Overlay(last=changed_squares(turn), walk=walk_of(turn, gate), landing=landing)
