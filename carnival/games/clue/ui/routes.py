"""Clue Carnival's own places."""

from carnival.web.values import Route


class ClueLesson(Route):
    _screen = "carnival.games.clue.ui.lesson:open_lesson"
    game: str = "clue-simple"


class ClueRules(Route):
    _screen = "carnival.games.clue.ui.rules:open_rules"
