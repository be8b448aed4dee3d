"""Our keys in the browser's storage. What cannot be written is held in memory instead."""

from carnival.web.device import Storage, StorageBlocked, StorageFull

PREFIX = "carnival/"
PICTURE = "carnival-picture"  # the loader's, and the first thing to go when space runs out


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.changes = 0  # so that the app can tell when screens must read again
        self._blocked = False
        # Each held value goes with the stored one that it is to replace.
        self._held: dict[str, tuple[str, str | None]] = {}
        self._stored("")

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
        stored = self._stored(key)
        if key in self._held:
            if self._held[key][1] == stored:
                return self._held[key][0]
            del self._held[key]  # another tab has written since
        return stored

    def put(self, key: str, value: str) -> bool:
        """True if it is stored. If not, the old value stays in storage and this one in memory."""
        self.changes += 1
        if not self._write(key, value):
            self._held[key] = (value, self._stored(key))
            return False
        self.release(key)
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
        try:
            self._storage.remove(PREFIX + key)
        except StorageBlocked:
            return
        self._retry()

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.read(PREFIX + key)
        except StorageBlocked:
            self._blocked = True
            return None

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
            if self._stored(key) == replaces and not self._write(key, value):
                return
            del self._held[key]
