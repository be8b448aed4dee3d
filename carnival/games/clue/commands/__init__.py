"""What Clue Carnival adds to the commands. Never shipped to the browser."""

from typing import Any

from carnival.cli.flags import OptionFlag
from carnival.core.match import Match
from carnival.games.clue.about import LEVELS

COMMANDS = ("clue-boards", "clue-team")
FLAGS = {"difficulty": OptionFlag("the Team Game's level (default: normal)", LEVELS)}


def report(match: Match) -> dict[str, Any]:
    return {}
