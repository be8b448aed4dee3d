"""Clue Carnival on home, and the ways from shared screens into its own."""

from collections.abc import Sequence

from carnival.core.setup import Setup
from carnival.formats.notes import Notes
from carnival.games.clue import about
from carnival.games.clue.ui.routes import ClueGame, ClueLesson, ClueSetup
from carnival.text import Text, msg
from carnival.web.actions import Open
from carnival.web.html.widgets import drawing
from carnival.web.play.game_ui import Origin, Poster, Records, Sideshow, Visit
from carnival.web.storage.summary import Summary
from carnival.web.values import Route


def posters(visit: Visit) -> Sequence[Poster]:
    line = msg("Nobody needs to read")
    return (Poster("clue", drawing("home-clue"), about.NAME, line, ClueGame()),)


def sideshows(visit: Visit) -> Sequence[Sideshow]:
    return (Sideshow(7, "person", about.NAME, msg("Choose a game and players"), Open(ClueSetup())),)


def help_route(setup: Setup) -> Route:
    return ClueLesson(setup.game, returns=True)


def link_route(kind: str, link: str) -> Route | None:
    return None


def deal_notes(setup: Setup, visit: Visit) -> Notes:
    return Notes()


def origin(notes: Notes) -> Origin | None:
    return None


def records() -> Records:
    return Records(verdict=_verdict)


def _verdict(game: Summary) -> Text:
    return about.team_verdict(bool(game.winners)) if game.game == "clue-team" else ""
