"""What lies round every screen: the storage warning and the toast."""

from carnival.text import msg
from carnival.web.actions import ExportAll
from carnival.web.html import NOTHING, Html, h
from carnival.web.html.widgets import button, icon, icon_button
from carnival.web.runtime.services import Toast
from carnival.web.values import Action

WARNINGS = {
    "blocked": msg("Games are not being saved: this browser blocks storage."),
    "full": msg("Storage is full, so new moves are not being saved. The last good save is kept."),
}


class HideWarning(Action):
    pass


class ToastAction(Action):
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


def toast(shown: Toast | None) -> Html:
    if shown is None:
        return NOTHING
    way = shown.action is not None and button(shown.label, ToastAction(), "gold")
    return h.aside["toast"](h.p(shown.text), way, aria_label=msg("Message"))
