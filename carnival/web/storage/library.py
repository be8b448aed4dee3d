"""Every saved game. Finished ones have a folder of their own, which home never reads."""

from carnival.core.chance import Stream
from carnival.core.errors import BadFile, NewerVersion
from carnival.web.device import System
from carnival.web.storage.store import Store
from carnival.web.storage.summary import Summary, read_summary

PLAYING = "playing/"
FINISHED = "finished/"
DAMAGED = "damaged/"


def id_for(text: str) -> str:
    """An id that depends only on the text, so that adding the same thing twice adds it once."""
    return f"{Stream(0, text).next64() >> 16:012x}"


class Library:
    def __init__(self, store: Store, system: System) -> None:
        self.store = store
        self.system = system
        self._summaries: dict[str, tuple[int, Summary]] = {}
        self._deleted: dict[str, dict[str, str]] = {}

    def new_id(self) -> str:
        return f"{self.system.entropy() >> 16:012x}"

    def key(self, game_id: str) -> str:
        """Where a game is. A page killed in its last move may leave both, and then the end wins."""
        return (PLAYING if self.store.get(FINISHED + game_id) is None else FINISHED) + game_id

    def text(self, game_id: str) -> str | None:
        return self.store.get(self.key(game_id))

    def in_progress(self, game_id: str) -> bool:
        return self.key(game_id).startswith(PLAYING) and self.text(game_id) is not None

    def write(self, game_id: str, text: str, over: bool) -> bool:
        """True if it reached the storage."""
        if over:
            self.store.release(PLAYING + game_id)
        stored = self.store.put((FINISHED if over else PLAYING) + game_id, text)
        if stored and over:
            self.store.remove(PLAYING + game_id)
        return stored

    def playing(self) -> list[Summary]:
        """Games in progress, newest first."""
        ids = [name for name in self.store.names(PLAYING) if self.key(name).startswith(PLAYING)]
        return self._read(PLAYING, ids)[0]

    def finished(self) -> list[Summary]:
        return self._read(FINISHED, self.store.names(FINISHED))[0]

    def newer(self) -> list[str]:
        """The keys of saves that a later version wrote."""
        return [
            key
            for folder in (PLAYING, FINISHED)
            for key in self._read(folder, self.store.names(folder))[1]
        ]

    def damaged(self) -> list[str]:
        return [DAMAGED + name for name in self.store.names(DAMAGED)]

    def set_aside(self, key: str) -> None:
        text = self.store.get(key)
        if text is not None and self.store.put(DAMAGED + id_for(ascii(text)), text):
            self.store.remove(key)

    def delete(self, name: str) -> None:
        """Remove a game by its id, or a damaged save by its key. Until the page closes, `restore`
        brings it back."""
        keys = (name,) if name.startswith(DAMAGED) else (PLAYING + name, FINISHED + name)
        texts = {key: text for key in keys if (text := self.store.get(key)) is not None}
        self._deleted[name] = texts
        for key in texts:
            self.store.remove(key)

    def restore(self, name: str) -> None:
        for key, text in self._deleted.pop(name, {}).items():
            if self.store.get(key) is None:
                self.store.put(key, text)

    def deleted(self) -> list[str]:
        return list(self._deleted)

    def _read(self, folder: str, ids: list[str]) -> tuple[list[Summary], list[str]]:
        summaries, newer = [], []
        for game_id in ids:
            try:
                if (text := self.store.get(folder + game_id)) is not None:
                    summaries.append(self._summary(folder, game_id, text))
            except NewerVersion:
                newer.append(folder + game_id)
            except BadFile:
                self.set_aside(folder + game_id)
        summaries.sort(key=lambda game: (game.updated, game.id), reverse=True)
        return summaries, newer

    def _summary(self, folder: str, game_id: str, text: str) -> Summary:
        known = self._summaries.get(game_id)
        if not known or known[0] != hash(text):
            known = self._summaries[game_id] = hash(text), read_summary(game_id, text)
        if known[1].over != (folder == FINISHED):
            raise BadFile("This save is damaged.")
        return known[1]
