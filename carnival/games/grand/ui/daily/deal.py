"""The deal for a calendar date, and the streak of days finished."""

from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.text import dates
from carnival.web.play.game_ui import Items

# Fixed, so that a later city or edition cannot give two versions different deals on one date.
CITIES = ("tulsa", "birmingham", "erie", "fort-wayne", "utica", "duluth", "hartford", "des-moines")
EDITIONS_FROM = {"2027-02-01": 2}

# A game's note "from", and the name of its results' items. Only the first make a streak.
ON_TIME, PAST = "daily", "past-daily"
SHAPE = 2  # the version of those items
_RECOGNISED = 7  # days for which a friend's link is still known as that date's deal


def daily_setup(day: int) -> Setup:
    seed, date = Stream(day, "daily").below(1 << 28), dates.iso(day)
    edition = max((number for since, number in EDITIONS_FROM.items() if since <= date), default=1)
    options = Options(CITIES[day % len(CITIES)], None, "normal")
    return Setup("grand", seed, seats_for(""), options, edition)


def notes_of(day: int, today: int) -> dict[str, str]:
    return {"daily": dates.iso(day), "from": ON_TIME if day == today else PAST}


def daily_notes(today: int, setup: Setup) -> dict[str, str]:
    """Marks a daily challenge's deal as that, however the player came to it."""
    for day in range(today, today - _RECOGNISED, -1):
        daily = daily_setup(day)
        if setup.seed == daily.seed and [seat.bot for seat in setup.seats] == [""]:
            from carnival.formats.links import challenge_link

            if challenge_link(setup._replace(seats=daily.seats)) == challenge_link(daily):
                return notes_of(day, today)
    return {}


def streak_of(daily: Items, today: int) -> tuple[int, bool]:
    """The streak, which lasts until today is missed, and whether today is part of it."""
    done_today = daily.get(dates.iso(today)) is not None
    day = today - 1
    while daily.get(dates.iso(day)) is not None:
        day -= 1
    return today - 1 - day + done_today, done_today
