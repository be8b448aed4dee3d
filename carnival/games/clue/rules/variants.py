"""The three games, their boards and their editions. A released edition never changes."""

from typing import NamedTuple

from carnival.games.clue import about
from carnival.games.clue.rules.board import Board, Lane
from carnival.text import Message, msg


class Variant(NamedTuple):
    title: Message
    board: Board
    kinds: tuple[str, ...]
    tokens: int
    questions: bool = False
    team: bool = False  # one open sheet, a card a visit, and one guess for all

    @property
    def fewest(self) -> int:
        return 1 if self.team else 2

    @property
    def rounds(self) -> int:
        return self.tokens // len(self.kinds)


# `carnival clue-boards` measures and tunes the lanes.
SIMPLE_LANES = (
    Lane("wheel", "red", 1, 1),
    Lane("red", "slide", 1, 1),
    Lane("slide", "blue", 1, 1),
    Lane("blue", "carousel", 0, 1),
    Lane("carousel", "yellow", 0, 1),
    Lane("yellow", "teacups", 1, 1),
    Lane("teacups", "gate", 1, 1),
    Lane("gate", "dodgems", 1, 1),
    Lane("dodgems", "green", 1, 1),
    Lane("green", "coaster", 0, 1),
    Lane("coaster", "purple", 1, 1),
    Lane("purple", "wheel", 0, 1),
    Lane("northwest", "northeast", 1, 1),
    Lane("northwest", "west", 1, 1),
    Lane("west", "southwest", 0, 1),
    Lane("southwest", "southeast", 0, 1),
    Lane("southeast", "east", 0, 1),
    Lane("east", "northeast", 0, 1),
    Lane("wheel", "northwest", 1, 1),
    Lane("northeast", "slide", 0, 1),
    Lane("east", "carousel", 0, 0),
    Lane("teacups", "southeast", 0, 1),
    Lane("dodgems", "southwest", 0, 1),
    Lane("west", "coaster", 0, 0),
)

CLEVER_LANES = (
    Lane("wheel", "red", 1, 2),
    Lane("red", "slide", 1, 2),
    Lane("slide", "oak", 2, 2),
    Lane("oak", "carousel", 2, 2),
    Lane("carousel", "yellow", 2, 2),
    Lane("yellow", "teacups", 1, 1),
    Lane("teacups", "elm", 2, 2),
    Lane("elm", "dodgems", 2, 2),
    Lane("dodgems", "green", 0, 1),
    Lane("green", "coaster", 1, 2),
    Lane("coaster", "ash", 2, 2),
    Lane("ash", "wheel", 2, 2),
    Lane("swings", "purple", 0, 1),
    Lane("purple", "funhouse", 0, 1),
    Lane("funhouse", "south", 0, 1),
    Lane("south", "train", 0, 1),
    Lane("train", "blue", 1, 1),
    Lane("blue", "swings", 0, 1),
    Lane("red", "swings", 0, 1),
    Lane("yellow", "train", 1, 2),
    Lane("green", "funhouse", 1, 2),
    Lane("oak", "blue", 2, 3),
    Lane("purple", "ash", 2, 3),
    Lane("elm", "south", 1, 2),
)

_SIMPLE_BOARD = Board(SIMPLE_LANES)
VARIANTS = {
    "clue-simple": Variant(msg("Simple Game"), _SIMPLE_BOARD, ("who", "when"), 10),
    "clue-clever": Variant(
        msg("Clever Carnival"),
        Board(CLEVER_LANES, secret_paths=("oak", "elm", "ash")),
        ("who", "when", "where"),
        18,
        questions=True,
    ),
    "clue-team": Variant(msg("Team Game"), _SIMPLE_BOARD, ("who", "when"), 2, team=True),
}


LEVELS = tuple(about.LEVELS)


class Edition(NamedTuple):
    guesses_seen: bool
    # For each of `LEVELS`, the thief's steps against one to five players.
    thief_steps: tuple[tuple[float, ...], ...] = ()

    def mean_steps(self, level: str, players: int) -> float:
        """10.3 is 11 steps in three deals of ten, and else 10: a whole step is too coarse."""
        return self.thief_steps[LEVELS.index(level)][players - 1]


# `carnival clue-team` measures the steps, and with `--search` finds them.
_NORMAL, _HARD = (10.9, 11.4, 11.9, 11.1, 10.8), (9.8, 10.2, 10.8, 10.2, 9.6)
EDITIONS = {
    1: Edition(guesses_seen=False),
    2: Edition(guesses_seen=True, thief_steps=((12.1, 14.0, 14.9, 13.8, 12.5), _NORMAL, _HARD)),
    3: Edition(guesses_seen=True, thief_steps=((14.4, 15.4, 16.3, 15.8, 16.6), _NORMAL, _HARD)),
}
