"""The Grand Carnival on home, and the ways from shared screens into its own."""

from collections.abc import Sequence

from carnival.core.match import Match
from carnival.core.setup import Setup
from carnival.formats.notes import Notes
from carnival.games.grand import about
from carnival.games.grand.puzzles.ladder import of_the_day
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.daily import deal
from carnival.games.grand.ui.puzzles import progress
from carnival.games.grand.ui.steps import first
from carnival.text import dates, msg, plural
from carnival.web.actions import Open
from carnival.web.html import Child, h
from carnival.web.html.widgets import drawing, stars
from carnival.web.play.game_ui import Origin, Poster, Records, Sideshow, Visit
from carnival.web.routes import NewGame
from carnival.web.runtime.screen import Effects, Screen, open_route
from carnival.web.values import Route


def posters(visit: Visit) -> Sequence[Poster]:
    road = routes.Campaign()
    return (
        Poster("grand", drawing("home-grand"), about.NAME, msg("1–4 players"), NewGame("grand")),
        _daily(visit),
        _puzzle(visit),
        Poster("road", drawing("home-road"), msg("On the Road"), msg("Ten cities"), road),
    )


def _daily(visit: Visit) -> Poster:
    city = deal.city_of(visit.today) if visit.today else ""
    picture = h.svg["drawing"](
        h.use(href=f"#poster-{city or 'base'}", width=300, height=400),
        viewBox="14 14 272 272",
        preserveAspectRatio="xMidYMid slice",
        aria_hidden=True,
    )
    state: Child = about.title("grand", about.Options(city)) if city else msg("One deal for all")
    if result := deal.result_of(visit, visit.today):
        state = stars(sum(map(bool, result.met)), len(result.met))
    elif any(game.notes.daily == dates.iso(visit.today) for game in visit.playing):
        state = msg("In progress")
    streak = deal.streak_of(visit)
    line = state, streak > 0 and h.b["streak"](deal.streak_words(streak))
    return Poster("daily", picture, msg("Today’s challenge"), line, routes.Daily(), bool(result))


def _puzzle(visit: Visit) -> Poster:
    rung = of_the_day(visit.today)
    made = progress.results(visit.stored).get(rung.id, progress.Progress())
    line = stars(made.stars, progress.BEST) if made.tries else msg("Five minutes")
    name, picture = msg("Today’s puzzle"), drawing("home-puzzle")
    return Poster("puzzle", picture, name, line, routes.TodaysPuzzle(), made.solved)


def open_todays_puzzle(route: routes.TodaysPuzzle, fx: Effects) -> Screen:
    return open_route(routes.Puzzle(of_the_day(fx.env.today()).link, True), fx)


def sideshows(visit: Visit) -> Sequence[Sideshow]:
    count = sum(made.solved for made in progress.results(visit.stored).values())
    solved = plural("{count} solved", "{count} solved", count) if count else ""
    begun = visit.seasoned or visit.stored(first.ITEMS).get(first.FIRST)
    learn = routes.Learn() if begun else routes.Step(then="play")
    return (
        Sideshow(0, "hint", msg("Learn"), about.NAME, Open(learn)),
        Sideshow(5, "star", msg("Puzzles"), solved, Open(routes.Puzzles())),
        Sideshow(50, "pad", msg("Score pad"), "", Open(routes.Pad())),
        Sideshow(60, "tiles", msg("Components"), "", Open(routes.Packs())),
    )


def help_route(setup: Setup) -> Route:
    return routes.Reference("", about.options_of(setup).pack, setup.edition)


def link_route(kind: str, link: str) -> Route | None:
    from carnival.formats.envelope import POSITION, PUZZLE, SHEET

    if kind == PUZZLE:
        return routes.Puzzle(link)
    return routes.ReceivedSheet(link) if kind in (POSITION, SHEET) else None


def deal_notes(setup: Setup, visit: Visit) -> Notes:
    return deal.daily_notes(setup, visit)


def origin(notes: Notes) -> Origin | None:
    if notes.origin == "campaign":
        return Origin(msg("Back to the road"), routes.Campaign(), _visited, True)
    if tag := deal.daily_label(notes):
        route = routes.Daily(dates.from_iso(notes.daily) or 0)
        return Origin(msg("Daily summary"), route, deal.game_finished, tag=tag)
    return None


def _visited(fx: Effects, match: Match, notes: Notes) -> None:
    from carnival.games.grand.ui.campaign.visits import game_finished

    game_finished(fx.profile, match)


def records() -> Records:
    from carnival.games.grand.ui.records import RECORDS

    return RECORDS
