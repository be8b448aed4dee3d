"""The effects that a screen asks for, carried out on a device."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple

from carnival.text import Text, dates, msg
from carnival.web.actions import Say
from carnival.web.device import Device, System
from carnival.web.html import Html
from carnival.web.runtime.navigator import Layer
from carnival.web.runtime.scheduler import Job, Scheduler
from carnival.web.sounds import SOUNDS
from carnival.web.storage.settings import Settings
from carnival.web.values import Action

SEEDS = 1 << 28  # few enough for a short code to stay short


class ToastOver(Action):
    pass


class Refuse(Action):
    reason: Text


class Toast(NamedTuple):
    text: Text
    label: Text
    action: Action | None
    owner: Layer | None


class TaskQueue:
    """Actions on their way to screens. `asking` is the screen whose update is in hand."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self.asking: Layer | None = None
        self.waiting: list[tuple[Layer | None, Action]] = []

    def post(self, layer: Layer | None, action: Action) -> None:
        self.waiting.append((layer, action))

    def send(self, action: Action) -> None:
        self.post(self.asking, action)

    def later(self, seconds: float, action: Action) -> None:
        self.scheduler.later(self.asking, seconds, action)

    def run(
        self,
        work: Generator[Action | None, None, Any],
        done: Callable[[Any], Action],
        *,
        lasting: bool = False,
    ) -> None:
        self.scheduler.add(Job(self.asking, done, self.scheduler.clock(), done, work, lasting))

    def cancel(self, *kinds: object) -> None:
        self.scheduler.cancel(self.asking, kinds)


class Toaster:
    def __init__(self, tasks: TaskQueue) -> None:
        self._tasks = tasks
        self.shown: Toast | None = None
        self.announcements: list[Text] = []

    def toast(self, text: Text, label: Text = "", action: Action | None = None) -> None:
        self.shown = Toast(text, label, action, self._tasks.asking)
        self._tasks.scheduler.later(None, 10 if action else 2.5 + len(str(text)) / 20, ToastOver())
        self.announce(text)

    def announce(self, text: Text) -> None:
        if text:
            self.announcements.append(text)


class DeviceAudio(NamedTuple):
    device: Device
    settings: Settings

    def sound(self, name: str) -> None:
        if not self.settings.muted:
            self.device.speaker.play(SOUNDS[name])

    def can_speak(self) -> bool:
        return self.device.speaker.can_speak()

    def needs_tap(self) -> bool:
        return not self.settings.muted and self.device.speaker.needs_tap()

    def speak(self, text: Text) -> None:
        self.device.speaker.speak("" if self.settings.muted else str(text))


class DeviceFiles(NamedTuple):
    device: Device
    tasks: TaskQueue
    deliver: Callable[[Layer | None, Action], None]  # for answers that come after the event

    def download(self, name: str, data: bytes, media_type: str = "application/json") -> None:
        self.device.files.download(name, data, media_type, self._no_files)

    def _no_files(self) -> None:
        advice = msg("This app’s browser cannot save files. Open Carnival in your own browser.")
        self.deliver(None, Say(advice))

    def download_picture(self, name: str, svg: Html, width: int, height: int) -> None:
        def failed() -> None:
            self.deliver(None, Say(msg("This browser could not make the picture.")))

        self.device.files.download_picture(name, svg.markup, width, height, failed, self._no_files)

    def pick(self, limit: int, done: Callable[[str, bytes], Action]) -> None:
        owner = self.tasks.asking

        def picked(name: str, data: bytes | None) -> None:
            self.deliver(owner, _too_large(name, limit) if data is None else done(name, data))

        self.device.files.pick_file(limit, picked)

    def scan(self, found: Callable[[str], Action], failed: Action) -> None:
        owner = self.tasks.asking
        self.device.files.scan(
            lambda text: self.deliver(owner, found(text)), lambda: self.deliver(owner, failed)
        )

    def print_page(self) -> None:
        self.device.files.print_page()

    def copy(self, text: Text, copied: Text) -> None:
        failure = msg("This browser would not copy it. Select the text and copy it yourself.")
        self.device.files.copy(
            str(text), lambda worked: self.deliver(None, Say(copied if worked else failure))
        )

    def can_share(self) -> bool:
        return self.device.files.can_share()

    def share(self, text: Text, url: str) -> None:
        instead = msg("This browser would not share it, so it is copied. Paste it into a message.")
        whole = f"{text}\n{url}".strip()
        self.device.files.share(str(text), url, lambda: self.copy(whole, instead))

    def url(self, link: str) -> str:
        return self.device.page.site_url() + link


def _too_large(name: str, limit: int) -> Refuse:
    size = f"{round(limit / 10**6)} MB" if limit >= 10**6 else f"{round(limit / 2**10)} KB"
    return Refuse(msg("{name} is too large: the limit is {size}.", name=name, size=size))


class DeviceEnvironment:
    def __init__(self, system: System) -> None:
        self._system = system
        self.clock, self.calm = system.clock, system.calm
        self.offline_ready, self.update_ready = system.offline_ready, system.update_ready
        self.languages = system.languages
        self.forgets_after_a_week = system.forgets_after_a_week
        self.in_another_app = system.in_another_app

    def today(self) -> int:
        return self.day_of(self._system.now())

    def day_of(self, seconds: int) -> int:
        return (seconds + self._system.utc_offset()) // dates.DAY

    def new_seed(self) -> int:
        return self._system.entropy() % SEEDS
