"""A screen's own small store: JSON values by key, each marked with the version of its shape."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from carnival.formats.jsonfile import loads
from carnival.text import Text
from carnival.web.storage.store import Store

FOLDER = "shelf/"


class ItemKind(NamedTuple):
    """What import knows of the items under one name."""

    label: Text
    # Given a key, our value and a file's other one: the values to store, by key. None keeps the
    # file's as an alternative. Merging the same value twice must add nothing more.
    merge: Callable[[str, Any, Any], dict[str, Any] | None] = lambda *_: None


def read_item(text: str | None) -> tuple[int, Any]:
    """The version and value of a stored item. A missing or damaged one has version 0."""
    try:
        item = loads(text) if text else {}
        return (item["version"], item["value"]) if type(item["version"]) is int else (0, None)
    except (ValueError, TypeError, KeyError):
        return 0, None


def item_text(version: int, value: Any) -> str:
    return json.dumps({"version": version, "value": value}, separators=(",", ":"))


class ItemStore:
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

    def put(self, key: str, value: Any) -> bool:
        """True only if it will be there after a reload."""
        ours = self._item(key)[0] <= self._version
        return ours and self._store.put(self._folder + key, item_text(self._version, value))

    def remove(self, key: str) -> None:
        if self._item(key)[0] <= self._version:
            self._store.remove(self._folder + key)

    def _item(self, key: str) -> tuple[int, Any]:
        return read_item(self._store.get(self._folder + key))
