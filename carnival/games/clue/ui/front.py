"""Clue Carnival on home, and the ways from shared screens into its own."""

from collections.abc import Sequence

from carnival.core.setup import Setup
from carnival.formats.notes import Notes
from carnival.games.clue import about
from carnival.games.clue.ui.routes import ClueLesson
from carnival.text import msg
from carnival.web.play.game_ui import Bill, Origin, Records, Sideshow, Visit
from carnival.web.routes import NewGame
from carnival.web.values import Route


def bill(visit: Visit) -> Bill:
    return Bill(
        about.FAMILY,
        about.NAME,
        msg("Who took the prizes? Catch the thief together. Nobody needs to read."),
        msg("1–5 players"),
        "go",
        NewGame("clue-team"),
        ClueLesson(),
    )


def sideshows(visit: Visit) -> Sequence[Sideshow]:
    return ()


def help_route(setup: Setup) -> Route:
    return ClueLesson(setup.game, returns=True)


def lesson_route(setup: Setup) -> Route:
    return ClueLesson(setup.game, returns=True)


def link_route(kind: str, link: str) -> Route | None:
    return None


def deal_notes(setup: Setup, visit: Visit) -> Notes:
    return Notes()


def origin(notes: Notes) -> Origin | None:
    return None


def records() -> Records:
    return Records()
