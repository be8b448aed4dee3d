from carnival.formats.notes import Notes
from carnival.web import routes
from carnival.web.play.game_ui import Bill, Records
from tests.tiny import about


def bill(visit):
    play = routes.NewGame("tiny")
    return Bill("tiny", about.NAME, "Take the last.", "2 players", "go", play, play)


def sideshows(visit):
    return ()


def help_route(setup):
    return routes.Settings()


lesson_route = help_route


def link_route(kind, link):
    return None


def deal_notes(setup, visit):
    return Notes()


def origin(notes):
    return None


def records():
    return Records()
