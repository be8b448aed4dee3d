"""What the frame round a result and the game's own `Outcome` tell each other, and what is next."""

from typing import NamedTuple

from carnival.text import Text
from carnival.web.actions import Event, Skipping
from carnival.web.values import Action

# Ranks. Whoever is waiting for this result comes first, and then where the game came from.
FRIENDS, ORIGIN, ADVICE, AGAIN, OTHER, TOOL = range(6)


class CountUp(Event):
    """The game has just ended. While an outcome that takes this counts, the winner is not told."""


class SkipCount(Event, Skipping):
    pass


class Counted(Event):
    """The outcome's answer to `CountUp`, sent when the count is over or skipped."""


class OwnGame(Event):
    """The result in front is of a game that was played on this device."""

    away: frozenset[int] = frozenset()  # the seats that played on other devices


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
