"""The public Python API. These names keep working in every later release; all else may change."""

import os
from typing import NamedTuple

from carnival import registry
from carnival.core import setup as core
from carnival.core.errors import (
    BadFile,
    BadLink,
    BadSetup,
    CarnivalError,
    IllegalMove,
    NewerVersion,
    TooLarge,
)
from carnival.core.match import Match
from carnival.core.result import Result
from carnival.formats import envelope, links
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.scoring import scorer

__all__ = [
    "BadFile",
    "BadLink",
    "BadSetup",
    "CarnivalError",
    "Game",
    "IllegalMove",
    "NewerVersion",
    "Result",
    "Seat",
    "Setup",
    "TooLarge",
    "new_game",
    "open_link",
    "score_position",
]


class Seat(NamedTuple):
    name: str
    colour: str
    bot: str = ""  # empty for a person


class Setup(NamedTuple):
    """All that is decided before the first move. A game's options are empty in the others."""

    game: str
    seed: int
    seats: tuple[Seat, ...]
    city: str = ""
    modules: tuple[str, ...] | None = None  # None asks for the city's own
    difficulty: str = ""
    finales: str = ""
    pack: str = ""
    edition: int | None = None  # None asks for the newest


class Game:
    """A game at one moment. It never changes: `play` returns the next one."""

    def __init__(self, match: Match, tag: int | None = None) -> None:
        self._tag = int.from_bytes(os.urandom(4)) % links.TAGS if tag is None else tag
        begun = match.id or match.over  # a finished game from an old link stays as it came
        self._match = match if begun else match._replace(id=links.linked_id(match.setup, self._tag))

    @property
    def setup(self) -> Setup:
        setup = self._match.setup
        options, seats = core.flat_options(setup), tuple(Seat(*seat[:3]) for seat in setup.seats)
        return Setup(setup.game, setup.seed, seats, **options, edition=setup.edition)

    @property
    def seat(self) -> int | None:
        """Whose decision it is, or None once the game is over."""
        return self._match.seat

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves played so far."""
        return self._match.record.moves

    def legal_moves(self) -> list[str]:
        return [str(move) for move in self._match.legal_moves()]

    def play(self, move: str) -> "Game":
        return Game(self._match.play(self._match.game.parse(move)), self._tag)

    def result(self) -> Result:
        if not self._match.over:
            raise CarnivalError("The game is not over yet.")
        return self._match.result()

    def challenge_link(self) -> str:
        return links.challenge_link(self._match.setup)

    def result_link(self) -> str:
        return links.result_link(self._match)

    def turn_link(self) -> str:
        """For whoever moves next. Each `new_game` is a game of its own, also on the same deal."""
        return links.turn_link(self._match, self._tag)


def new_game(setup: Setup) -> Game:
    options = registry.options_from(setup.game, setup._asdict())
    if setup.edition is not None:
        core.check_edition(setup.edition, registry.about(setup.game).editions(setup.game))
    seats = tuple(core.Seat(*seat) for seat in setup.seats)
    inner = core.Setup(setup.game, setup.seed, seats, options, setup.edition or 0)
    return Game(registry.begin(inner))


def open_link(text: str) -> Game:
    """A challenge's deal, a puzzle at its first decision, or a turn or result link's game."""
    kind, match, tag = links.read(text)
    return Game(match, tag if kind == envelope.TURN else None)


def score_position(data: bytes) -> Result:
    """The result of a position file's bytes."""
    return scorer.result(read_position(data))
