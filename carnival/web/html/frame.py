"""One paint of the whole page."""

from typing import NamedTuple

from carnival.web.html import tags as h
from carnival.web.html.element import NOTHING, Html, fragment
from carnival.web.values import Action


class Frame(NamedTuple):
    name: str
    body: Html
    serial: int = 0  # differs from one screen to the next
    title: str = ""
    moves: int | None = None
    banner: Html = NOTHING
    dialog: Html = NOTHING
    toast: Html = NOTHING
    theme: str = ""
    awake: bool = False
    step: str = ""
    language: str = "en"

    def follows(self, old: "Frame") -> bool:
        """Whether it is the same page, changed."""
        return (self.serial, self.step) == (old.serial, old.step)

    def markup(self) -> str:
        """The inside of `<div id="app">`."""
        covered = bool(self.dialog)
        return fragment(
            h.div(self.banner, id="banner", inert=covered),
            h.main(
                self.body, id="main", data_screen=self.name, data_moves=self.moves, inert=covered
            ),
            h.div(self.dialog, id="dialog"),
            h.div["toasts"](self.toast, id="toast"),
        ).markup

    def action_named(self, name: str) -> Action | None:
        """The action of a control that a finger can reach."""
        reachable = (self.dialog or self.body, self.toast, self.banner)
        return next(filter(None, (part.action_named(name) for part in reachable)), None)
