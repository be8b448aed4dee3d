"""The one bin: deleted games and items, and what an import brought that differs from ours.

It is stored, and lasts until its room is needed. No export holds it.
"""

import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from carnival.core.errors import BadFile
from carnival.formats.jsonfile import loads
from carnival.text import msg
from carnival.web.device import System
from carnival.web.storage.items import FOLDER, ItemStore, read_item
from carnival.web.storage.saved_games import DAMAGED, SavedGames, id_for
from carnival.web.storage.store import BIN

GAME, DAMAGED_SAVE = "game", "damaged"  # any other kind is the name of its items
_VERSION = "1/"
_ALTERNATIVES = "alternatives"  # where earlier releases kept what an import differed in


class Binned(NamedTuple):
    kind: str
    texts: dict[str, str]  # by the game's id, or else by their keys in the store
    label: str = ""  # an item's own name
    differing: bool = False  # whether the device has another version in use
    beside: str = ""  # a game on the page that it was on, where it needs no more room than it had
    time: int = 0

    @property
    def name(self) -> str:
        return id_for(json.dumps(self.texts, sort_keys=True))

    @property
    def stored_as(self) -> dict[str, str]:
        text = json.dumps(self._asdict(), separators=(",", ":"))
        return {f"{BIN}{_VERSION}{self.time:012}-{self.name}": text}


def _read(text: str | None) -> Binned | None:
    try:
        found = Binned(**loads(text or ""))
        "".join([found.kind, found.label, found.beside, *found.texts.values()]).encode()
        return found if found.texts and type(found.time) is int else None
    except (ValueError, TypeError, AttributeError):
        return None


class Bin:
    def __init__(self, games: SavedGames, system: System) -> None:
        self._games, self._store, self._now = games, games.store, system.now
        self._recent: dict[str, Binned] = {}  # so that Undo works even where there was no room
        self._forgotten: set[str] = set()

    def listed(self) -> list[Binned]:
        """The latest first."""
        self._gather_alternatives()
        found = {name: gone for name, gone in self._recent.items() if name not in self._forgotten}
        found |= {gone.name: gone for key in self._keys() if (gone := _read(self._store.get(key)))}
        return sorted(found.values(), key=lambda gone: gone.time)[::-1]

    def get(self, name: str) -> Binned | None:
        stored = (_read(self._store.get(key)) for key in self._keys(name))
        return next(stored, None) or self._recent.get(name)

    def delete_game(self, game_id: str) -> str:
        """Each way of deleting gives the name by which the thing comes back."""
        games = self._games
        if (text := games.text(game_id)) is None:
            return ""
        page = next((page for page in games.history.pages() if game_id in page), {})
        beside = next((other for other in page if other != game_id), "")
        written, removed = games.history.changes({}, [game_id])
        gone = Binned(GAME, {game_id: text}, beside=beside)
        return self._put(gone, written, [*removed, *games.keys_of(game_id)])

    def delete_damaged(self, key: str) -> str:
        text = self._store.get(key) if key.startswith(DAMAGED) else None
        return "" if text is None else self._put(Binned(DAMAGED_SAVE, {key: text}), {}, [key])

    def delete_item(self, kind: str, key: str, label: str = "") -> str:
        text = self._store.get(place := f"{FOLDER}{kind}/{key}")
        return "" if text is None else self._put(Binned(kind, {place: text}, label), {}, [place])

    def differing(self, kind: str, texts: Mapping[str, str]) -> dict[str, str]:
        """What to write, to keep these versions of items that the device has others of."""
        kept = Binned(kind, dict(texts), differing=True, time=self._now())
        return {} if self._keys(kept.name) else kept.stored_as

    def take_out(
        self, name: str, written: Mapping[str, str], removed: Collection[str] = ()
    ) -> bool:
        """In the step that writes it back. False, with nothing changed, if there is no room."""
        if done := self._store.exchange(written, [*removed, *self._keys(name)]):
            self._recent.pop(name, None)
        return done

    def forget(self, name: str) -> None:
        """For good, once the page is closed."""
        if gone := self.get(name):
            self._recent[name] = gone
            self._forgotten.add(name)
        self._store.exchange({}, self._keys(name))

    def _keys(self, name: str = "") -> list[str]:
        folder = BIN + _VERSION
        return [folder + key for key in self._store.names(folder) if key.endswith(name)]

    def _put(self, gone: Binned, written: dict[str, str], removed: list[str]) -> str:
        gone, exchange = gone._replace(time=self._now()), self._store.exchange
        removed = [*removed, *self._keys(gone.name)]
        if not (exchange(written | gone.stored_as, removed) or exchange(written, removed)):
            raise BadFile(msg("Storage is too full to do that. Delete another game first."))
        self._recent[gone.name] = gone
        self._forgotten.discard(gone.name)
        return gone.name

    def _gather_alternatives(self) -> None:
        old = ItemStore(self._store, _ALTERNATIVES)
        for name in old.keys():  # noqa: SIM118
            match old.get(name):
                case [str(key), str(text)] if read_item(text)[0]:
                    written = self.differing(key.partition("/")[0], {FOLDER + key: text})
                    self._store.exchange(written, [f"{FOLDER}{_ALTERNATIVES}/{name}"])
