"""Who is led through the first three boards. It loads no rules."""

from carnival.games.grand.ui import routes
from carnival.web.runtime.screen import Effects
from carnival.web.values import Route

ITEMS, FIRST = "lessons", "first"  # an item for each step that was done, or waved away


def first_steps(fx: Effects) -> Route | None:
    """Nothing once this device has done or skipped them, or has played."""
    if fx.profile.items(ITEMS).get(FIRST) or fx.profile.items("tips").get("confirm"):
        return None
    played = any(game.game == "grand" for game in fx.profile.games.finished(most=40))
    return None if played else routes.Lesson(FIRST, invited=True)
