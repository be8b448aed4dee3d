"""The list of lessons."""

from carnival.games.grand.ui.lessons.lesson_first import FIRST
from carnival.games.grand.ui.lessons.lesson_modules import MODULE_PLANS
from carnival.web.html.widgets import control, drawing, escape, icon, page
from carnival.web.screen import Host, Screen

PLANS = {"first": FIRST, **MODULE_PLANS}


def open_screen(host: Host, argument: str) -> Screen:
    """A lesson's key, and " invited" if a friend's challenge waits underneath."""
    key, _, invited = argument.partition(" ")
    if key not in PLANS:
        return Lessons(host)
    from carnival.games.grand.ui.lessons.lesson import Lesson

    return Lesson(host, key, PLANS[key], bool(invited))


class Lessons(Screen):
    name = route = "lessons"
    title = "Lessons"

    def view(self) -> str:
        done = self.host.shelf("lessons").keys()
        first, *others = (self._card(key, key in done) for key in PLANS)
        body = (
            f'<div class="gc-lessons first">{first}</div><h2>The seven modules</h2>'
            f'<div class="gc-lessons">{"".join(others)}</div>'
        )
        return page(self.title, body)

    def _card(self, key: str, done: bool) -> str:
        plan = PLANS[key]
        tick = f'<span class="tag">{icon("check")} Done</span>' if done else ""
        body = (
            f'{drawing(plan.symbol)}<span><span class="display">{escape(plan.title)}</span>'
            f'<span class="soft">{escape(plan.blurb)}</span></span>{tick}'
        )
        return control(body, f"open lessons {key}", "gc-lesson")
