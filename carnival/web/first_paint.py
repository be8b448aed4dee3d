"""A newcomer's home, which the build puts in the page so that it shows before Python starts."""

from carnival.web.frame import Frame
from carnival.web.screens.home_view import Front, home_view


def markup() -> str:
    return Frame("home", home_view(Front())).markup()
