"""A screen's own small store: JSON values by key, each marked with the shelf's version."""

import json
from typing import Any

from carnival.web.storage.store import Store

FOLDER = "shelf/"


def read_item(text: str | None) -> tuple[int, Any]:
    """The version and value of a stored item. A missing or damaged one has version 0."""
    try:
        item = json.loads(text or "")
        return (item["version"], item["value"]) if type(item["version"]) is int else (0, None)
    except (ValueError, TypeError, KeyError, RecursionError):
        return 0, None


def item_text(version: int, value: Any) -> str:
    return json.dumps({"version": version, "value": value}, separators=(",", ":"))


class Shelf:
    """Items of a later version are neither seen nor changed.

    Values may have come from an imported file, so check their shape before use.
    """

    def __init__(self, store: Store, name: str, version: int = 1) -> None:
        self._store = store
        self._folder = f"{FOLDER}{name}/"
        self._version = version

    def keys(self) -> list[str]:
        return [key for key in self._store.names(self._folder) if self.get(key) is not None]

    def get(self, key: str, default: Any = None) -> Any:
        version, value = self._item(key)
        return value if 0 < version <= self._version else default

    def put(self, key: str, value: Any) -> None:
        if self._item(key)[0] <= self._version:
            self._store.put(self._folder + key, item_text(self._version, value))

    def remove(self, key: str) -> None:
        if self._item(key)[0] <= self._version:
            self._store.remove(self._folder + key)

    def _item(self, key: str) -> tuple[int, Any]:
        return read_item(self._store.get(self._folder + key))
