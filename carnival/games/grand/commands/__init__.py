"""What The Grand Carnival adds to the commands. Never shipped to the browser."""

from typing import Any

from carnival.cli.files import read_file
from carnival.cli.flags import OptionFlag, id_list
from carnival.core.match import Match
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.packfile import differences, read_pack
from carnival.games.grand.formats.positions import position_json
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS

_FOR_PLAYERS = ("score", "puzzles", "solve")
COMMANDS = (*_FOR_PLAYERS, "make-puzzles", "ladder", "thresholds", "advice", "guided", "tune")


def _modules(text: str) -> tuple[str, ...]:
    return () if id_list(text) == ("none",) else id_list(text)


def _pack(path: str) -> str:
    return differences(read_file(path, read_pack))


FLAGS = {
    "city": OptionFlag(", ".join(CITIES), CITIES, "ID"),
    "modules": OptionFlag(
        f"{', '.join(MODULES)}, or none (default: the city's)", metavar="ID,…", read=_modules
    ),
    "difficulty": OptionFlag("alone (default: normal)", DIFFICULTIES),
    "finales": OptionFlag("alone (default: no level)", FINALE_COLUMNS),
    "pack": OptionFlag("a component pack (default: the built-in one)", metavar="FILE", read=_pack),
}


def report(match: Match) -> dict[str, Any]:
    return {"position": position_json(match.state.position), "hints": match.hints}
