"""Clue Carnival on the door of a link."""

from carnival.core.setup import Setup
from carnival.games.clue.about import Options
from carnival.text import Text, msg
from carnival.web.html import Html
from carnival.web.html.widgets import drawing
from carnival.web.runtime.screen import Effects


def early_options() -> list[Options]:
    return [Options()]


def picture(options: Options) -> Html:
    return drawing("home-clue")


def aim(options: Options, alone: bool) -> Text:
    return msg("Someone has taken the prizes! Can you find out who?")


def feat(sent: object) -> Text:
    return ""


def stake(setup: Setup, fx: Effects) -> Text:
    return ""


def first_steps(fx: Effects) -> None:
    """Every game begins with its story."""
