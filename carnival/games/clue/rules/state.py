"""The whole table, secrets and all, and the deal that starts it."""

from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.core.game import quicken_replace
from carnival.core.setup import Setup
from carnival.games.clue.rules.cards import KINDS
from carnival.games.clue.rules.variants import EDITIONS, VARIANTS, Edition, Variant

ONLOOKER = -1  # a seat for anyone who is watching


class Detective(NamedTuple):
    name: str
    space: str
    visited: tuple[str, ...] = ()  # rides, which everyone saw them go to
    crossed: frozenset[str] = frozenset()
    guesses: tuple[str, ...] = ()
    steps: int = 0  # walked so far
    bot: bool = False


class Question(NamedTuple):
    asker: int
    asked: int
    card: str
    rides: tuple[str, ...]  # where the one asked had been by then
    answer: bool | None  # None in the view of anyone but the asker


class Guess(NamedTuple):
    """One seat's tokens in one ALL GUESS, as the whole table saw them."""

    seat: int
    cards: tuple[str, ...]
    rides: tuple[str, ...]  # where that seat had been by then


class Thief(NamedTuple):
    steps: int
    gate: int

    @property
    def steps_left(self) -> int:
        return self.gate - self.steps


class Walk(NamedTuple):
    seat: int
    roll: int
    route: tuple[str, ...]
    new: bool  # whether it ends at a ride with something to show to this seat


class State(NamedTuple):
    """A turn is roll, go, ask (on Clever's path) and note; a round ends with everyone's guess."""

    game: str
    edition: Edition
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
    seen: tuple[Guess, ...] = ()
    thief: Thief | None = None  # in the Team Game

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
            pile = self.piles[rides.index(self.mover.space)]
            return pile[:1] if self.variant.team else pile
        question = self.questions[-1]
        return (question.card,) if question.answer else ()

    def sheet(self, seat: int) -> frozenset[str]:
        """What a seat has crossed off. A team shares one sheet."""
        if self.variant.team:
            return frozenset().union(*(each.crossed for each in self.detectives))
        return frozenset() if seat == ONLOOKER else self.detectives[seat].crossed

    def with_mover(self, mover: Detective) -> "State":
        others = self.detectives
        return self._replace(detectives=(*others[: self.seat], mover, *others[self.seat + 1 :]))


quicken_replace(State, Detective)


def start(setup: Setup) -> State:
    """The deal depends on the seed and the variant, never on who is playing."""
    variant = VARIANTS[setup.game]
    decks = [Stream(setup.seed, "clue", kind).shuffled(KINDS[kind]) for kind in variant.kinds]
    rest = Stream(setup.seed, "clue", "deal").shuffled(card for deck in decks for card in deck[1:])
    rides = len(variant.board.rides)
    piles = Stream(setup.seed, "clue", "rides").shuffled(rest[n::rides] for n in range(rides))
    detectives = tuple(Detective(s.name, s.colour, bot=bool(s.bot)) for s in setup.seats)
    edition, envelope = EDITIONS[setup.edition], tuple(deck[0] for deck in decks)
    state = State(setup.game, edition, setup.seed, envelope, piles, detectives)
    if not variant.team:
        return state
    tenths = round(10 * edition.mean_steps(setup.options.difficulty, len(detectives)))
    gate = (tenths + Stream(setup.seed, "clue", "thief").below(10)) // 10
    return state._replace(thief=Thief(0, gate))
