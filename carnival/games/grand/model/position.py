"""Everyone's Fairgrounds under one city's scoring: a game in progress or a position from a file."""

from typing import NamedTuple

from carnival.games.grand.model.editions import NEWEST, Edition
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.pack import Pack
from carnival.text import msg_in

# Links store places in these two, so they only ever grow at the end.
DIFFICULTIES = ("easy", "normal", "hard", "extreme")
FINALE_COLUMNS = {
    "relaxed": (1, 1, 1),
    "regular": (1, 1, 2),
    "difficult": (1, 2, 2),
    "severe": (2, 2, 2),
}
FINALE_LEVEL_NAMES = {
    "relaxed": msg_in("finales", "Relaxed"),
    "regular": msg_in("finales", "Regular"),
    "difficult": msg_in("finales", "Difficult"),
    "severe": msg_in("finales", "Severe"),
}


class Position(NamedTuple):
    city: str
    modules: tuple[str, ...]
    names: tuple[str, ...]
    grounds: tuple[Fairground, ...]
    pack: Pack
    difficulty: str = ""  # empty unless a lone player is judged by thresholds
    finale_level: str = ""  # a key of FINALE_COLUMNS, or empty
    edition: Edition = NEWEST
