"""What one seat may know. Bots and the page see the game through this alone."""

from typing import NamedTuple

from carnival.games.clue.rules.cards import KINDS
from carnival.games.clue.rules.moves import NOTE, ROLL, Move
from carnival.games.clue.rules.state import Question, State, Walk
from carnival.games.clue.rules.variants import VARIANTS, Variant

ONLOOKER = -1


class Truth(NamedTuple):
    envelope: tuple[str, ...]
    guesses: tuple[tuple[str, ...], ...]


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

    def open_cards(self, kind: str) -> tuple[str, ...]:
        return tuple(card for card in KINDS[kind] if card not in self.crossed)

    def moves(self) -> tuple[Move, ...]:
        """The legal moves, in the view of the seat to play."""
        if self.phase == "go":
            stops = self.variant.board.routes(self.spaces[self.seat], self.roll)
            return tuple(Move("go", stop) for stop in stops)
        if self.phase == "ask":
            others = (seat for seat in range(len(self.spaces)) if seat != self.seat)
            return tuple(Move("ask", card, seat) for seat in others for card in self.cards)
        if self.phase == "guess":
            return tuple(Move("guess", card) for card in self.open_cards(self.kind_due))
        return {"roll": (ROLL,), "note": (NOTE,), "over": ()}[self.phase]


def view(state: State, seat: int) -> View:
    """`ONLOOKER` sees only what the whole table does."""
    everyone = state.detectives
    mine = None if seat == ONLOOKER else everyone[seat]
    over = state.phase == "over"
    return View(
        game=state.game,
        me=seat,
        round=state.round,
        seat=state.seat,
        phase=state.phase,
        roll=state.roll,
        counts=tuple(map(len, state.piles)),
        spaces=tuple(each.space for each in everyone),
        visited=tuple(each.visited for each in everyone),
        spent=tuple(len(each.guesses) for each in everyone),
        walk=state.walk,
        questions=tuple(q if q.asker == seat else q._replace(answer=None) for q in state.questions),
        crossed=mine.crossed if mine else frozenset(),
        guesses=mine.guesses if mine else (),
        shown=state.shown if seat == state.seat else (),
        truth=Truth(state.envelope, tuple(each.guesses for each in everyone)) if over else None,
    )
