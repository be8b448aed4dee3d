"""The loop: an event goes to the screen in front, and then the page is painted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from carnival.core.errors import CarnivalError
from carnival.core.setup import Setup
from carnival.web import opening
from carnival.web.chrome import Chrome
from carnival.web.device import Device
from carnival.web.frame import Frame
from carnival.web.navigator import Navigator
from carnival.web.scheduler import UNCHANGED, Job
from carnival.web.screen import Drag
from carnival.web.screens.home import Home

if TYPE_CHECKING:
    from carnival.web.storage.slot import Slot


class App(Navigator):
    """The `Host` of every screen. The browser edge calls the methods from `boot` to `tick`."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.chrome = Chrome(self)
        self.opening: Slot | None = None  # a game that is on its way to the screen
        self._place: tuple[str, str, bool] | None = None
        self._picture_job: Job | None = None
        self._pictured: object = None
        self._busy = False
        self._waiting: list[Callable[[], object]] = []

    def set_up(self, setup: Setup, notes: dict[str, str] | None = None) -> None:
        from carnival.web.screens.setup import SetupScreen

        self.push(SetupScreen(self, setup, dict(notes or {})))

    def start(self, setup: Setup, notes: dict[str, str] | None = None) -> None:
        opening.start(self, setup, dict(notes or {}))

    def share(self, title: str, link: str, text: str = "") -> None:
        from carnival.web.screens.share import Share

        self.open_panel(Share(self, title, link, text))

    def boot(self) -> None:
        self.screens.append(Home(self))
        self.handle(lambda: opening.arrive(self))

    def tapped(self, act: str) -> None:
        self.handle(lambda: self._act(act))

    def edited(self, name: str, value: str) -> None:
        # A lone surrogate, as from half a pasted emoji, could not be encoded later.
        text = value.encode(errors="replace").decode()
        self.handle(lambda: (self.dialog_panel or self.screen).edit(name, text))

    def dragged(self, drag: Drag) -> None:
        self.handle(lambda: self.screen.drag(drag))

    def pressed(self, key: str) -> bool:
        """Whether the key was used."""
        used = []
        if key == "Escape":
            self.handle(lambda: used.append(self._step_back()))
        elif not self.dialog:
            self.handle(lambda: used.append(self.screen.key(key)))
        return any(used)

    def went_back(self) -> None:
        self._place = None
        if len(self.screens) == 1 and not self.dialog:
            self.device.page.leave()
        self.handle(self.go_back)

    def followed(self, link: str) -> None:
        """The address was changed to another link."""
        self._place = None
        self.handle(lambda: opening.follow(self, link))

    def hidden(self) -> None:
        self.speak("")
        self.device.page.announce("")
        self.handle(self.screen.conceal)
        self.handle(self._keep_picture)

    def stored_elsewhere(self) -> None:
        """Another tab wrote to the storage."""
        self.settings.load()
        self.handle(self.screen.refresh)

    def tick(self) -> None:
        self.handle(lambda: self.scheduler.step(self.screen))

    def handle(self, event: Callable[[], object]) -> None:
        # Painting can make the browser fire events, which must wait their turn.
        self._waiting.append(event)
        if self._busy:
            return
        self._busy = True
        try:
            while self._waiting:
                self._guard(self._waiting.pop(0))
        finally:
            self._busy = False
        self.device.system.wake_in(self.scheduler.delay(self.screen))

    def go_back(self) -> None:
        if not self._step_back():
            self.back()

    def _guard(self, event: Callable[[], object]) -> None:
        try:
            try:
                if event() is UNCHANGED:
                    return
            except CarnivalError as error:
                self.toast(str(error))
                self.sound("wrong")
            self._paint()
        except Exception as error:
            from carnival.web.screens.trouble import show_trouble

            show_trouble(self, error)
            self._paint()

    def _act(self, act: str) -> None:
        verb, _, argument = act.partition(" ")
        panels = (self.dialog_panel, self.screen, self.chrome)
        if not any(panel and panel.act(verb, argument) for panel in panels):
            self.device.system.report(f"Nothing handles {act!r} on {self.screen.name}.")

    def _step_back(self) -> bool:
        if not self.dialog:
            return self.screen.step_back()
        self.close_dialog()
        return True

    def _paint(self) -> None:
        self.screen.settle()
        screen = self.screen
        self.device.page.paint(
            Frame(
                screen.name,
                screen.view(),
                self.serial,
                screen.title,
                screen.move_count(),
                self.chrome.view(),
                f'<div class="backdrop">{self.dialog()}</div>' if self.dialog else "",
                self.chrome.toast(),
                self.settings.theme,
                screen.awake,
            )
        )
        if self.announcements:
            self.device.page.announce(" ".join(self.announcements))
            self.announcements.clear()
        self._prepare_reload()

    def _prepare_reload(self) -> None:
        route = opening.reload_screen(self).route
        place = (route, self.link, len(self.screens) > 1 or self.dialog is not None)
        if place != self._place:
            self._place = place
            self.device.page.locate(*place)
            opening.remember(self, route)
        # Drawing the picture costs as much as a paint, so it waits for a quiet moment.
        pictured = (self.serial, self.screen.move_count())
        if pictured != self._pictured or self._picture_job:
            self._pictured = pictured
            if self._picture_job:
                self._picture_job.cancel()
            self._picture_job = self.scheduler.later(None, 0.3, self._keep_picture)

    def _keep_picture(self) -> object:
        self._picture_job = None
        screen = opening.reload_screen(self)
        body = "" if self.link and not screen.route else screen.picture()
        self.device.page.keep_picture(Frame(screen.name if body else "loading", body).markup())
        return UNCHANGED
