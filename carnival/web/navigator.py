"""The half of `Host` that is about screens: the stack of them, its dialog and its timers."""

from collections.abc import Callable, Generator
from importlib import import_module
from typing import TypeVar

from carnival.web.device import Device
from carnival.web.screen import SCREENS, Panel, Screen, Task
from carnival.web.services import Services

T = TypeVar("T")


class Navigator(Services):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.screens: list[Screen] = []  # home first
        self.serial = 0
        self.link = ""  # the "#..." that led to what is on show
        self.dialog: Callable[[], str] | None = None
        self.dialog_panel: Panel | None = None

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def open(self, name: str, argument: str = "") -> None:
        self.push(import_module(SCREENS[name]).open_screen(self, argument))

    def push(self, screen: Screen) -> None:
        self.restack(len(self.screens), screen)

    def replace(self, screen: Screen) -> None:
        self.restack(max(1, len(self.screens) - 1), screen)

    def back(self) -> None:
        self.restack(max(1, len(self.screens) - 1))

    def home(self) -> None:
        self.restack(1)

    def restack(self, kept: int, *screens: Screen) -> None:
        """Keep the lowest few screens, and put others over them."""
        if self.screens and kept == len(self.screens) and screens:
            self.screen.conceal()
        for closed in self.screens[kept:]:
            self.scheduler.drop(closed)
        self.screens[kept:] = screens
        if len(self.screens) == 1:
            self.link = ""
        self.serial += 1
        self.close_dialog()
        self.speak("")
        self.screen.enter()

    def open_dialog(self, view: Callable[[], str]) -> None:
        self.dialog, self.dialog_panel = view, None

    def open_panel(self, panel: Panel) -> None:
        """A dialog that handles its own acts."""
        self.dialog, self.dialog_panel = panel.view, panel

    def close_dialog(self) -> None:
        self.dialog = self.dialog_panel = None

    def later(self, seconds: float, callback: Callable[[], None]) -> Task:
        return self.scheduler.later(self.screen, seconds, callback)

    def run(self, work: Generator[None, None, T], done: Callable[[T], None]) -> Task:
        return self.scheduler.run(self.screen, work, done)
