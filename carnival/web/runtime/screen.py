"""What a screen is: an immutable model, `view` and `update`; and what it may ask of the app.

A model is a `NamedTuple`. `view` is pure. `update` returns the next model, or None for an action
that is not its own, and asks for anything else through `Effects`. A `CarnivalError` that it raises
becomes a toast. A screen holds its panels as fields, and offers them what it does not take itself.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import NamedTuple, Protocol, Self

from carnival.text import Text
from carnival.web.carrying import Aim, Lift
from carnival.web.html import Html
from carnival.web.runtime.chrome import Toaster
from carnival.web.runtime.scheduler import Tasks
from carnival.web.runtime.services import DeviceAudio, DeviceEnvironment, DeviceFiles
from carnival.web.storage.profile import Profile
from carnival.web.values import Action, Route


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


class Effects(NamedTuple):
    nav: Navigation
    messages: Toaster
    audio: DeviceAudio
    tasks: Tasks
    files: DeviceFiles
    env: DeviceEnvironment
    profile: Profile


def open_route(route: Route, fx: Effects) -> Screen:
    """Opening only reads. Sounds, speech and tasks start on `Entered`."""
    module, _, function = route._screen.partition(":")
    screen: Screen = getattr(import_module(module), function)(route, fx)
    return screen
