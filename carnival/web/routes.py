"""The places that belong to no game. A game's own are in its `ui/routes.py`."""

from typing import Any

from carnival.core.match import Record
from carnival.core.setup import Setup
from carnival.formats.notes import Notes
from carnival.web.values import Route


class Front(Route):
    _screen = "carnival.web.screens.home:open_home"


class NewGame(Route):
    """With no seats in `setup`, set-up offers the last ones used."""

    _screen = "carnival.web.screens.setup.screen:open_setup"
    game: str
    setup: Setup | None = None
    notes: Notes = Notes()
    seed: int | None = None  # once set, `setup` is taken as it stands
    work: Any = None  # the game's own choices so far
    race: bool = False  # whether it deals for everyone's phones, and not for this device


class Game(Route):
    """A saved game: its table, or once it is over its result."""

    _screen = "carnival.web.screens.play:open_game"
    id: str
    moves: int = 0  # the length of the record that `work` follows
    work: Any = None


class ByLink(Game):
    """Where `Game` leads when some of its seats play on other devices."""

    _screen = "carnival.web.screens.by_link.screen:open_linked"


class SavedResult(Route):
    _screen = "carnival.web.screens.result:open_saved_result"
    id: str
    comparing: bool = True
    work: Any = None
    just_ended: bool = False


class Result(Route):
    """A finished game that is not one of this device's saves."""

    _screen = "carnival.web.screens.result:open_result"
    record: Record
    rival: Record | None = None
    comparing: bool = True
    work: Any = None


class Steps(Route):
    _screen = "carnival.web.screens.steps:open_steps"
    record: Record
    place: int = 0


class Link(Route):
    """Wherever a link or code leads, or what is wrong with it."""

    _screen = "carnival.web.screens.friends.links:open_link"
    text: str


class Invitation(Route):
    _screen = "carnival.web.screens.friends.invitation:open_invitation"
    link: str


class Bundle(Route):
    _screen = "carnival.web.screens.friends.bundle:open_bundle"
    text: str  # with several links in it


class League(Route):
    """A stored league by its key, or the one that a result or league link belongs to."""

    _screen = "carnival.web.screens.friends.league.screen:open_league"
    key: str = ""
    link: str = ""
    mine: bool = False  # whether `link` is of one game, played on this device


class Race(Route):
    _screen = "carnival.web.screens.friends.league.screen:open_race"
    link: str  # a challenge


class Leagues(Route):
    _screen = "carnival.web.screens.friends.league.listing:open_leagues"


class Games(Route):
    _screen = "carnival.web.screens.history.listing:open_history"
    playing: int = 0  # rows asked for beyond the first
    finished: int = 0


class Statistics(Route):
    _screen = "carnival.web.screens.history.statistics:open_statistics"


class Settings(Route):
    _screen = "carnival.web.screens.settings:open_settings"


class Trouble(Route):
    _screen = "carnival.web.screens.trouble:open_trouble"
    details: str
    game_id: str = ""
