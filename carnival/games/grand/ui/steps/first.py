"""Who is new here. It loads no rules."""

from carnival.games.grand.about import Options
from carnival.games.grand.ui import routes
from carnival.web.runtime.screen import Effects
from carnival.web.values import Route

# An item for each step that was done, and one for each that a game has offered.
ITEMS, OFFERED = "lessons", "tips"
FIRST = "first"  # among the former: the three first boards were done or skipped
_RECENT = 40  # finished games that are looked through


def games_played(fx: Effects) -> list[Options]:
    finished = fx.profile.games.finished(most=_RECENT)
    return [game.options for game in finished if isinstance(game.options, Options)]


def first_steps(fx: Effects) -> Route | None:
    """Nothing once this device has done or skipped them, or has played."""
    taught = fx.profile.items(ITEMS).get(FIRST) or fx.profile.items(OFFERED).get("confirm")
    return None if taught or games_played(fx) else routes.Step(then="game")
