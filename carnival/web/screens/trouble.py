"""What shows when the app itself goes wrong."""

from typing import TYPE_CHECKING

from carnival import __version__
from carnival.web.markup import button, card, escape, page
from carnival.web.screen import Screen

if TYPE_CHECKING:
    from carnival.web.app import App
    from carnival.web.storage.slot import Slot


def show_trouble(app: "App", error: Exception) -> None:
    from traceback import format_exception

    details = f"Carnival {__version__}, on {app.screen.name}\n{''.join(format_exception(error))}"
    slots = [slot for screen in app.screens if (slot := getattr(screen, "slot", None))]
    at_hand = app.opening or (slots[-1] if slots else None)
    app.link, app.opening = "", None
    app.home()
    app.push(Trouble(app, details, at_hand))
    app.device.system.report(details)


class Trouble(Screen):
    name = "error"
    title = "Something went wrong"

    def __init__(self, app: "App", details: str, slot: "Slot | None") -> None:
        super().__init__(app)
        self.app = app
        self.details = details
        self.slot = slot

    def view(self) -> str:
        kept = "Your game is kept, up to its last move." if self.slot else "Your games are kept."
        tools = button("Copy the details", "copy", icon_name="copy")
        ways = button("Home", "home", icon_name="home")
        if self.slot:
            tools = button("Save the game’s record", "record", icon_name="download") + tools
            ways += button("Back to the game", "retry", "go")
        report = (
            "<p>If you report this, these let someone make it happen again.</p>"
            f'<div class="row">{tools}</div><pre class="details">{escape(self.details)}</pre>'
        )
        return page(
            self.title,
            card("", f"<p><strong>This is the app’s fault, not yours.</strong> {kept}</p>")
            + card("For a bug report", report),
            buttons=ways,
            kind="narrow",
        )

    def on_copy(self, _: str) -> None:
        self.app.copy(self.details, "Details")

    def on_record(self, _: str) -> None:
        from carnival.web.storage.transfer import download_game

        if self.slot:
            game = self.slot.game
            download_game(self.app, game._replace(notes=(*game.notes, ("error", self.details))))

    def on_retry(self, _: str) -> None:
        if self.slot:
            self.app.home()
            self.app.chrome.on_resume(self.slot.id)
