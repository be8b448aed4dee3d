"""Our keys in the browser's storage. What cannot be written is held in memory instead."""

from collections.abc import Iterable, Mapping

from carnival.web.device import Storage, StorageBlocked, StorageFull

PREFIX = "carnival/"
PICTURE = "carnival-picture"  # the loader's, and the first thing to go when space runs out
BIN = "bin/"  # what goes next, in the order of its keys
UNFINISHED_IMPORT = "importing"  # the name of its file
_PROBE = "spare"


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.changes = 0  # so that the app can tell when screens must read again
        self._blocked = False
        # Each held value goes with the stored one that it is to replace.
        self._held: dict[str, tuple[str, str | None]] = {}
        self.stored("")

    @property
    def fault(self) -> str:
        """While something is not being saved, "blocked" or "full"."""
        return "blocked" if self._blocked else "full" if self._held else ""

    def names(self, folder: str) -> list[str]:
        """The keys that start with `folder`, without it."""
        try:
            stored = self._storage.names()
        except StorageBlocked:
            stored = []
        start = PREFIX + folder
        names = {key[len(start) :] for key in stored if key.startswith(start)}
        return sorted(names.union(k[len(folder) :] for k in self._held if k.startswith(folder)))

    def get(self, key: str) -> str | None:
        stored = self.stored(key)
        if key in self._held:
            if self._held[key][1] == stored:
                return self._held[key][0]
            del self._held[key]  # another tab has written since
        return stored

    def put(self, key: str, value: str) -> bool:
        """True if it is stored. If not, the old value stays in storage and this one in memory."""
        self.changes += 1
        if not self._write_all({key: value}):
            self._held[key] = (value, self.stored(key))
            return False
        self.release(key)
        self._retry()
        return True

    def exchange(self, written: Mapping[str, str], removed: Iterable[str], spare: int = 0) -> bool:
        """Write some keys and remove others, leaving `spare` characters free: all or nothing."""
        old = [key for key in removed if key not in written]
        new = {**written, _PROBE: " " * spare} if spare else written
        before = {key: self.stored(key) for key in (*old, *new)}
        # The old keys go first only if there is no room for both, as a kill could then lose them.
        if not self._write_all(new, sparing=True):
            self._erase(old)
            if not self._write_all(new):
                self._erase(new)
                self._write_all({key: text for key, text in before.items() if text is not None})
                return False
        self._erase([*old, _PROBE])
        for key in before:
            self.release(key)
        self.changes += bool(before)
        self._retry()
        return True

    def put_if_room(self, key: str, value: str) -> None:
        """For a nicety, whose loss is worth no warning."""
        try:
            self._storage.write(PREFIX + key, value)
        except (StorageBlocked, StorageFull):
            pass

    def release(self, key: str) -> None:
        """Give up a value that is waiting for room."""
        self._held.pop(key, None)

    def remove(self, key: str) -> None:
        self.changes += 1
        self.release(key)
        self._erase([key])
        self._retry()

    def stored(self, key: str) -> str | None:
        """What a reload would find."""
        try:
            return self._storage.read(PREFIX + key)
        except StorageBlocked:
            self._blocked = True
            return None

    def _erase(self, keys: Iterable[str]) -> None:
        try:
            for key in keys:
                self._storage.remove(PREFIX + key)
        except StorageBlocked:
            self._blocked = True

    def _write_all(self, values: Mapping[str, str], *, sparing: bool = False) -> bool:
        """Unless `sparing`, the bin gives up as much as it takes, and nothing if that is no use."""
        taken: dict[str, str] = {}
        while not all(self._write(key, value) for key, value in values.items()):
            binned = () if sparing or self._blocked else (BIN + name for name in self.names(BIN))
            oldest = next((key for key in binned if key not in values and key not in taken), None)
            if oldest is None:
                self._erase(values if taken and len(values) > 1 else ())
                for key, text in taken.items():
                    self._write(key, text)
                return False
            taken[oldest] = self.stored(oldest) or ""
            self._erase([oldest])
        return True

    def _write(self, key: str, value: str) -> bool:
        try:
            try:
                self._storage.write(PREFIX + key, value)
            except StorageFull:
                self._storage.remove(PICTURE)
                self._storage.write(PREFIX + key, value)
        except StorageFull:
            return False
        except StorageBlocked:
            self._blocked = True
            return False
        self._blocked = False
        return True

    def _retry(self) -> None:
        for key, (value, replaces) in list(self._held.items()):
            if self.stored(key) == replaces and not self._write_all({key: value}):
                return
            del self._held[key]
