"""What lies round every screen: the storage warning, the toast, and the verbs that always work."""

from typing import TYPE_CHECKING

from carnival.web.markup import button, escape, icon, icon_button
from carnival.web.screen import Panel

if TYPE_CHECKING:
    from carnival.web.app import App

WARNINGS = {
    "blocked": "Games are not being saved: this browser blocks storage.",
    "full": "Storage is full, so new moves are not being saved. The last good save is kept.",
}


class Chrome(Panel):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app
        self._dismissed = ""

    def view(self) -> str:
        fault = self.app.store.fault
        if fault != self._dismissed:
            self._dismissed = ""
        if not fault or self._dismissed:
            return ""
        return (
            f'<div class="banner" role="alert" data-storage="{fault}">{icon("warning")}'
            f"<p>{WARNINGS[fault]}</p>{button('Export', 'export-all', icon_name='download')}"
            f"{icon_button('close', 'Hide this warning', 'hide-warning', 'quiet')}</div>"
        )

    def toast(self) -> str:
        toast = self.app.shown_toast
        if not toast:
            return ""
        action = button(toast.label, "toast-action", "gold") if toast.action else ""
        return (
            f'<aside class="toast" aria-label="Message"><p>{escape(toast.text)}</p>{action}</aside>'
        )

    def on_back(self, _: str) -> None:
        self.app.go_back()

    def on_home(self, _: str) -> None:
        self.app.home()

    def on_close(self, _: str) -> None:
        self.app.close_dialog()

    def on_open(self, argument: str) -> None:
        name, _, rest = argument.partition(" ")
        self.app.open(name, rest)

    def on_say(self, text: str) -> None:
        self.app.toast(text)

    def on_mute(self, _: str) -> None:
        self.app.settings.change("muted", not self.app.settings.muted)
        self.app.speak("")
        self.app.sound("good")

    def on_theme(self, theme: str) -> None:
        self.app.settings.change("theme", theme)

    def on_resume(self, game_id: str) -> None:
        from carnival.web.opening import resume

        resume(self.app, game_id)

    def on_export_all(self, _: str) -> None:
        from carnival.web.storage.transfer import download_everything

        download_everything(self.app)

    def on_hide_warning(self, _: str) -> None:
        self._dismissed = self.app.store.fault

    def on_toast_action(self, _: str) -> None:
        toast = self.app.shown_toast
        self.app.close_toast()
        if toast and toast.action:
            toast.action()
