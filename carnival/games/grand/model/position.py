"""Everyone's Fairgrounds under one city's scoring: a game in progress or a position from a file."""

from typing import NamedTuple

from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.pack import Pack

# Links store places in these two, so they only ever grow at the end.
DIFFICULTIES = ("easy", "normal", "hard", "extreme")
FINALE_COLUMNS = {
    "relaxed": (1, 1, 1),
    "regular": (1, 1, 2),
    "difficult": (1, 2, 2),
    "severe": (2, 2, 2),
}


class Position(NamedTuple):
    city: str
    modules: tuple[str, ...]
    names: tuple[str, ...]
    grounds: tuple[Fairground, ...]
    pack: Pack
    difficulty: str = ""  # empty unless a lone player is judged by thresholds
    finale_level: str = ""  # a key of FINALE_COLUMNS, or empty
