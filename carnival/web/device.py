"""What the app needs from a browser. `browser/` is the real thing, and the tests have a fake."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from carnival.web.html.frame import Frame
from carnival.web.sounds import Note


class StorageBlocked(Exception):
    """The browser refuses to store anything for this site."""


class StorageFull(Exception):
    """There is no room for this value. The old one is unchanged."""


class StillLoading(BaseException):
    """The code that this needs is on its way. The app then tries again, so nothing may catch it."""


class Storage(Protocol):
    """localStorage. Any call may raise `StorageBlocked`."""

    def names(self) -> list[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def persist(self) -> None:
        """Ask the browser not to clear the storage when space runs low."""


class Entry(NamedTuple):
    """One of our entries in the tab's history."""

    depth: int
    place: str


class Page(Protocol):
    """The document and its address."""

    def paint(self, frame: Frame) -> None: ...

    def announce(self, text: str) -> None: ...

    def keep_picture(self, markup: str) -> None: ...

    def site_url(self) -> str:
        """The address that links start with."""

    def link(self) -> str:
        """The "#..." part of the address."""

    def entry(self) -> Entry | None:
        """Where this tab stood before a reload, or None on a new visit."""

    def keep_place(self, place: str) -> None:
        """For `entry` to give after a reload. Cheap enough for every tap."""

    def locate(self, depth: int, link: str, place: str) -> None:
        """Go to the entry that lies so many after home's, adding any that are missing."""


class Speaker(Protocol):
    def play(self, notes: tuple[Note, ...]) -> None: ...

    def can_speak(self) -> bool: ...

    def needs_tap(self) -> bool: ...

    def speak(self, text: str) -> None: ...


class Files(Protocol):
    """The ways in and out for files and text. Callbacks come later, from outside any event."""

    def download(
        self, name: str, data: bytes, media_type: str, refused: Callable[[], None]
    ) -> None:
        """Through the share sheet, on a phone or tablet whose sheet takes it."""

    def download_picture(
        self,
        name: str,
        svg: str,
        width: int,
        height: int,
        failed: Callable[[], None],
        refused: Callable[[], None],
    ) -> None: ...

    def pick_file(self, limit: int, done: Callable[[str, bytes | None], None]) -> None:
        """The bytes are None for a file over the limit."""

    def scan(self, found: Callable[[str], None], failed: Callable[[], None]) -> None:
        """Pass on each new QR code that the camera sees, until `#viewfinder` leaves the page."""

    def print_page(self) -> None: ...

    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...

    def can_share(self) -> bool: ...

    def share(self, text: str, url: str, refused: Callable[[], None]) -> None:
        """As one text, since share sheets drop one of two. Closing the sheet is no refusal."""


class System(Protocol):
    def clock(self) -> float:
        """Seconds that only go forward."""

    def now(self) -> int:
        """Seconds since 1970."""

    def utc_offset(self) -> int:
        """Seconds by which local time is ahead."""

    def entropy(self) -> int:
        """64 unpredictable bits."""

    def wake_in(self, seconds: float | None) -> None:
        """Call `App.tick` then, in place of any earlier request."""

    def calm(self) -> bool:
        """Whether the player asked for reduced motion."""

    def forgets_after_a_week(self) -> bool:
        """Whether this is Safari, outside an app on the Home Screen."""

    def in_another_app(self) -> bool:
        """Whether this is the browser inside a messenger or the like."""

    def finish_loading(self) -> None:
        """Raises `StillLoading` until all of the app has arrived."""

    def languages(self) -> dict[str, str]:
        """Each language's own name, by its code."""

    def preferred_languages(self) -> list[str]: ...

    def fetch_words(self, language: str, done: Callable[[str], None]) -> None:
        """Passes on a compiled catalogue, or "" if it cannot be had."""

    def offline_ready(self) -> bool: ...

    def update_ready(self) -> bool: ...

    def update(self) -> None: ...

    def report(self, text: str) -> None:
        """Log a fault of our own."""


class Device(NamedTuple):
    storage: Storage
    page: Page
    speaker: Speaker
    files: Files
    system: System
