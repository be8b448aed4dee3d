"""What each game draws for itself: four modules of its `ui`, found through the registry."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, Self, cast

from carnival import registry
from carnival.core.match import Match
from carnival.core.setup import Setup
from carnival.formats.notes import Notes
from carnival.text import Text
from carnival.web.carrying import Aim, Lift
from carnival.web.html import Child, Html
from carnival.web.play.ending import Way
from carnival.web.play.situation import Situation
from carnival.web.runtime.screen import Effects, Panel
from carnival.web.storage.items import ItemKind
from carnival.web.storage.summary import Summary
from carnival.web.values import Action, Route


class Items(Protocol):
    def get(self, key: str, /) -> Any: ...

    def keys(self) -> Collection[str]: ...


class Visit(NamedTuple):
    """What home knows of whoever has come. The defaults are a newcomer's."""

    seasoned: bool = False
    today: int = 0  # 0 before Python runs, when the date is not known
    stored: Callable[..., Items] = lambda *_: {}  # as `Profile.items`
    playing: Sequence[Summary] = ()


def visit_of(fx: Effects) -> Visit:
    games = fx.profile.games
    playing = games.playing()
    seasoned = any(game.people for game in playing) or games.finished_count() > 0
    return Visit(seasoned, fx.env.today(), fx.profile.items, playing)


class Sideshow(NamedTuple):
    """A way on from home's More. The lowest rank comes first, and is what a newcomer is led to."""

    rank: int
    icon: str
    name: Text
    line: Text
    action: Action


class Poster(NamedTuple):
    """A picture on home that is a button."""

    kind: str
    picture: Html
    name: Text
    line: Child
    route: Route
    done: bool = False


class Origin(NamedTuple):
    """A screen that starts games, and that their results lead back to."""

    label: Text
    route: Route
    # Given each finished game, perhaps more than once.
    record: Callable[[Effects, Match, Notes], None] | None = None
    rematches: bool = False  # whether the next game from its result comes from here too
    tag: Text = ""  # what lists call such a game


class Earned(Protocol):
    """A solo title."""

    @property
    def words(self) -> Text: ...

    @property
    def merit(self) -> tuple[int, ...]: ...


class Records(NamedTuple):
    """What import, Your games and the statistics ask of a game."""

    item_kinds: Mapping[str, ItemKind] = {}  # by the name given to `Profile.items`
    title: Callable[[Summary], Earned | None] = lambda _: None
    medals: Callable[[Visit], Sequence[tuple[int, Text]]] = lambda _: ()
    verdict: Callable[[Summary], Text] = lambda _: ""  # in place of the totals, as for a team


class FrontUi(Protocol):
    """`ui/front.py`. Home loads it, so it imports no rules until one of these needs them."""

    def posters(self, visit: Visit) -> Sequence[Poster]:
        """The game's own, and then any smaller ones."""

    def sideshows(self, visit: Visit) -> Sequence[Sideshow]: ...

    def help_route(self, setup: Setup) -> Route:
        """How to play, from a game's menu."""

    def link_route(self, kind: str, link: str) -> Route | None:
        """Where a link of a kind that is this game's own leads."""

    def deal_notes(self, setup: Setup, visit: Visit) -> Notes:
        """The notes that a deal gets however the player came to it."""

    def origin(self, notes: Notes) -> Origin | None:
        """What `notes.origin` names."""

    def records(self) -> Records: ...


class SetupOptions(Protocol):
    """A game's half of the set-up screen. Each `setup` has the seats and the seed as they stand."""

    @property
    def work(self) -> Any:
        """What `open_options` needs to show these choices again."""

    @property
    def notes(self) -> Notes:
        """To keep with the save, though no part of its record."""

    def seat_range(self) -> tuple[int, int]:
        """The fewest and most seats for the options as they stand. Bots fill any shortfall."""

    def applied(self, setup: Setup) -> Setup:
        """With the chosen game, options and edition."""

    def view(self, setup: Setup) -> Html:
        """A few cards beside the seats."""

    def for_seats(self, setup: Setup) -> Child:
        """Cards to stand under the seats."""

    def tools(self) -> Child:
        """Buttons to stand beside the title."""

    def update(self, action: Action, setup: Setup, fx: Effects, /) -> Self | None: ...


class SetupUi(Protocol):
    """`ui/setup.py`."""

    def open_options(self, setup: Setup, notes: Notes, work: Any, fx: Effects) -> SetupOptions: ...


class Table(Protocol):
    """The whole play screen, with its `<h1>` and `situation.menu_button()`.

    It changes the game by sending the actions of `situation`, and is then told by `changed`.
    """

    @property
    def work(self) -> Any:
        """What is unconfirmed, for `open_table` after a reload. None if nothing is."""

    def view(self, now: Situation) -> Html: ...

    def update(self, action: Action, now: Situation, fx: Effects, /) -> Self | None: ...

    def changed(self, before: Match, now: Situation, fx: Effects) -> Self:
        """The match moved on (a person's moves, or one of a bot's) or back: drop any draft."""

    def narrate(self, before: Match, now: Situation) -> Text:
        """What has just been played, for screen readers. Never a secret."""

    def pause(self, before: Match, now: Situation, calm: bool) -> float:
        """Seconds to leave what was just played on show, before a bot's move or the result."""

    def holding(self, now: Situation) -> bool:
        """While True, bots and the result wait, as for a person to finish looking at a card."""

    def keys(self, now: Situation) -> Mapping[str, Action]:
        """As `Page.keys`."""

    def back(self, now: Situation) -> Action | None:
        """As `Page.back`."""

    def aim(self, lift: Lift, now: Situation, /) -> Aim | None:
        """As `Page.aim`."""

    def menu_items(self, now: Situation) -> Child:
        """Buttons to add to the game's menu, whose actions come to `update`."""

    def picture(self, now: Situation) -> Html:
        """As `Page.picture`."""


class PlayUi(Protocol):
    """`ui/play/table.py`."""

    def open_table(self, now: Situation, work: Any, fx: Effects) -> Table: ...

    def can_stop(self, state: Any) -> bool:
        """Whether undo may stop at this state. False in mid-turn makes it take back whole turns."""


class Outcome(Panel, Protocol):
    """A finished game. `view` is the body of the result, under the frame's `<h1>` and totals."""

    @property
    def work(self) -> Any: ...

    def headline(self) -> Text:
        """For a game with no opponent to have beaten."""

    def facts(self) -> Sequence[Text]:
        """To follow the game's title and level."""

    def ways(self) -> Sequence[Way]:
        """What this game adds to the things to do next. Their actions come to `update`."""

    def stops(self) -> Sequence[int]:
        """The move counts that stepping through the game visits, from 0 to the last."""

    def line_name(self, line: str) -> Text: ...

    def still(self, count: int) -> Html:
        """A read-only view after `count` moves, saying what was just played. It fills its box."""

    def portrait(self, match: Match, seat: int) -> Html:
        """One seat's final board in this match or the rival's, to stand side by side."""


class ResultUi(Protocol):
    """`ui/result/outcome.py`. `rival` is the finished game of whoever sent this deal."""

    def open_outcome(self, match: Match, rival: Match | None, work: Any) -> Outcome: ...


def front_ui(game_id: str) -> FrontUi:
    return cast("FrontUi", registry.part(game_id, "ui.front", FrontUi))


def fronts() -> list[FrontUi]:
    """One for each game, however many variants it has."""
    return list(dict.fromkeys(map(front_ui, registry.GAMES)))


def setup_ui(game_id: str) -> SetupUi:
    return cast("SetupUi", registry.part(game_id, "ui.setup", SetupUi))


def play_ui(game_id: str) -> PlayUi:
    return cast("PlayUi", registry.part(game_id, "ui.play.table", PlayUi))


def result_ui(game_id: str) -> ResultUi:
    return cast("ResultUi", registry.part(game_id, "ui.result.outcome", ResultUi))
