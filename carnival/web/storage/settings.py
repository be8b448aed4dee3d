"""What the player has chosen, and what the app has already told them."""

from carnival.core.setup import BOTS, COLOURS, LONGEST_NAME, Seat
from carnival.web.storage.items import ItemStore
from carnival.web.storage.store import Store

THEMES = ("system", "light", "dark")


class Settings:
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
