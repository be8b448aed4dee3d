"""What can be done after a game. The result recommends one way, and keeps the rest in its menu."""

from typing import NamedTuple

from carnival.text import Text
from carnival.web.actions import Event
from carnival.web.values import Action

# Ranks. Whoever is waiting for this result comes first, and then where the game came from.
FRIENDS, ORIGIN, ADVICE, AGAIN, OTHER, TOOL = range(6)


class Way(NamedTuple):
    rank: int
    icon: str
    name: Text
    action: Action
    line: Text = ""


class Rematch(Action):
    """A new deal for the same players, with nothing to set up."""


class ReadOut(Event):
    """For a game whose players may not read, if they want it spoken."""

    headline: Text
