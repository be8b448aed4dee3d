"""A newcomer's home, which the build puts in the page so that it shows before Python starts."""

from carnival.web.html.frame import Frame
from carnival.web.play.game_ui import Visit
from carnival.web.screens.home import home_for


def markup() -> str:
    return Frame("home", home_for(Visit()).view().body).markup()
