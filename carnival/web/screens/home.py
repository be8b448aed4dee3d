"""The front of the fair. It reads no finished game and loads neither game's rules."""

from typing import TYPE_CHECKING

from carnival.web.screen import Screen
from carnival.web.screens.daily_deal import streak_of
from carnival.web.screens.home_view import Front, home_view

if TYPE_CHECKING:
    from carnival.web.app import App


class Home(Screen):
    name = "home"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app

    def view(self) -> str:
        app, system = self.app, self.app.device.system
        playing = app.library.playing()
        streak, done_today = streak_of(app.shelf("daily"), app.today())
        seasoned = bool(playing or app.store.names("finished/"))
        return home_view(
            Front(
                playing=tuple(playing),
                seasoned=seasoned,
                taught=bool(app.shelf("lessons").get("first")),
                streak=streak,
                done_today=done_today,
                damaged=len(app.library.damaged()),
                offline=system.offline_ready(),
                update=system.update_ready(),
                safari=seasoned
                and not app.settings.told_of_safari
                and system.forgets_after_a_week(),
            )
        )

    def picture(self) -> str:
        return self.view()

    def on_paste(self, _: str) -> None:
        from carnival.web.screens.links import Paste

        self.app.open_panel(Paste(self.app))

    def on_update(self, _: str) -> None:
        self.app.device.system.update()

    def on_understood(self, _: str) -> None:
        self.app.settings.change("told-of-safari", True)
