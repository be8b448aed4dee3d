"""Compacts the history while the player is between games."""

from carnival.web.runtime.screen import Effects
from carnival.web.values import Action


class Tidied(Action):
    pass


def tidy(fx: Effects) -> None:
    if fx.profile.games.untidy():
        from carnival.web.storage.compaction import compacting

        urgent = fx.profile.games.crowded()
        fx.tasks.run(compacting(fx.profile.games), lambda _: Tidied(), lasting=urgent)
