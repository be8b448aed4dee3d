"""The people who play on this device."""

from carnival.core.names import clean_name, is_stock, name_key
from carnival.web.storage.items import ItemStore
from carnival.web.storage.store import Store

MOST = 24


def distinct(*names: object) -> list[str]:
    """Each real name once, in its first spelling."""
    found: dict[str, str] = {}
    for name in (clean_name(name) for name in names if isinstance(name, str)):
        if name and not is_stock(name):
            found.setdefault(name_key(name), name)
    return list(found.values())[:MOST]


class Players:
    def __init__(self, store: Store) -> None:
        self._items = ItemStore(store, "settings")

    @property
    def me(self) -> str:
        """Whose device this is, or nothing if they have not said."""
        return "".join(distinct(self._items.get("name")))

    @property
    def names(self) -> list[str]:
        """`me`, and then whoever played last."""
        return distinct(self.me, *self._others())

    def set_me(self, name: str) -> None:
        """May be called for each letter typed."""
        if (name := "".join(distinct(name))) != self.me:
            self._items.put("name", name)

    def remember(self, *names: str) -> None:
        if (known := distinct(*names, *self._others())) != self._others():
            self._items.put("players", known)

    def forget(self, name: str) -> None:
        self._items.put("players", [n for n in self._others() if name_key(n) != name_key(name)])

    def _others(self) -> list[str]:
        names = self._items.get("players")
        return distinct(*names) if isinstance(names, list) else []
