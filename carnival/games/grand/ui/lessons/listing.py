"""The list of lessons."""

from typing import NamedTuple, Self

from carnival.games.grand.ui import routes
from carnival.games.grand.ui.lessons.first_game import FIRST
from carnival.games.grand.ui.lessons.modules import MODULE_PLANS
from carnival.text import msg
from carnival.web.actions import Open, Refreshed
from carnival.web.html import Html, h
from carnival.web.html.widgets import control, drawing, icon, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

PLANS = {"first": FIRST, **MODULE_PLANS}
ITEMS = "lessons"


class Lessons(NamedTuple):
    route: routes.Lessons
    done: list[str]

    def update(self, action: Action, fx: Effects) -> Self | None:
        if not isinstance(action, Refreshed):
            return None
        return self._replace(done=fx.profile.items(ITEMS).keys())

    def view(self) -> Page:
        first, *others = map(self._card, PLANS)
        modules = h.h2(msg("The seven modules")), h.div["lessons"](others)
        title = msg("Lessons")
        return Page("lessons", page(title, (h.div["lessons first"](first), modules)), title)

    def _card(self, key: str) -> Html:
        plan = PLANS[key]
        words = h.span(h.span["display"](plan.title), h.span["soft"](plan.blurb))
        tick = key in self.done and h.span["tag"](icon("check"), " ", msg("Done"))
        return control((drawing(plan.symbol), words, tick), Open(routes.Lesson(key)), "lesson")


def open_lessons(route: routes.Lessons, fx: Effects) -> Lessons:
    return Lessons(route, fx.profile.items(ITEMS).keys())
