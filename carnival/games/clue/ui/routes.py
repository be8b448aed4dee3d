"""Clue Carnival's own places."""

from typing import Any

from carnival.formats.notes import Notes
from carnival.web.values import Route


class ClueLesson(Route):
    _screen = "carnival.games.clue.ui.lesson:open_lesson"
    game: str = "clue-team"
    returns: bool = False  # to the screen beneath, in place of starting a game
    moves: tuple[str, ...] = ()
    notes: Notes = Notes()
    work: Any = None
    done: bool = False


class ClueRules(Route):
    _screen = "carnival.games.clue.ui.rules:open_rules"
    game: str = "clue-team"
    edition: int | None = None  # the newest


class ClueGame(Route):
    """Straight into a game that a child can play alone."""

    _screen = "carnival.games.clue.ui.setup:open_game"


class ClueSetup(Route):
    _screen = "carnival.games.clue.ui.setup:open_setup"
    game: str = ""  # or else the one last played
