"""What lies round every screen: the storage warning and the toast."""

from typing import NamedTuple

from carnival.text import Text, msg
from carnival.web.actions import ExportAll
from carnival.web.html import NOTHING, Html, h
from carnival.web.html.widgets import button, icon, icon_button
from carnival.web.runtime.scheduler import Owner, Tasks
from carnival.web.values import Action

WARNINGS = {
    "blocked": msg("Games are not being saved: this browser blocks storage."),
    "full": msg("Storage is full, so new moves are not being saved. The last good save is kept."),
}


class HideWarning(Action):
    pass


class ToastAction(Action):
    pass


class ToastOver(Action):
    pass


def banner(fault: str) -> Html:
    if not fault:
        return NOTHING
    return h.div["banner"](
        icon("warning"),
        h.p(WARNINGS[fault]),
        button(msg("Export"), ExportAll(), icon_name="download"),
        icon_button("close", msg("Hide this warning"), HideWarning(), "quiet"),
        role="alert",
        data_storage=fault,
    )


class Toast(NamedTuple):
    text: Text
    label: Text
    action: Action | None
    owner: Owner

    def view(self) -> Html:
        way = self.action is not None and button(self.label, ToastAction(), "gold")
        return h.aside["toast"](h.p(self.text), way, aria_label=msg("Message"))


class Toaster:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self.shown: Toast | None = None
        self.announcements: list[Text] = []

    def toast(self, text: Text, label: Text = "", action: Action | None = None) -> None:
        """Show and announce it. Its button reaches the screen that asked, even once closed."""
        self.shown = Toast(text, label, action, self._tasks.asking)
        self._tasks.scheduler.later(None, 10 if action else 2.5 + len(str(text)) / 20, ToastOver())
        self.announce(text)

    def announce(self, text: Text) -> None:
        """Tell a screen reader."""
        if text:
            self.announcements.append(text)
