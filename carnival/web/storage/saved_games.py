"""Every saved game: those in progress, the latest finished ones, and pages of older ones."""

from collections.abc import Iterable, Iterator

from carnival.core.chance import Stream
from carnival.core.errors import BadFile, NewerVersion
from carnival.core.identity import identity_from, identity_of
from carnival.web.device import System
from carnival.web.storage.history_pages import Entry, HistoryPages
from carnival.web.storage.players import Players
from carnival.web.storage.store import Store
from carnival.web.storage.summary import DAMAGED_SAVE, Summary, read_summary

PLAYING = "playing/"
FINISHED = "finished/"
DAMAGED = "damaged/"
UNPAGED = 20  # the latest finished games keep a key each


def id_for(text: str) -> str:
    """An id that depends only on the text, so that adding the same thing twice adds it once."""
    return f"{Stream(0, ascii(text)).next64() >> 16:012x}"


class SavedGames:
    def __init__(self, store: Store, system: System, players: Players) -> None:
        self.store = store
        self.system = system
        self.players = players
        self.history = HistoryPages(store, self.set_aside)
        self._summaries: dict[str, tuple[int, Summary]] = {}

    def new_id(self) -> str:
        return identity_from(self.system.entropy())

    def key(self, game_id: str) -> str:
        """Where a game is. A page killed in its last move may leave both, and then the end wins."""
        return (PLAYING if self.store.get(FINISHED + game_id) is None else FINISHED) + game_id

    def keys_of(self, game_id: str) -> tuple[str, ...]:
        return PLAYING + game_id, FINISHED + game_id

    def text(self, game_id: str) -> str | None:
        text = self.store.get(self.key(game_id))
        return entry.text if text is None and (entry := self.history.get(game_id)) else text

    def lines(self) -> dict[str, list[str]]:
        """The ids under which each identity is kept."""
        ids = {*self.store.names(PLAYING), *self.store.names(FINISHED)}
        found: dict[str, list[str]] = {}
        for game_id in sorted(ids.union(*self.history.pages())):
            found.setdefault(identity_of(game_id), []).append(game_id)
        return found

    def in_progress(self, game_id: str) -> bool:
        key = self.key(game_id)
        return key.startswith(PLAYING) and self.store.get(key) is not None

    def write(self, game_id: str, text: str, over: bool, *, new: bool = False) -> bool:
        """True if it reached the storage. A `new` id is not looked for on the pages."""
        paged = not new and self.store.get(self.key(game_id)) is None
        key, other = self.keys_of(game_id)[:: -1 if over else 1]
        self.store.release(other)
        stored = self.store.put(key, text)
        if stored and self.store.get(other) is not None:
            self.store.remove(other)
        if stored and paged:
            self.store.exchange(*self.history.changes({}, [game_id]))
        return stored

    def playing(self) -> list[Summary]:
        """Games in progress, newest first."""
        ids = [name for name in self.store.names(PLAYING) if self.key(name).startswith(PLAYING)]
        found = filter(None, (self._listed(PLAYING, game_id) for game_id in ids))
        return sorted(self._labelled(found), key=lambda game: (game.updated, game.id), reverse=True)

    def finished(self, most: int = 1 << 30) -> list[Summary]:
        """Newest first. To read them all without a pause, run `reading` before."""
        return self._labelled(self._summarised(self.entries(most)))

    def finished_on(self, seed: int) -> list[Summary]:
        """The finished games that were dealt from this seed."""
        mark = f'"{seed}"'
        found = self._summarised(entry for entry in self.entries() if mark in entry.text)
        return self._labelled(game for game in found if game.seed == seed)

    def finished_count(self) -> int:
        return len(self.store.names(FINISHED)) + self.history.count()

    def untidy(self) -> bool:
        """Whether enough finished games wait for a page to make it worth loading the rules."""
        return len(self.store.names(FINISHED)) > 2 * UNPAGED and self.store.fault != "blocked"

    def crowded(self) -> bool:
        """Whether they take so much room that it cannot wait for a quiet moment."""
        return bool(self.store.fault) or len(self.store.names(FINISHED)) > 25 * UNPAGED

    def unpaged(self) -> Iterator[Entry]:
        """The finished games that have a key each."""
        for game_id in self.store.names(FINISHED):
            if game := self._listed(FINISHED, game_id):
                yield Entry(game.updated, game_id, self.store.get(FINISHED + game_id) or "")

    def entries(self, most: int = 1 << 30) -> list[Entry]:
        return self.history.newest(most, list(self.unpaged()))

    def reading(self) -> Iterator[None]:
        """Reads every finished game, in slices."""
        for _ in self.unpaged():
            yield
        for page in self.history.pages():
            list(self._summarised(page.values()))
            yield

    def newer(self) -> list[str]:
        """The keys of what a later version wrote."""
        found = self.history.newer()
        for folder in (PLAYING, FINISHED):
            for game_id in self.store.names(folder):
                try:
                    self._summary(game_id, self.store.get(folder + game_id) or "")
                except NewerVersion:
                    found.append(folder + game_id)
                except BadFile:
                    continue
        return found

    def damaged(self) -> list[str]:
        return [DAMAGED + name for name in self.store.names(DAMAGED)]

    def set_aside(self, key: str) -> None:
        if (text := self.store.get(key)) is not None:
            self.store.exchange({DAMAGED + id_for(text): text}, [key])

    def set_game_aside(self, game_id: str) -> None:
        if self.store.get(key := self.key(game_id)) is not None:
            self.set_aside(key)
        elif entry := self.history.get(game_id):
            written, removed = self.history.changes({}, [game_id])
            self.store.exchange(written | {DAMAGED + id_for(entry.text): entry.text}, removed)

    def _labelled(self, games: Iterable[Summary]) -> list[Summary]:
        labelled = self.players.roster.labelled
        return [game._replace(seats=labelled(game.seats, game.notes.away)) for game in games]

    def _listed(self, folder: str, game_id: str) -> Summary | None:
        try:
            if (text := self.store.get(folder + game_id)) is None:
                return None
            if (game := self._summary(game_id, text)).over != (folder == FINISHED):
                raise BadFile(DAMAGED_SAVE)
            return game
        except NewerVersion:
            return None
        except BadFile:
            self.set_aside(folder + game_id)
            return None

    def _summarised(self, entries: Iterable[Entry]) -> Iterator[Summary]:
        for entry in entries:
            try:
                yield self._summary(entry.id, entry.text)
            except NewerVersion:
                continue
            except BadFile:
                self.set_game_aside(entry.id)

    def _summary(self, game_id: str, text: str) -> Summary:
        known = self._summaries.get(game_id)
        if not known or known[0] != hash(text):
            known = self._summaries[game_id] = hash(text), read_summary(game_id, text)
        return known[1]
