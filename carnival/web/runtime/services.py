"""The effects that a screen asks for, carried out on a device."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.text import Text, dates, msg
from carnival.web.actions import Say
from carnival.web.device import Device, Speaker, System
from carnival.web.html import Html
from carnival.web.runtime.scheduler import Owner, Tasks
from carnival.web.sounds import SOUNDS
from carnival.web.storage.profile import Settings
from carnival.web.values import Action

SEEDS = 1 << 28  # few enough for a short code to stay short


class Refuse(Action):
    reason: Text


class DeviceAudio:
    def __init__(self, speaker: Speaker, settings: Settings) -> None:
        self._speaker, self._settings, self.can_speak = speaker, settings, speaker.can_speak

    def sound(self, name: str) -> None:
        if not self._settings.muted:
            self._speaker.play(SOUNDS[name])

    def needs_tap(self) -> bool:
        """Whether words would be lost, since the device speaks only once a tap has made it."""
        return not self._settings.muted and self._speaker.needs_tap()

    def speak(self, text: Text) -> None:
        """Say it aloud, if there is a voice and sound is on. An empty text just stops the voice."""
        self._speaker.speak("" if self._settings.muted else str(text))


class DeviceFiles(NamedTuple):
    """The ways in and out for files, pictures and links."""

    device: Device
    tasks: Tasks
    deliver: Callable[[Owner, Action], None]  # for answers that come after the event

    def download(self, name: str, data: bytes, media_type: str = "application/json") -> None:
        self.device.files.download(name, data, media_type, self._no_files)

    def _no_files(self) -> None:
        advice = msg("This app’s browser cannot save files. Open Carnival in your own browser.")
        self.deliver(None, Say(advice))

    def download_picture(self, name: str, svg: Html, width: int, height: int) -> None:
        """Save an `<svg>` as a PNG. The page's symbols, styles and fonts apply to it."""

        def failed() -> None:
            self.deliver(None, Say(msg("This browser could not make the picture.")))

        self.device.files.download_picture(name, svg.markup, width, height, failed, self._no_files)

    def pick(self, limit: int, done: Callable[[str, bytes], Action]) -> None:
        """Ask for a file and pass on its name and bytes. One over `limit` is refused unread."""
        owner = self.tasks.asking

        def picked(name: str, data: bytes | None) -> None:
            self.deliver(owner, _too_large(name, limit) if data is None else done(name, data))

        self.device.files.pick_file(limit, picked)

    def scan(self, found: Callable[[str], Action], failed: Action) -> None:
        """Read QR codes with the camera for as long as a `<video id="viewfinder">` is shown."""
        owner = self.tasks.asking
        self.device.files.scan(
            lambda text: self.deliver(owner, found(text)), lambda: self.deliver(owner, failed)
        )

    def print_page(self) -> None:
        self.device.files.print_page()

    def copy(self, text: Text, copied: Text) -> None:
        """`copied` is said if it worked."""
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
        """The whole address of a "#..." link."""
        return self.device.page.site_url() + link


def _too_large(name: str, limit: int) -> Refuse:
    size = f"{round(limit / 10**6)} MB" if limit >= 10**6 else f"{round(limit / 2**10)} KB"
    return Refuse(msg("{name} is too large: the limit is {size}.", name=name, size=size))


class DeviceEnvironment:
    def __init__(self, system: System) -> None:
        self._system = system
        self.clock, self.calm = system.clock, system.calm
        self.offline_ready, self.update_ready = system.offline_ready, system.update_ready
        self.forgets_after_a_week = system.forgets_after_a_week
        self.in_another_app, self.languages = system.in_another_app, system.languages

    def today(self) -> int:
        return self.day_of(self._system.now())

    def day_of(self, seconds: int) -> int:
        return (seconds + self._system.utc_offset()) // dates.DAY

    def new_seed(self) -> int:
        return self._system.entropy() % SEEDS
