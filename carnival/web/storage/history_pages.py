"""Older finished games, compressed some dozens to a page.

A page's key tells its newest game's time and its count, so a list reads only the pages that it
shows. The key also holds a checksum: a page is never changed, only replaced, and two tabs that
write at once can double a game but not lose one.
"""

import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from carnival.web.storage.store import Store

FOLDER = "history/"
VERSION = "1/"
HEADING = "carnival-history/1 "
PAGE = 64
_LARGEST = 32 << 20


class Entry(NamedTuple):
    updated: int
    id: str
    text: str  # a save with its moves packed


def page_item(entries: Collection[Entry]) -> tuple[str, str]:
    """A page's key and text."""
    lines = (f"{entry.updated} {entry.id} {entry.text}" for entry in sorted(entries, reverse=True))
    data = zlib.compress("\n".join(lines).encode(), 9)
    # Browsers count two bytes for each character, so each holds two base64 digits.
    text = HEADING + b2a_base64(data, newline=False).decode("utf-16-be")
    return f"{FOLDER}{VERSION}{max(entries).updated:012}-{len(entries)}-{zlib.crc32(data):x}", text


def read_page(text: str) -> dict[str, Entry]:
    """By id. Empty if the page is damaged."""
    try:
        inflater = zlib.decompressobj()
        data = a2b_base64(text.removeprefix(HEADING).encode("utf-16-be"))
        lines = inflater.decompress(data, _LARGEST).decode().split("\n")
        rows = [line.split(" ", 2) for line in lines]
        entries = {game_id: Entry(int(time), game_id, save) for time, game_id, save in rows}
    except (ValueError, zlib.error):
        return {}
    return entries if inflater.eof else {}


def _facts(key: str) -> tuple[int, int]:
    """The time of the page's newest game, and how many it holds."""
    time, count, *_ = key.rpartition("/")[2].split("-") + [""]
    return (int(time), int(count)) if (time + count).isdecimal() and time and count else (0, 0)


class HistoryPages:
    def __init__(self, store: Store, damaged: Callable[[str], None]) -> None:
        self._store, self._damaged = store, damaged
        self._read: dict[str, dict[str, Entry]] = {}

    def keys(self) -> list[str]:
        """Newest first."""
        return [FOLDER + VERSION + name for name in reversed(self._store.names(FOLDER + VERSION))]

    def newer(self) -> list[str]:
        return [FOLDER + name for name in self._store.names(FOLDER) if not name.startswith(VERSION)]

    def count(self) -> int:
        return sum(_facts(key)[1] for key in self.keys())

    def page(self, key: str) -> dict[str, Entry]:
        if key not in self._read:
            if not (entries := read_page(self._store.get(key) or "")):
                self._damaged(key)
                return {}
            self._read[key] = entries
        return self._read[key]

    def pages(self) -> Iterator[dict[str, Entry]]:
        return map(self.page, self.keys())

    def get(self, game_id: str) -> Entry | None:
        return next((page[game_id] for page in self.pages() if game_id in page), None)

    def newest(self, most: int, others: list[Entry]) -> list[Entry]:
        """The latest games among the pages and `others`, which win where a game is in both."""
        found, seen = sorted(others, reverse=True), {entry.id for entry in others}
        for key in self.keys():
            if len(found) >= most and found[most - 1].updated >= _facts(key)[0]:
                break
            found += [entry for entry in self.page(key).values() if entry.id not in seen]
            seen.update(self.page(key))
            if len(found) >= most:
                found.sort(reverse=True)
        return sorted(found, reverse=True)[:most]

    def changes(
        self,
        added: Mapping[str, Entry],
        dropped: Collection[str] = (),
        beside: Collection[str] = (),
    ) -> tuple[dict[str, str], list[str]]:
        """The keys to write and to remove. Games join any of `beside`, or a page with room."""
        pages, gone = {key: self.page(key) for key in self.keys()}, {*added, *dropped}
        changed = {
            key: [entry for entry in page.values() if entry.id not in gone]
            for key, page in pages.items()
            if not gone.isdisjoint(page)
        }
        if added:
            homes = [key for key, page in pages.items() if any(near in page for near in beside)]
            homes += [key for key, page in pages.items() if 0 < len(page) <= PAGE - len(added)]
            home = homes[0] if homes else ""
            kept = changed.get(home, pages.get(home, {}).values())
            changed[home] = [*kept, *added.values()]
        written = dict(page_item(entries) for entries in changed.values() if entries)
        return written, [key for key in changed if key]
