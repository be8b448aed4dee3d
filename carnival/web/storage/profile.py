"""All that is kept on this device, as screens reach it."""

from carnival.web.device import Device
from carnival.web.storage.library import Library
from carnival.web.storage.players import Players
from carnival.web.storage.settings import Settings
from carnival.web.storage.shelf import Shelf
from carnival.web.storage.store import Store


class Profile:
    def __init__(self, device: Device) -> None:
        self.store = Store(device.storage)
        self.library = Library(self.store, device.system)
        self.settings = Settings(self.store)
        self.players = Players(self.store)
        self.persist = device.storage.persist

    def shelf(self, name: str, version: int = 1) -> Shelf:
        """A screen's own stored data, which export and import cover."""
        return Shelf(self.store, name, version)
