"""The Grand Carnival as lists, saves and links know it. This loads no rules."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival.core.setup import Setup
from carnival.text import Message, Text, msg, msg_in, plural

NAME = msg("The Grand Carnival")
FAMILY = "grand"
VERBATIM = ("pack",)
LEVELS = {
    "easy": msg_in("difficulty", "Easy"),
    "normal": msg_in("difficulty", "Normal"),
    "hard": msg_in("difficulty", "Hard"),
    "extreme": msg_in("difficulty", "Extreme"),
}


class Options(NamedTuple):
    city: str = ""
    modules: tuple[str, ...] | None = None  # None asks for the city's own
    difficulty: str = ""
    finales: str = ""
    pack: str = ""  # compact JSON of what differs from the edition's components


def options_of(setup: Setup) -> Options:
    return setup.options or Options()


def editions(game_id: str) -> Sequence[int]:
    return (1, 2)


def title(game_id: str, options: Options | None) -> Text:
    """A city's id is its name, which is the same in every language."""
    city = options.city if options else ""
    return NAME if city in ("", "base") else city.replace("-", " ").title()


def level(options: Options | None) -> Text:
    return LEVELS.get(options.difficulty, "") if options else ""


def points(total: int) -> Message:
    return plural("{count} point", "{count} points", total)
