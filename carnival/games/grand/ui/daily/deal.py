"""The deal for a calendar date, and the streak of days finished."""

from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.text import dates
from carnival.web.play.game_ui import Items

# Fixed, so that a city added later cannot give two versions different deals on one date.
CITIES = ("tulsa", "birmingham", "erie", "fort-wayne", "utica", "duluth", "hartford", "des-moines")


def daily_setup(day: int) -> Setup:
    seed = Stream(day, "daily").below(1 << 28)
    return Setup("grand", seed, seats_for(""), Options(CITIES[day % len(CITIES)], None, "normal"))


def daily_notes(today: int, setup: Setup) -> dict[str, str]:
    """Marks today's deal as the daily challenge, however the player came to it."""
    daily = daily_setup(today)
    if setup.seed != daily.seed:
        return {}
    from carnival.formats.links import challenge_link

    same = challenge_link(setup) == challenge_link(daily)
    return {"daily": dates.iso(today), "from": "daily"} if same else {}


def streak_of(daily: Items, today: int) -> tuple[int, bool]:
    """The streak, which lasts until today is missed, and whether today is part of it."""
    done_today = daily.get(dates.iso(today)) is not None
    day = today - 1
    while daily.get(dates.iso(day)) is not None:
        day -= 1
    return today - 1 - day + done_today, done_today
