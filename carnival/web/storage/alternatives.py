"""Imported items that differ from this device's own. Each is kept, and can be swapped in."""

from carnival.formats.exports import Item
from carnival.web.storage.items import FOLDER, ItemStore, item_text, read_item
from carnival.web.storage.saved_games import id_for
from carnival.web.storage.store import Store

NAME = "alternatives"


def _stored_as(key: str, text: str) -> dict[str, str]:
    return {f"{FOLDER}{NAME}/{id_for(key + text)}": item_text(1, [key, text])}


def alternative(item: Item) -> dict[str, str]:
    """The key and text that keep this item beside the device's own."""
    return _stored_as(item.key, item_text(item.version, item.value))


def alternatives(store: Store) -> dict[str, dict[str, tuple[str, str]]]:
    """For each kind of item, and by where each alternative is stored: its item's key and text."""
    kept, names = ItemStore(store, NAME), store.names(f"{FOLDER}{NAME}/")
    found: dict[str, dict[str, tuple[str, str]]] = {}
    for name in names:
        match kept.get(name):
            case [str(key), str(text)] if read_item(text)[0]:
                found.setdefault(key.partition("/")[0], {})[f"{FOLDER}{NAME}/{name}"] = key, text
    return found


def swap(store: Store, kind: str) -> bool:
    """The alternatives take the items' places, and the items theirs. False if there is no room."""
    written: dict[str, str] = {}
    removed = []
    for place, (key, text) in alternatives(store).get(kind, {}).items():
        if FOLDER + key not in written:
            ours = store.get(FOLDER + key)
            written |= {FOLDER + key: text} | (_stored_as(key, ours) if ours else {})
            removed.append(place)
    return store.exchange(written, removed)
