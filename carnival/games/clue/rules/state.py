"""The whole table, secrets and all, and the deal that starts it."""

from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.core.setup import Setup
from carnival.games.clue.rules.cards import KINDS
from carnival.games.clue.rules.variants import VARIANTS, Variant


class Detective(NamedTuple):
    name: str
    space: str
    visited: tuple[str, ...] = ()  # rides, which everyone saw them go to
    crossed: frozenset[str] = frozenset()
    guesses: tuple[str, ...] = ()


class Question(NamedTuple):
    asker: int
    asked: int
    card: str
    rides: tuple[str, ...]  # where the one asked had been by then
    answer: bool | None  # None in the view of anyone but the asker


class Walk(NamedTuple):
    seat: int
    roll: int
    route: tuple[str, ...]


class State(NamedTuple):
    """A turn is roll, go, ask (on Clever's path) and note; a round ends with everyone's guess."""

    game: str
    seed: int
    envelope: tuple[str, ...]
    piles: tuple[tuple[str, ...], ...]  # the cards at each of the board's rides
    detectives: tuple[Detective, ...]
    round: int = 0
    seat: int = 0
    phase: str = "roll"  # the verb of the move that is due, or "over"
    roll: int = 0
    walk: Walk | None = None  # the latest
    questions: tuple[Question, ...] = ()

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game]

    @property
    def mover(self) -> Detective:
        return self.detectives[self.seat]

    @property
    def shown(self) -> tuple[str, ...]:
        """What the mover is about to cross off: a ride's cards, or the card of a yes."""
        if self.phase != "note":
            return ()
        rides = self.variant.board.rides
        if self.mover.space in rides:
            return self.piles[rides.index(self.mover.space)]
        question = self.questions[-1]
        return (question.card,) if question.answer else ()

    def with_mover(self, mover: Detective) -> "State":
        others = self.detectives
        return self._replace(detectives=(*others[: self.seat], mover, *others[self.seat + 1 :]))


def deal(setup: Setup) -> State:
    """The deal depends on the seed and the variant, never on who is playing."""
    variant = VARIANTS[setup.game]
    decks = [Stream(setup.seed, "clue", kind).shuffled(KINDS[kind]) for kind in variant.kinds]
    rest = Stream(setup.seed, "clue", "deal").shuffled(card for deck in decks for card in deck[1:])
    rides = len(variant.board.rides)
    piles = Stream(setup.seed, "clue", "rides").shuffled(rest[n::rides] for n in range(rides))
    detectives = tuple(Detective(seat.name, seat.colour) for seat in setup.seats)
    return State(setup.game, setup.seed, tuple(deck[0] for deck in decks), piles, detectives)
