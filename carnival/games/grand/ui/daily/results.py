"""The first finished try at each day's deal, and a summary of it that gives nothing away."""

from typing import Any, NamedTuple

from carnival.core.match import Match
from carnival.formats.notes import Notes
from carnival.games.grand import about
from carnival.games.grand.scoring.titles import RANKS, Title, title_for, title_spelt
from carnival.games.grand.ui.daily.deal import ON_TIME, PAST, SHAPE, city_of, streak_of
from carnival.text import Text, dates, joined, msg, plural
from carnival.web.play.game_ui import Visit
from carnival.web.play.progress import guided
from carnival.web.runtime.screen import Effects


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


def result_of(
    visit: Visit, day: int, kinds: tuple[str, ...] = (ON_TIME, PAST)
) -> DailyResult | None:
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
    """Nothing if that day's deal has not been finished."""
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
