"""Clue Carnival as lists, saves and links know it. This loads no rules."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival.text import Message, Text, msg, msg_in, plural

NAME = msg("Clue Carnival")
FAMILY = "clue"
VERBATIM = ()
LEVELS = {
    "easy": msg_in("difficulty", "Easy"),
    "normal": msg_in("difficulty", "Normal"),
    "hard": msg_in("difficulty", "Hard"),
}
_TITLES = {"clue-clever": msg("Clever Carnival")}


class Options(NamedTuple):
    difficulty: str = ""


def editions(game_id: str) -> Sequence[int]:
    return (1,)


def title(game_id: str, options: Options | None) -> Text:
    return _TITLES.get(game_id, NAME)


def level(options: Options | None) -> Text:
    return LEVELS.get(options.difficulty, "") if options else ""


def points(total: int) -> Message:
    return plural("{count} token", "{count} tokens", total)
