"""Compacts the history while the player is between games."""

from carnival.web.actions import Refreshed
from carnival.web.runtime.screen import Effects


def tidy(fx: Effects) -> None:
    if fx.profile.games.untidy():
        from carnival.web.storage.compaction import compacting

        urgent = fx.profile.games.crowded()
        fx.tasks.run(compacting(fx.profile.games), lambda _: Refreshed(), lasting=urgent)
