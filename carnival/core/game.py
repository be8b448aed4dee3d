"""The protocols that every game follows. A plain module can satisfy each."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from carnival.core.chance import Stream
from carnival.core.result import Result
from carnival.core.setup import Setup
from carnival.core.thinking import Thinking
from carnival.text import Message, Text

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View", covariant=True)


class Game(Protocol[State, Move, View]):
    """States, moves and views are immutable and compare by value. `str(move)` parses back."""

    def checked(self, setup: Setup) -> Setup:
        """The set-up with its defaults filled in, or `BadSetup`."""

    def has_solo(self, setup: Setup) -> bool:
        """Whether one player may sit down alone to this set-up's game and city."""

    def options_number(self, setup: Setup) -> int:
        """The game's own options as one small number, for links."""

    def with_options(self, setup: Setup, number: int) -> Setup:
        """The reverse of `options_number`, or `BadSetup`."""

    def start(self, setup: Setup) -> State:
        """Deal a checked set-up."""

    def seat(self, state: State) -> int | None:
        """Whose decision it is, or None when the game is over."""

    def moves(self, state: State) -> Sequence[Move]:
        """Every legal move. Links store places in it, so its order is part of the edition."""

    def play(self, state: State, move: Move) -> State:
        """The state after the move, or `IllegalMove` saying why not."""

    def parse(self, text: str) -> Move:
        """The move that the text names, or `IllegalMove`."""

    def revealed(self, before: State, after: State) -> bool:
        """Whether the move between two states showed something hidden, which ends undo."""

    def view(self, state: State, seat: int) -> View:
        """All that one seat may know, and nothing else: never the seed."""

    def result(self, state: State) -> Result:
        """The result of a finished game."""


AnyGame = Game[Any, Any, Any]


class About(Protocol):
    """What lists, saves and links know of a game. Its module loads no rules."""

    @property
    def NAME(self) -> Message: ...

    @property
    def FAMILY(self) -> str:
        """One id for all the variants in the game's package, as stored keys use it."""

    @property
    def Options(self) -> Any:
        """A NamedTuple with defaults: "" for an id or a text, None for a list of ids, or an int."""

    @property
    def VERBATIM(self) -> tuple[str, ...]:
        """The options that hold a text, not an id, so that their letter case matters."""

    def editions(self, game_id: str) -> Sequence[int]:
        """The editions that have this game, oldest first."""

    def title(self, game_id: str, options: Any) -> Text:
        """What players call this game: its variant or city. `options` may be None."""

    def level(self, options: Any) -> Text:
        """How hard the game is set to be, or ""."""

    def points(self, total: int) -> Message:
        """A total with its unit."""


class Bots(Protocol):
    def plan(self, view: Any, level: str, stream: Stream) -> Thinking[tuple[Any, ...]]:
        """The seat's next moves, never past a reveal or the end of its turn."""


def quicken_replace(*named_tuples: Any) -> None:
    """Give each a `_replace` that visits only what changes. It is most of what a move costs."""

    def replacer(cls: Any) -> Any:
        places, new = {name: place for place, name in enumerate(cls._fields)}, tuple.__new__

        def replace(self: tuple[object, ...], /, **changes: object) -> object:
            items = [*self]
            for name in changes:
                items[places[name]] = changes[name]
            return new(cls, items)

        return replace

    for cls in named_tuples:
        cls._replace = replacer(cls)
