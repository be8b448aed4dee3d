"""What the frame round a result and the game's own `Outcome` tell each other."""

from carnival.web.actions import Event, Skipping


class CountUp(Event):
    """The game has just ended. While an outcome that takes this counts, the winner is not told."""


class SkipCount(Event, Skipping):
    pass


class Counted(Event):
    """The outcome's answer to `CountUp`, sent when the count is over or skipped."""


class OwnGame(Event):
    """The result in front is of a game that was played on this device."""

    away: frozenset[int] = frozenset()  # the seats that played on other devices
