from carnival.formats.notes import Notes
from carnival.web import routes
from carnival.web.html.widgets import drawing
from carnival.web.play.game_ui import Poster, Records
from tests.tiny import about


def posters(visit):
    return [Poster("tiny", drawing("logo"), about.NAME, "2 players", routes.NewGame("tiny"))]


def sideshows(visit):
    return ()


def help_route(setup):
    return routes.Settings()


def link_route(kind, link):
    return None


def deal_notes(setup, visit):
    return Notes()


def origin(notes):
    return None


def records():
    return Records()
