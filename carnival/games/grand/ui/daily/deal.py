"""The deal for a date, whether a game of it counts, and the first finished try at it."""

from typing import Any, NamedTuple

from carnival.core.chance import Stream
from carnival.core.match import Match
from carnival.core.setup import Setup, seats_for
from carnival.formats.notes import Notes
from carnival.games.grand import about
from carnival.games.grand.scoring.titles import RANKS, Title, title_for, title_spelt
from carnival.text import Text, dates, joined, msg, plural
from carnival.web.play.game_ui import Visit
from carnival.web.play.progress import guided
from carnival.web.runtime.screen import Effects

# Fixed, so that a later city cannot give two versions different deals on one date.
CITIES = ("tulsa", "birmingham", "erie", "fort-wayne", "utica", "duluth", "hartford", "des-moines")

# A game's origin, and the name of its results' items. Only the first make a streak.
KINDS = ON_TIME, PAST = "daily", "past-daily"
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


def finished(visit: Visit, day: int, kinds: tuple[str, ...] = KINDS) -> bool:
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


class DailyResult(NamedTuple):
    total: int
    rank: str
    met: list[bool]
    hints: int
    edition: int


def _read(value: Any, date: str) -> DailyResult | None:
    match value:
        case {"total": int(total), "met": list(met), "hints": int(hints)}:
            spelt = title_spelt(str(value.get("title")))  # as the first version kept it
            rank = spelt.rank if spelt else str(value.get("rank"))
            dealt = 1 if date < "2027-02-01" else 2  # by the releases that named none
            edition = next((n for n in about.editions("grand") if n == value.get("edition")), dealt)
            return DailyResult(total, rank, met, hints, edition) if rank in RANKS else None
    return None


def result_of(visit: Visit, day: int, kinds: tuple[str, ...] = KINDS) -> DailyResult | None:
    date = dates.iso(day)
    found = (_read(visit.stored(kind, SHAPE).get(date), date) for kind in kinds)
    return next(filter(None, found), None)


def game_finished(fx: Effects, match: Match, notes: Notes) -> None:
    from carnival.games.grand.cities import city_named

    player, date = match.result().players[0], notes.daily
    tries = (fx.profile.items(kind, SHAPE).get(date) for kind in (ON_TIME, notes.origin))
    if player.solo and date and not any(tries):
        city = city_named(match.setup.options.city, match.state.deal.edition)
        met = [row.lines[0] not in player.solo.missed for row in city.thresholds]
        rank = title_for(player.solo.score, "normal").rank
        result = DailyResult(player.total, rank, met, match.hints, match.setup.edition)
        fx.profile.items(notes.origin, SHAPE).put(date, result._asdict())


def streak_words(streak: int) -> Text:
    return plural("{count} day in a row", "{count} days in a row", streak)


def summary_of(visit: Visit, day: int) -> Text:
    """It gives nothing away, and is empty if that day's deal has not been finished."""
    if not (result := result_of(visit, day)):
        return ""
    run = streak_words(streak_of(visit._replace(today=day)))
    when = run if result_of(visit, day, (ON_TIME,)) else msg("played later")
    marks = "".join("★" if met else "☆" for met in result.met)
    city = about.title("grand", about.Options(city_of(day)))
    lines = (
        msg("Carnival daily, {day}: {city}", day=dates.in_words(day), city=city),
        joined((marks, Title(result.rank, "normal").words)),
        joined((about.points(result.total), guided(result.hints), when), ", "),
    )
    return joined(lines, "\n")
