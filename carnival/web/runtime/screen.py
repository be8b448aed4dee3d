"""What a screen is: an immutable model, `view` and `update`; and what it may ask of the app.

A model is a `NamedTuple`. `view` is pure. `update` returns the next model, or None for an action
that is not its own, and asks for anything else through `Effects`. A `CarnivalError` that it raises
becomes a toast. A screen holds its panels as fields, and offers them what it does not take itself.
"""

from collections.abc import Callable, Generator, Mapping
from importlib import import_module
from typing import NamedTuple, Protocol, Self, TypeVar

from carnival.text import Text
from carnival.web.carrying import Aim, Lift
from carnival.web.html import Html
from carnival.web.storage.profile import Profile
from carnival.web.values import Action, Route

T = TypeVar("T")


class Page(NamedTuple):
    name: str  # for <main data-screen>
    body: Html  # with exactly one <h1>
    title: Text = ""  # for the tab
    moves: int | None = None  # for <main data-moves>
    playing: bool = False  # keeps the display on, and Escape from leaving
    keys: Mapping[str, Action] = {}  # by `KeyboardEvent.key`, letters in lower case
    back: Action | None = None  # what Back and Escape do in place of leaving, such as drop a choice
    step: str = ""  # when it changes, the page starts afresh: at its top, the focus on its title
    picture: Callable[[], Html] | None = None  # shown while the next visit loads; never a secret
    aim: Callable[[Lift], Aim | None] | None = None  # where a dragged piece may land


class Screen(Protocol):
    @property
    def route(self) -> Route:
        """Opens this screen again as it stands, after a reload or Forward."""

    def view(self) -> Page: ...

    def update(self, action: Action, fx: "Effects", /) -> Self | None: ...


class Panel(Protocol):
    """Part of a screen, or a dialog with a model of its own."""

    def view(self) -> Html: ...

    def update(self, action: Action, fx: "Effects", /) -> Self | None: ...


class Navigation(Protocol):
    def open(self, route: Route) -> None:
        """Over the current screen."""

    def replace(self, route: Route) -> None: ...

    def restart(self, *routes: Route) -> None:
        """Go home, and open these over it."""

    def back(self) -> None: ...

    def show(self, dialog: Panel | Html) -> None:
        """A `widgets.dialog`. Its actions go to it, and also to the screen beneath."""

    def close(self) -> None: ...

    @property
    def covered(self) -> bool:
        """Whether a dialog is open."""


class Messages(Protocol):
    def toast(self, text: Text, label: Text = "", action: Action | None = None) -> None:
        """Show and announce it. Its button reaches the screen that asked, even once closed."""

    def announce(self, text: Text) -> None:
        """Tell a screen reader."""


class Audio(Protocol):
    def sound(self, name: str) -> None:
        """One of `sounds.SOUNDS`."""

    def can_speak(self) -> bool: ...

    def needs_tap(self) -> bool:
        """Whether words would be lost, since the device speaks only once a tap has made it."""

    def speak(self, text: Text) -> None:
        """Say it aloud, if there is a voice and sound is on. An empty text just stops the voice."""


class Tasks(Protocol):
    """A task waits while its screen is covered, and ends when it closes.

    It is known by the class of action that it ends with, and replaces an earlier one of that class.
    """

    def send(self, action: Action) -> None:
        """To this screen, after the update in hand and before the paint."""

    def later(self, seconds: float, action: Action) -> None: ...

    def run(
        self,
        work: Generator[Action | None, None, T],
        done: Callable[[T], Action],
        *,
        lasting: bool = False,
    ) -> None:
        """Advance a generator in slices between taps. It may yield an action to show progress.

        `lasting` work goes on whatever becomes of its screen.
        """

    def cancel(self, *kinds: object) -> None: ...


class Files(Protocol):
    """The ways in and out for files, pictures and links."""

    def download(self, name: str, data: bytes, media_type: str = "application/json") -> None: ...

    def download_picture(self, name: str, svg: Html, width: int, height: int) -> None:
        """Save an `<svg>` as a PNG. The page's symbols, styles and fonts apply to it."""

    def pick(self, limit: int, done: Callable[[str, bytes], Action]) -> None:
        """Ask for a file and pass on its name and bytes. One over `limit` is refused unread."""

    def scan(self, found: Callable[[str], Action], failed: Action) -> None:
        """Read QR codes with the camera for as long as a `<video id="viewfinder">` is shown."""

    def print_page(self) -> None: ...

    def copy(self, text: Text, copied: Text) -> None:
        """`copied` is said if it worked."""

    def can_share(self) -> bool: ...

    def share(self, text: Text, url: str) -> None: ...

    def url(self, link: str) -> str:
        """The whole address of a "#..." link."""


class Environment(Protocol):
    def clock(self) -> float:
        """Seconds that only go forward."""

    def today(self) -> int: ...

    def day_of(self, seconds: int) -> int: ...

    def new_seed(self) -> int: ...

    def calm(self) -> bool:
        """Whether the player asked for reduced motion."""

    def languages(self) -> dict[str, str]:
        """Each language's own name, by its code."""

    def offline_ready(self) -> bool: ...

    def update_ready(self) -> bool: ...

    def forgets_after_a_week(self) -> bool: ...

    def in_another_app(self) -> bool: ...


class Effects(NamedTuple):
    nav: Navigation
    messages: Messages
    audio: Audio
    tasks: Tasks
    files: Files
    env: Environment
    profile: Profile


def open_route(route: Route, fx: Effects) -> Screen:
    """Opening only reads. Sounds, speech and tasks start on `Entered`."""
    module, _, function = route._screen.partition(":")
    screen: Screen = getattr(import_module(module), function)(route, fx)
    return screen
