"""A game in progress: its record, and every state that the record passes through."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from carnival.core.errors import IllegalMove
from carnival.core.game import AnyGame
from carnival.core.result import Result
from carnival.core.setup import Setup
from carnival.text import msg

# Every move saves the whole record, and spelling it all out again would slow a late tap.
_text = lru_cache(maxsize=1024, typed=True)(str)


class Record(NamedTuple):
    """All that a save, a link or an export holds."""

    setup: Setup
    moves: tuple[str, ...] = ()
    hints: int = 0
    id: str = ""  # the game's identity on every device. Bots' own games and old links have none


class Match(NamedTuple):
    """Immutable. `states[n]` is the state after `n` moves."""

    game: AnyGame
    setup: Setup
    states: tuple[Any, ...]
    moves: tuple[Any, ...] = ()
    hints: int = 0
    id: str = ""

    @classmethod
    def begin(cls, game: AnyGame, setup: Setup) -> "Match":
        setup = game.checked(setup)
        return cls(game, setup, (game.start(setup),))

    @classmethod
    def replay(cls, game: AnyGame, record: Record) -> "Match":
        """Play a record again, checking every move."""
        match = cls.begin(game, record.setup)._replace(hints=record.hints, id=record.id)
        for number, text in enumerate(record.moves, 1):
            try:
                match = match.play(game.parse(text))
            except IllegalMove as error:
                reason = msg("Move {number} ({move}): {cause}", number=number, cause=error.reason)
                raise IllegalMove(reason.filled(move=repr(text[:40]))) from None
        return match

    @property
    def record(self) -> Record:
        return Record(self.setup, tuple(map(_text, self.moves)), self.hints, self.id)

    @property
    def state(self) -> Any:
        return self.states[-1]

    @property
    def seat(self) -> int | None:
        return self.game.seat(self.state)

    @property
    def over(self) -> bool:
        return self.seat is None

    def legal_moves(self) -> Sequence[Any]:
        return self.game.moves(self.state)

    def view(self, seat: int) -> Any:
        return self.game.view(self.state, seat)

    def result(self) -> Result:
        return self.game.result(self.state)

    def play(self, *moves: Any) -> "Match":
        states = self.states
        for move in moves:
            states += (self.game.play(states[-1], move),)
        return self._replace(states=states, moves=self.moves + moves)

    def rewound(self, count: int) -> "Match":
        """The match as it stood after `count` moves."""
        return self._replace(states=self.states[: count + 1], moves=self.moves[:count])

    def shared_moves(self, other: "Match") -> int:
        """How many moves the two have in common before they part."""
        pairs = enumerate(zip(self.moves, other.moves, strict=False))
        return next((n for n, (a, b) in pairs if a != b), min(len(self.moves), len(other.moves)))

    def undo_floor(self) -> int:
        """The fewest moves that undo may leave: it never crosses a reveal."""
        count = len(self.moves)
        while count and not self.game.revealed(self.states[count - 1], self.states[count]):
            count -= 1
        return count
