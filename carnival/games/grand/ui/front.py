"""The Grand Carnival on home, and the ways from shared screens into its own."""

from collections.abc import Mapping, Sequence

from carnival.core.setup import Setup
from carnival.games.grand import about
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.daily.deal import ON_TIME, PAST, SHAPE, daily_notes, streak_of
from carnival.text import dates, msg, plural
from carnival.web.actions import Open
from carnival.web.play.game_ui import Bill, Origin, Records, Sideshow, Visit
from carnival.web.routes import NewGame
from carnival.web.values import Route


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
    )


def sideshows(visit: Visit) -> Sequence[Sideshow]:
    streak, done = streak_of(visit.stored(ON_TIME, SHAPE), visit.today)
    days = plural("{count} day in a row", "{count} days in a row", streak)
    sign, daily = "check" if done else "calendar", days if streak else msg("One deal for all")
    return (
        Sideshow(10, sign, msg("Daily challenge"), daily, Open(routes.Daily())),
        Sideshow(20, "map", msg("Campaign"), msg("Tour ten cities"), Open(routes.Campaign())),
        Sideshow(50, "pad", msg("Score pad"), msg("For the real box"), Open(routes.Pad())),
        Sideshow(60, "tiles", msg("Components"), msg("Match your box"), Open(routes.Packs())),
    )


def help_route(setup: Setup) -> Route:
    return routes.Reference("", about.options_of(setup).pack, setup.edition)


def lesson_route(setup: Setup) -> Route:
    return routes.Lesson("first", invited=True)


def link_route(kind: str, link: str) -> Route | None:
    from carnival.formats.envelope import POSITION, SHEET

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
