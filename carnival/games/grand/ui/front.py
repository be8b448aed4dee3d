"""The Grand Carnival on home, and the ways from shared screens into its own."""

from collections.abc import Mapping, Sequence

from carnival.core.setup import Setup
from carnival.games.grand import about
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.daily.deal import (
    ON_TIME,
    PAST,
    SHAPE,
    daily_notes,
    daily_setup,
    streak_of,
)
from carnival.games.grand.ui.puzzles.progress import solved_count
from carnival.text import Text, dates, msg, plural
from carnival.web.actions import Open
from carnival.web.play.game_ui import Bill, Origin, Records, Sideshow, Visit
from carnival.web.routes import NewGame
from carnival.web.values import Route

ONE_DEAL = msg("One deal for all")
_CAREER = Sideshow(
    25, "trophy", msg("Solo career"), msg("See which title to try for next"), Open(routes.Career())
)


def bill(visit: Visit) -> Bill:
    taught = visit.seasoned or visit.stored("lessons").get("first")
    return Bill(
        about.FAMILY,
        about.NAME,
        msg("Lay out the rides, draw the crowds, build the finest fair on the road."),
        msg("1–4 players"),
        "primary",
        NewGame("grand"),
        routes.Lessons() if taught else routes.Lesson("first"),
        _suggestion(visit),
    )


def _suggestion(visit: Visit) -> Sideshow:
    if not visit.seasoned:
        line: Text = msg("A few minutes, and nothing to read first")
        name = msg("New here? Learn by playing")
        if solved := solved_count(visit.stored):
            name, line = msg("Next puzzle"), _solved(solved)
        return Sideshow(0, "star", name, line, Open(routes.Puzzle()))
    streak, done = streak_of(visit.stored(ON_TIME, SHAPE), visit.today)
    if done:
        return _CAREER._replace(rank=0)
    city = about.title("grand", daily_setup(visit.today).options)
    run = plural("Make it {count} day in a row", "Make it {count} days in a row", streak + 1)
    name, line = msg("Today’s challenge: {city}", city=city), run if streak else ONE_DEAL
    return Sideshow(0, "calendar", name, line, Open(routes.Daily()))


def _solved(count: int) -> Text:
    return plural("{count} solved", "{count} solved", count) if count else msg("Five minutes each")


def sideshows(visit: Visit) -> Sequence[Sideshow]:
    streak, done = streak_of(visit.stored(ON_TIME, SHAPE), visit.today)
    days = plural("{count} day in a row", "{count} days in a row", streak)
    puzzles = _solved(solved_count(visit.stored))
    sign, daily = "check" if done else "calendar", days if streak else ONE_DEAL
    return (
        Sideshow(5, "star", msg("Puzzles"), puzzles, Open(routes.Puzzles())),
        Sideshow(10, sign, msg("Daily challenge"), daily, Open(routes.Daily())),
        Sideshow(20, "map", msg("Campaign"), msg("From city to city"), Open(routes.Campaign())),
        _CAREER,
        Sideshow(50, "pad", msg("Score pad"), "", Open(routes.Pad())),
        Sideshow(60, "tiles", msg("Components"), "", Open(routes.Packs())),
    )


def help_route(setup: Setup) -> Route:
    return routes.Reference("", about.options_of(setup).pack, setup.edition)


def lesson_route(setup: Setup) -> Route:
    return routes.Lesson("first", invited=True)


def link_route(kind: str, link: str) -> Route | None:
    from carnival.formats.envelope import POSITION, PUZZLE, SHEET

    if kind == PUZZLE:
        return routes.Puzzle(link)
    return routes.ReceivedSheet(link) if kind in (POSITION, SHEET) else None


def notes_for(setup: Setup, today: int) -> Mapping[str, str]:
    return daily_notes(today, setup)


def origin(notes: Mapping[str, str]) -> Origin | None:
    name = notes.get("from")
    if name == "campaign":
        from carnival.games.grand.ui.campaign import visits

        return Origin(msg("Back to the road"), routes.Campaign(), visits.game_finished, True)
    if name in (ON_TIME, PAST):
        from carnival.games.grand.ui.daily.results import game_finished

        day = dates.from_iso(notes.get("daily", "")) or 0
        return Origin(msg("Daily summary"), routes.Daily(day), game_finished)
    return Origin(msg("More lessons"), routes.Lessons()) if name == "lessons" else None


def records() -> Records:
    from carnival.games.grand.ui.records import RECORDS

    return RECORDS
