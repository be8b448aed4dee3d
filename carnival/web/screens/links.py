"""A link or code arrives. It always makes a game of its own, and never touches another."""

from typing import TYPE_CHECKING

from carnival.core.errors import CarnivalError, NewerVersion
from carnival.core.setup import Setup
from carnival.web.markup import button, card, dialog, escape, field, notice, page
from carnival.web.screen import Panel, Screen
from carnival.web.screens.daily_deal import daily_notes
from carnival.web.screens.words import stock_name

if TYPE_CHECKING:
    from carnival.web.app import App


def open_text(app: "App", text: str) -> None:
    from carnival.formats import envelope
    from carnival.formats.links import challenge_link, open_link

    kind, payload = envelope.unseal(text)
    if kind == envelope.POSITION:
        app.home()
        return app.open("pad", envelope.seal(kind, payload))
    match = open_link(text)
    if match.over:
        from carnival.web.screens.invitation import Invitation

        return app.restack(1, Invitation(app, match))
    take_up(app, match.setup, "challenge", challenge_link(match.setup))


def take_up(app: "App", setup: Setup, key: str, value: str) -> None:
    """Go on with the game whose notes have this key and value, or else start it."""
    for game in app.library.playing():
        if game.notes.get(key) == value:
            app.home()
            return app.chrome.on_resume(game.id)
    seats = tuple(
        seat._replace(name=("" if seat.bot else app.settings.name) or stock_name(index, seat))
        for index, seat in enumerate(setup.seats)
    )
    app.start(setup._replace(seats=seats), {**daily_notes(app.today(), setup), key: value})


class Paste(Panel):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app
        self.text = ""
        self.problem = ""

    def view(self) -> str:
        entry = field(
            "Link or code",
            "link",
            self.text,
            data_enter="open-link",
            data_autofocus=True,
            autocapitalize="none",
            spellcheck="false",
            aria_invalid=bool(self.problem),
        )
        return dialog(
            "Paste a link or code",
            "<p>Paste the whole message if that is easier.</p>"
            + entry
            + (notice(self.problem, "warning") if self.problem else ""),
            button("Open", "open-link", "go", disabled=not self.text.strip()),
        )

    def edit(self, name: str, value: str) -> None:
        self.text, self.problem = value, ""

    def on_open_link(self, _: str) -> None:
        try:
            open_text(self.app, self.text)
        except CarnivalError as error:
            self.problem = str(error)
            self.app.announce(self.problem)


class Refused(Screen):
    name = "bad-link"
    title = "This link will not open"

    def __init__(self, app: "App", error: CarnivalError) -> None:
        super().__init__(app)
        self.app = app
        self.error = error

    def view(self) -> str:
        ways = button("Home", "home", icon_name="home")
        ways += button("Paste a link or code", "paste", icon_name="link")
        advice = "Nothing on this device has changed."
        if isinstance(self.error, NewerVersion):
            ready = self.app.device.system.update_ready()
            ways += button("Update" if ready else "Look for an update", "update", "go")
            advice = "The new version is ready." if ready else "Updating needs a connection."
        said = f'<p><strong>{escape(self.error)}</strong></p><p class="soft">{advice}</p>'
        return page(self.title, card("", f'{said}<div class="row">{ways}</div>'), kind="narrow")

    def on_paste(self, _: str) -> None:
        self.app.open_panel(Paste(self.app))

    def on_update(self, _: str) -> None:
        self.app.device.system.update()
