"""All that is kept on this device, as screens reach it."""

from typing import TYPE_CHECKING

from carnival.text import Text, msg
from carnival.web.device import Device
from carnival.web.storage.bin import Bin
from carnival.web.storage.items import ItemStore
from carnival.web.storage.players import Players
from carnival.web.storage.saved_games import SavedGames
from carnival.web.storage.settings import Settings
from carnival.web.storage.store import UNFINISHED_IMPORT, Store

if TYPE_CHECKING:  # home has no need to load it
    from carnival.web.storage.transfer import Import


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
