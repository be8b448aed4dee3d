"""What a screen is, and what it may ask of the app round it.

The app paints `view()` again after every act, edit, drag, key, timer and finished task, patching
the page in place. Give an `id` to anything that moves or animates, so that it keeps its element.

| In markup | Does |
|---|---|
| `data-act="verb argument"` | A tap, Enter or Space calls `on_verb(argument)`, with "_" for "-" |
| `data-field="name"` | Typing or choosing calls `edit(name, value)` |
| `data-enter="verb argument"` | Enter in that field sends the act |
| `data-drag` | A drag may start on a `data-spot` in or at this element |
| `data-spot="c4"` | Something a drag can cross |
| `data-grid` | Arrow keys move among its `[tabindex]` elements, as they lie on the screen |
| `data-autofocus` | Takes the focus when the focused element has gone; else `data-forward` does |

Verbs that work everywhere: `back`, `home`, `close` (the dialog), `open NAME ARGUMENT` and
`say TEXT` (a toast, for telling why a tap does nothing).
"""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from carnival.core.setup import Setup

if TYPE_CHECKING:
    from carnival.web.storage.shelf import Shelf
    from carnival.web.storage.summary import Summary

T = TypeVar("T")

# `open NAME ARGUMENT` imports the module and shows its `open_screen(host, argument) -> Screen`.
SCREENS = {
    "setup": "carnival.web.screens.setup",
    "daily": "carnival.web.screens.daily",
    "games": "carnival.web.screens.history",
    "statistics": "carnival.web.screens.statistics",
    "settings": "carnival.web.screens.settings",
    "campaign": "carnival.games.grand.ui.campaign.tour",
    "reference": "carnival.games.grand.ui.reference.pages",
    "lessons": "carnival.games.grand.ui.lessons.listing",
    "clue-lesson": "carnival.games.clue.ui.lesson",
    "clue-rules": "carnival.games.clue.ui.rules",
    "pad": "carnival.games.grand.ui.pad",  # the argument is empty, or a position link
    "packs": "carnival.games.grand.ui.packs",
}


class Drag(NamedTuple):
    """A finger that has left the spot where it landed; one that stays there is a tap.

    "move" comes for each new spot, then exactly one "end" or "cancel". A cancelled touch, a second
    finger, a turned tablet and a lift outside every spot all cancel: put back what "move" changed.
    """

    phase: str
    path: tuple[str, ...]  # every spot crossed, in order, the first being where it began


class Task(Protocol):
    def cancel(self) -> None: ...


class Host(Protocol):
    """The app, as screens see it."""

    def open(self, name: str, argument: str = "") -> None:
        """Show one of `SCREENS` over the current screen."""

    def push(self, screen: "Screen") -> None: ...

    def replace(self, screen: "Screen") -> None: ...

    def back(self) -> None: ...

    def home(self) -> None: ...

    def set_up(self, setup: Setup, notes: dict[str, str] | None = None) -> None:
        """Show the set-up screen, filled in. With no seats, it offers the last ones used."""

    def start(self, setup: Setup, notes: dict[str, str] | None = None) -> None:
        """Save a new game and sit down to it. `notes` are kept with the save, not in its record.

        With `notes["from"]` naming one of `SCREENS`, the result offers a way back there, and that
        module's `game_finished(host, match, notes)`, if it has one, is called once.
        """

    def new_seed(self) -> int: ...

    def open_dialog(self, view: Callable[[], str]) -> None:
        """Keep painting a `markup.dialog` over the screen, whose acts go to the screen as usual."""

    def close_dialog(self) -> None: ...

    def toast(self, text: str, label: str = "", action: Callable[[], None] | None = None) -> None:
        """Show and announce a passing message, perhaps with one button."""

    def announce(self, text: str) -> None:
        """Tell a screen reader."""

    def sound(self, name: str) -> None:
        """One of tap, place, step, ticket, good, wrong, turn, roll, card, drum and fanfare."""

    def can_speak(self) -> bool:
        """Whether there is an on-device voice."""

    def speak(self, text: str) -> None:
        """Say it aloud, if there is a voice and sound is on. An empty text just stops the voice."""

    def calm(self) -> bool:
        """Whether the player asked for reduced motion."""

    def later(self, seconds: float, callback: Callable[[], None]) -> Task:
        """Timers and tasks wait while their screen is covered, and end when it closes."""

    def run(self, work: Generator[None, None, T], done: Callable[[T], None]) -> Task:
        """Advance a generator in slices between taps, then pass on what it returns."""

    def shelf(self, name: str, version: int = 1) -> "Shelf":
        """A screen's own stored data, which export and import cover."""

    def history(self) -> "list[Summary]":
        """Finished games, newest first."""

    def share(self, title: str, link: str, text: str = "") -> None:
        """Offer a "#..." link by the share sheet, by copying and as a QR code."""

    def download(self, name: str, data: bytes, media_type: str = "application/json") -> None: ...

    def download_picture(self, name: str, svg: str, width: int, height: int) -> None:
        """Save an `<svg>` as a PNG. The page's symbols, styles and fonts apply to it."""

    def pick_file(self, limit: int, done: Callable[[str, bytes], None]) -> None:
        """Ask for a file and pass on its name and bytes. One over `limit` is refused unread."""

    def print_page(self) -> None: ...


class Panel:
    """Part of a screen. A `CarnivalError` from any handler becomes a toast.

    Constructors only set fields. Sounds, speech and tasks start in `enter`.
    """

    def __init__(self, host: Host) -> None:
        self.host = host

    def view(self) -> str:
        raise NotImplementedError

    def inner(self) -> "Panel | None":
        """A panel within this one, which gets the first turn at every event."""
        return None

    def act(self, verb: str, argument: str) -> bool:
        """Handle a `data-act`, and say whether it was ours."""
        if (inner := self.inner()) and inner.act(verb, argument):
            return True
        handler: Callable[[str], Any] | None = getattr(self, "on_" + verb.replace("-", "_"), None)
        if handler:
            handler(argument)
        return handler is not None

    def edit(self, name: str, value: str) -> None:
        if inner := self.inner():
            inner.edit(name, value)

    def drag(self, drag: Drag) -> None:
        if inner := self.inner():
            inner.drag(drag)

    def key(self, key: str) -> bool:
        """Handle a `KeyboardEvent.key` from outside fields and dialogs. True if it was ours."""
        inner = self.inner()
        return bool(inner and inner.key(key))

    def step_back(self) -> bool:
        """Back or Escape was pressed. Return True to stay, having dropped a choice or the like."""
        inner = self.inner()
        return bool(inner and inner.step_back())

    def enter(self) -> None:
        """The screen has come to the front, for the first time or again."""
        if inner := self.inner():
            inner.enter()

    def conceal(self) -> None:
        """The tab was hidden or another screen came in front: cover any secret."""
        if inner := self.inner():
            inner.conceal()


class Screen(Panel):
    """Fills `<main>`, and has exactly one `<h1>`."""

    name = "page"  # for <main data-screen>
    title = ""  # for the tab
    route = ""  # "NAME ARGUMENT" to open again after a reload; empty goes home
    awake = False  # keeps the display on

    def settle(self) -> None:
        """Called before each paint: start whatever is now due."""

    def refresh(self) -> None:
        """Another tab changed the storage."""

    def move_count(self) -> int | None:
        """For `<main data-moves>`."""
        return None

    def picture(self) -> str:
        """Markup to store and show while the next visit loads. Never a secret."""
        return ""
