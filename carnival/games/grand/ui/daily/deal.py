"""The deal for a calendar date, and whether a game of it counts."""

from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.formats.notes import Notes
from carnival.games.grand import about
from carnival.text import Text, dates, msg
from carnival.web.play.game_ui import Visit

# Fixed, so that a later city cannot give two versions different deals on one date.
CITIES = ("tulsa", "birmingham", "erie", "fort-wayne", "utica", "duluth", "hartford", "des-moines")

# A game's origin, and the name of its results' items. Only the first make a streak.
ON_TIME, PAST = "daily", "past-daily"
SHAPE = 2  # the version of those items
AHEAD = 2  # days by which a friend's date can be later than this device's
_RECOGNISED = 366  # days for which a friend's link is still known as that date's deal

_LABELS = {ON_TIME: msg("Daily challenge"), PAST: msg("Daily, just for fun")}
STAKES = {
    ON_TIME: msg("This daily challenge counts for your streak."),
    PAST: msg("This daily challenge does not count for your streak."),
}


def city_of(day: int) -> str:
    return CITIES[day % len(CITIES)]


def daily_setup(day: int, edition: int = 0) -> Setup:
    """Under the newest edition, unless another is named."""
    seed, options = Stream(day, "daily").below(1 << 28), about.Options(city_of(day), None, "normal")
    return Setup("grand", seed, seats_for(""), options, edition or about.editions("grand")[-1])


def finished(visit: Visit, day: int, kinds: tuple[str, ...] = (ON_TIME, PAST)) -> bool:
    return any(visit.stored(kind, SHAPE).get(dates.iso(day)) is not None for kind in kinds)


def streak_of(visit: Visit) -> int:
    """It lasts until a day has been missed, which today has not been yet."""
    day = visit.today - 1
    while finished(visit, day, (ON_TIME,)):
        day -= 1
    return visit.today - 1 - day + finished(visit, visit.today, (ON_TIME,))


def notes_of(day: int, visit: Visit) -> Notes:
    """For a game begun now. The first try counts, unless its date has passed here."""
    counts = day >= visit.today and not finished(visit, day)
    return Notes(origin=ON_TIME if counts else PAST, daily=dates.iso(day))


def daily_notes(setup: Setup, visit: Visit) -> Notes:
    """Marks a date's deal as that, under any edition and however the player came to it."""
    city = about.options_of(setup).city
    for day in range(visit.today + AHEAD, visit.today - _RECOGNISED, -1):
        if city == city_of(day) and (daily := daily_setup(day, setup.edition)).seed == setup.seed:
            from carnival.formats.links import challenge_link

            alone = [seat.bot for seat in setup.seats] == [""]
            if alone and challenge_link(setup._replace(seats=daily.seats)) == challenge_link(daily):
                return notes_of(day, visit)
    return Notes()


def daily_label(notes: Notes) -> Text:
    """What the table and the lists call a daily. Nothing for any other game."""
    return _LABELS.get(notes.origin, "")
