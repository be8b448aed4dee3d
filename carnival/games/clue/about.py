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
_TITLES = {"clue-clever": msg("Clever Carnival"), "clue-team": msg("Team Game")}


class Options(NamedTuple):
    difficulty: str = ""  # the Team Game's


def editions(game_id: str) -> Sequence[int]:
    return (2, 3) if game_id == "clue-team" else (1, 2, 3)


def title(game_id: str, options: Options | None) -> Text:
    return _TITLES.get(game_id, NAME)


def level(options: Options | None) -> Text:
    return LEVELS.get(options.difficulty, "") if options else ""


def points(total: int) -> Message:
    """True of every variant: a team has no tokens."""
    return plural("{count} right guess", "{count} right guesses", total)


def team_verdict(won: bool) -> Message:
    return msg("You caught the thief!") if won else msg("The thief got away this time!")
