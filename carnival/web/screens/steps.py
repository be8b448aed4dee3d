"""A finished game, a step at a time, forwards and back."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival import registry
from carnival.core.match import Record
from carnival.text import Message, Text, msg
from carnival.web import routes
from carnival.web.html import Html, h
from carnival.web.html.widgets import back_button, icon_button
from carnival.web.play.game_ui import Outcome, result_ui
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action, Edit


class Step(Action):
    place: int


class Slide(Edit):
    pass


class StepsScreen(NamedTuple):
    record: Record
    outcome: Outcome
    stops: Sequence[int]
    place: int = 0

    @property
    def route(self) -> routes.Steps:
        return routes.Steps(self.record, self.place)

    @property
    def where(self) -> Message:
        return msg("Step {step} of {steps}", step=self.place, steps=len(self.stops) - 1)

    def view(self) -> Page:
        place, last, title = self.place, len(self.stops) - 1, msg("Step through")

        def step(sign: str, label: Text, to: int, kind: str = "") -> Html:
            at_end = to == place or not 0 <= to <= last
            return icon_button(
                sign, label, Step(to), kind, id=sign, aria_disabled=at_end, data_repeat=True
            )

        slider = h.input(
            type="range",
            min=0,
            max=last,
            value=place,
            id="step",
            data_field=Slide(),
            aria_label=msg("Step"),
        )
        still = self.outcome.still(self.stops[place])
        body = h.div["page"](
            h.div["page-head"](back_button(), h.h1(title), h.p(self.where)),
            h.div["page-body result-body"](
                still, tabindex=0, role="region", aria_label=msg("The table")
            ),
            h.div["page-foot scrubber"](
                step("first", msg("To the start"), 0),
                step("previous", msg("Step back"), place - 1, "go"),
                slider,
                step("next", msg("Step forwards"), place + 1, "go"),
                step("last", msg("To the end"), last),
            ),
        )
        keys = {"ArrowLeft": Step(place - 1), "ArrowRight": Step(place + 1)}
        return Page("replay", body, title, self.stops[place], keys=keys)

    def update(self, action: Action, fx: Effects) -> "StepsScreen | None":
        if not isinstance(action, Step | Slide):
            return None
        moved = self.at(action.place if isinstance(action, Step) else int(action.text))
        fx.messages.announce(moved.where)
        return moved

    def at(self, place: int) -> "StepsScreen":
        return self._replace(place=max(0, min(place, len(self.stops) - 1)))


def open_steps(route: routes.Steps, fx: Effects) -> StepsScreen:
    match = registry.replay(route.record)
    outcome = result_ui(match.setup.game).open_outcome(match, None, None)
    return StepsScreen(route.record, outcome, outcome.stops()).at(route.place)
