"""What one seat may know. Bots and the page see the game through this alone."""

from functools import lru_cache
from typing import NamedTuple

from carnival.games.clue.rules.cards import KINDS
from carnival.games.clue.rules.moves import NOTE, ROLL, Move
from carnival.games.clue.rules.state import ONLOOKER, Detective, Guess, Question, State, Thief, Walk
from carnival.games.clue.rules.variants import VARIANTS, Variant


@lru_cache(maxsize=1024)
def _each(verb: str, *things: str) -> tuple[Move, ...]:
    return tuple(Move(verb, thing) for thing in things)


class Truth(NamedTuple):
    envelope: tuple[str, ...]
    detectives: tuple[Detective, ...]

    def right(self, seat: int) -> int:
        """How many of a seat's tokens lay on the truth."""
        return sum(card in self.envelope for card in self.detectives[seat].guesses)


class View(NamedTuple):
    game: str
    me: int
    round: int
    seat: int
    phase: str
    roll: int
    counts: tuple[int, ...]  # of the cards at each ride
    spaces: tuple[str, ...]
    visited: tuple[tuple[str, ...], ...]
    spent: tuple[int, ...]  # Guess tokens
    walk: Walk | None
    questions: tuple[Question, ...]
    seen: tuple[Guess, ...]
    thief: Thief | None
    crossed: frozenset[str]
    guesses: tuple[str, ...]
    shown: tuple[str, ...]
    truth: Truth | None  # once the envelope is open

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game]

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(card for kind in self.variant.kinds for card in KINDS[kind])

    @property
    def kind_due(self) -> str:
        """Whether the seat to play guesses who, when or where next."""
        kinds = self.variant.kinds
        return kinds[self.spent[self.seat] % len(kinds)]

    @property
    def answering(self) -> Question | None:
        """The question whose answer the seat to play is looking at."""
        on_path = self.spaces[self.seat] not in self.variant.board.rides
        return self.questions[-1] if self.phase == "note" and on_path else None

    @property
    def unseen(self) -> tuple[str, ...]:
        """The rides that still have something to show to the seat to play."""
        piles = zip(self.variant.board.rides, self.counts, strict=True)
        done = () if self.variant.team else self.visited[self.seat]
        return tuple(ride for ride, count in piles if count and ride not in done)

    def open_cards(self, kind: str) -> tuple[str, ...]:
        return tuple([card for card in KINDS[kind] if card not in self.crossed])

    def moves(self) -> tuple[Move, ...]:
        """The legal moves, in the view of the seat to play."""
        if self.phase == "go":
            return _each("go", *self.variant.board.routes(self.spaces[self.seat], self.roll))
        if self.phase == "ask":
            others = (seat for seat in range(len(self.spaces)) if seat != self.seat)
            return tuple(Move("ask", card, seat) for seat in others for card in self.cards)
        if self.phase == "roll":
            return (ROLL, *self._guesses()) if self.variant.team else (ROLL,)
        if self.phase == "guess":
            return self._guesses()
        return (NOTE,) if self.phase == "note" else ()

    def _guesses(self) -> tuple[Move, ...]:
        return _each("guess", *self.open_cards(self.kind_due))


def view(state: State, seat: int) -> View:
    """`ONLOOKER` sees only what the whole table does."""
    everyone = state.detectives
    return View(
        game=state.game,
        me=seat,
        round=state.round,
        seat=state.seat,
        phase=state.phase,
        roll=state.roll,
        counts=tuple(map(len, state.piles)),
        spaces=tuple([each.space for each in everyone]),
        visited=tuple([each.visited for each in everyone]),
        spent=tuple([len(each.guesses) for each in everyone]),
        walk=state.walk,
        questions=state.questions
        and tuple([q if q.asker == seat else q._replace(answer=None) for q in state.questions]),
        seen=state.seen,
        thief=state.thief,
        crossed=state.sheet(seat),
        guesses=() if seat == ONLOOKER else everyone[seat].guesses,
        shown=state.shown if seat == state.seat or state.variant.team else (),
        truth=Truth(state.envelope, everyone) if state.phase == "over" else None,
    )
