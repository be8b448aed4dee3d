"""A finished game, a step at a time, forwards and back."""

from collections.abc import Sequence

from carnival.core.match import Match
from carnival.web.html.widgets import icon_button
from carnival.web.screen import Host, Screen
from carnival.web.table import Outcome, game_module


class Steps(Screen):
    name = "replay"
    title = "Step through"

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host)
        self.outcome: Outcome = game_module(match.setup.game, "result").open_outcome(
            host, match, None
        )
        self.stops: Sequence[int] = self.outcome.stops()
        self.place = 0

    def move_count(self) -> int:
        return self.stops[self.place]

    def view(self) -> str:
        place, last = self.place, len(self.stops) - 1

        def step(sign: str, label: str, to: int, kind: str = "") -> str:
            at_end = to == place or not 0 <= to <= last
            return icon_button(sign, label, f"step {to}", kind, id=sign, aria_disabled=at_end)

        slider = (
            f'<input type="range" min="0" max="{last}" value="{place}" id="step" '
            'data-field="step" aria-label="Step">'
        )
        return (
            f'<div class="page"><div class="page-head">{icon_button("back", "Back", "back")}'
            f"<h1>{self.title}</h1><p>Step {place} of {last}</p></div>"
            '<div class="page-body result-body" tabindex="0" role="region" aria-label="The table">'
            f'{self.outcome.still(self.stops[place])}</div><div class="page-foot scrubber">'
            f"{step('first', 'To the start', 0)}{step('previous', 'Step back', place - 1, 'go')}"
            f"{slider}{step('next', 'Step forwards', place + 1, 'go')}"
            f"{step('last', 'To the end', last)}</div></div>"
        )

    def on_step(self, place: str) -> None:
        self.place = max(0, min(int(place), len(self.stops) - 1))
        self.host.announce(f"Step {self.place} of {len(self.stops) - 1}")

    def edit(self, name: str, value: str) -> None:
        self.on_step(value)

    def key(self, key: str) -> bool:
        steps = {"ArrowLeft": -1, "ArrowRight": 1}
        if key in steps:
            self.on_step(str(self.place + steps[key]))
        return key in steps
