"""All that is kept on this device, as screens reach it."""

from typing import TYPE_CHECKING

from carnival.core.setup import BOTS, COLOURS, LONGEST_NAME, Seat
from carnival.text import Text, msg
from carnival.web.device import Device
from carnival.web.storage.bin import Bin
from carnival.web.storage.items import ItemStore
from carnival.web.storage.players import Players
from carnival.web.storage.saved_games import SavedGames
from carnival.web.storage.store import UNFINISHED_IMPORT, Store

if TYPE_CHECKING:  # home has no need to load it
    from carnival.web.storage.transfer import Import

THEMES = ("system", "light", "dark")


class Settings:
    """What the player has chosen, and what the app has already told them."""

    def __init__(self, store: Store) -> None:
        self._items = ItemStore(store, "settings")
        self.load()

    def load(self) -> None:
        theme = self._items.get("theme")
        self.theme: str = theme if theme in THEMES else "system"
        self.language = str(self._items.get("language") or "")
        self.muted = self._items.get("muted") is True
        self.told_of_safari = self._items.get("told-of-safari") is True

    def change(self, key: str, value: object) -> None:
        self._items.put(key, value)
        self.load()

    def seats(self, family: str) -> tuple[Seat, ...]:
        """Who last sat down to "grand" or "clue"."""
        try:
            seats = tuple(Seat(*seat[:3]) for seat in self._items.get(f"seats-{family}", ()))
            usable = len({seat.colour for seat in seats}) == len(seats) and all(map(_usable, seats))
        except (TypeError, KeyError):
            return ()
        return seats if usable else ()


def _usable(seat: Seat) -> bool:
    named = isinstance(seat.name, str) and len(seat.name) <= LONGEST_NAME
    return named and seat.colour in COLOURS and seat.bot in ("", *BOTS)


class Profile:
    def __init__(self, device: Device) -> None:
        self.store = Store(device.storage)
        self.players = Players(self.store, device.system)
        self.games = SavedGames(self.store, device.system, self.players)
        self.bin = Bin(self.games, device.system)
        self.settings = Settings(self.store)
        self.last_import: Import | None = None  # until its report has been read
        self.persist = device.storage.persist
        self.now = device.system.now  # seconds since 1970

    def unfinished_import(self) -> Text:
        """What to say if an earlier page was closed or reloaded in the middle of one."""
        if (name := self.store.get(UNFINISHED_IMPORT)) is None:
            return ""
        return msg("The import of {name} was cut short. Import it again to go on.", name=name)

    def items(self, name: str, version: int = 1) -> ItemStore:
        """A screen's own stored data, which export and import cover."""
        return ItemStore(self.store, name, version)
