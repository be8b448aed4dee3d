"""What can be done with a puzzle, besides playing it."""

from carnival.games.grand.puzzles.puzzle import Puzzle
from carnival.text import Text
from carnival.web.values import Action


class Proved(Action):
    found: Puzzle | Text


class Scoring(Action):
    pass


class Stack(Action):
    pass


class Nudge(Action):
    more: bool = False  # than has been said so far


class Again(Action):
    pass


class Watch(Action):
    """Show the answer after so many of its turns."""

    turns: int = 0


class PlayOn(Action):
    """The answer's next turn is due."""


class StopWatching(Action):
    pass


class NextPuzzle(Action):
    pass


class Ladder(Action):
    pass


class Share(Action):
    pass


class Gather(Action):
    """Into a league with friends."""
