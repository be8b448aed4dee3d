"""Learn: the steps in order, which lead into the puzzles."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.games.grand.ui import routes
from carnival.games.grand.ui.steps.basics import ALONE, BASICS, OPENING
from carnival.games.grand.ui.steps.course import STEPS, done
from carnival.games.grand.ui.steps.road import CITIES, MODULES
from carnival.games.grand.ui.steps.step import Step
from carnival.text import Text, msg
from carnival.web.actions import Open, Refreshed
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, card, control, drawing, icon, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

_GROUPS: Mapping[Text, Mapping[str, Step]] = {
    msg("The base game"): OPENING | BASICS,
    msg("Playing alone"): ALONE,
    msg("The seven modules"): MODULES,
    msg("The ten cities"): CITIES,
}


class Learn(NamedTuple):
    route: routes.Learn
    done: set[str]

    def update(self, action: Action, fx: Effects) -> "Learn | None":
        return open_learn(self.route, fx) if isinstance(action, Refreshed) else None

    def view(self) -> Page:
        coming, title = next((key for key in STEPS if key not in self.done), ""), msg("Learn")
        groups = [
            card(name, h.ul["step-list plain"](h.li(self._card(key, coming)) for key in steps))
            for name, steps in _GROUPS.items()
        ]
        onward = button(msg("Puzzles"), Open(routes.Puzzles()), "go", icon_name="star")
        if coming:
            onward = button(STEPS[coming].title, Open(routes.Step(coming)), "go", icon_name="play")
        return Page("learn", page(title, groups, buttons=onward), title)

    def _card(self, key: str, coming: str) -> Html:
        step = STEPS[key]
        tick = key in self.done and h.i(icon("check"), role="img", aria_label=msg("Done"))
        body = drawing(step.symbol), h.span(step.title), tick
        kind = "step-card next" if key == coming else "step-card"
        return control(body, Open(routes.Step(key)), kind, id=f"learn-{key}")


def open_learn(route: routes.Learn, fx: Effects) -> Learn:
    return Learn(route, done(fx))
