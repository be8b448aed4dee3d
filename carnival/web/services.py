"""The half of `Host` that is about the device: storage, sound, files and messages."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.core.errors import TooLarge
from carnival.text import dates
from carnival.web.device import Device
from carnival.web.scheduler import Job, Scheduler
from carnival.web.sounds import SOUNDS
from carnival.web.storage.library import Library
from carnival.web.storage.settings import Settings
from carnival.web.storage.shelf import Shelf
from carnival.web.storage.store import Store
from carnival.web.storage.summary import Summary

SEEDS = 1 << 28  # few enough for a short code to stay short


class Toast(NamedTuple):
    text: str
    label: str
    action: Callable[[], None] | None
    timer: Job


class Services:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.scheduler = Scheduler(device.system.clock)
        self.store = Store(device.storage)
        self.library = Library(self.store, device.system)
        self.settings = Settings(self.store)
        self.shown_toast: Toast | None = None
        self.announcements: list[str] = []

    def handle(self, event: Callable[[], object]) -> None:
        """Let something happen, then paint."""
        raise NotImplementedError

    def toast(self, text: str, label: str = "", action: Callable[[], None] | None = None) -> None:
        self.close_toast()
        seconds = 10 if action else 2.5 + len(text) / 20
        self.shown_toast = Toast(
            text, label, action, self.scheduler.later(None, seconds, self.close_toast)
        )
        self.announce(text)

    def close_toast(self) -> None:
        if self.shown_toast:
            self.shown_toast.timer.cancel()
        self.shown_toast = None

    def announce(self, text: str) -> None:
        if text:
            self.announcements.append(text)

    def sound(self, name: str) -> None:
        if not self.settings.muted:
            self.device.speaker.play(SOUNDS[name])

    def can_speak(self) -> bool:
        return self.device.speaker.can_speak()

    def speak(self, text: str) -> None:
        self.device.speaker.speak("" if self.settings.muted else text)

    def calm(self) -> bool:
        return self.device.system.calm()

    def new_seed(self) -> int:
        return self.device.system.entropy() % SEEDS

    def day_of(self, seconds: int) -> int:
        return (seconds + self.device.system.utc_offset()) // dates.DAY

    def today(self) -> int:
        return self.day_of(self.device.system.now())

    def shelf(self, name: str, version: int = 1) -> Shelf:
        return Shelf(self.store, name, version)

    def history(self) -> list[Summary]:
        return self.library.finished()

    def download(self, name: str, data: bytes, media_type: str = "application/json") -> None:
        self.device.outbox.download(name, data, media_type)

    def download_picture(self, name: str, svg: str, width: int, height: int) -> None:
        def failed() -> None:
            self.handle(lambda: self.toast("This browser could not make the picture."))

        self.device.outbox.download_picture(name, svg, width, height, failed)

    def pick_file(self, limit: int, done: Callable[[str, bytes], None]) -> None:
        def picked(name: str, data: bytes | None) -> None:
            if data is None:
                raise TooLarge(f"{name} is too large: the limit is {_size(limit)}.")
            done(name, data)

        self.device.outbox.pick_file(limit, lambda *file: self.handle(lambda: picked(*file)))

    def print_page(self) -> None:
        self.device.outbox.print_page()

    def copy(self, text: str, what: str) -> None:
        def copied(worked: bool) -> None:
            failure = "This browser would not copy it. Select the text and copy it yourself."
            self.handle(lambda: self.toast(f"{what} copied." if worked else failure))

        self.device.outbox.copy(text, copied)


def _size(limit: int) -> str:
    return f"{round(limit / 2**20)} MB" if limit >= 10**6 else f"{round(limit / 2**10)} KB"
