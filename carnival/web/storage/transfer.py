"""Games and items out to files, and in from one. Import never takes anything away."""

from collections.abc import Iterator, Mapping
from typing import Any

from carnival.core.errors import BadFile, CarnivalError
from carnival.core.identity import identity_of
from carnival.core.match import Match, Record
from carnival.core.setup import Seat
from carnival.core.thinking import Thinking
from carnival.formats import exports
from carnival.formats.exports import Archive, Item, SavedGame
from carnival.formats.jsonfile import Field
from carnival.text import Text, msg
from carnival.web.storage import items
from carnival.web.storage.bin import GAME, Bin, Binned
from carnival.web.storage.compaction import compacting
from carnival.web.storage.history_pages import PAGE, Entry
from carnival.web.storage.merging import merge, merged
from carnival.web.storage.open_save import OpenSave, exported, read_save, replayed_save, save_text
from carnival.web.storage.saved_games import DAMAGED, FINISHED, PLAYING, UNPAGED, SavedGames, id_for
from carnival.web.storage.store import UNFINISHED_IMPORT, Store

Kinds = Mapping[str, items.ItemKind]
SPARE = 20_000  # characters that an import leaves free, so that play can go on


def everything(games: SavedGames) -> list[bytes]:
    """One file, unless that would be too large to import."""
    store = games.store
    texts = [games.text(game.id) or "" for game in games.playing()]
    texts += [entry.text for entry in games.entries()]
    stored = [
        Item(key, *items.read_item(store.get(items.FOLDER + key)))
        for key in store.names(items.FOLDER)
    ]
    unread = [store.get(key) or "" for key in games.damaged() + games.newer()]
    return exports.write_exports(
        list(map(exported, texts)), [item for item in stored if item.version], unread
    )


def _item_texts(store: Store, kinds: Kinds, item: Item) -> dict[str, str] | None:
    """What to write for an item from elsewhere. None if it cannot be merged with ours."""
    name, _, key = item.key.partition("/")
    version, ours = items.read_item(store.get(items.FOLDER + item.key))
    values: dict[str, Any] | None = {key: item.value}
    if version and (version, ours) != item[1:]:
        kind = kinds.get(name) if version == item.version else None
        values = kind.merge(key, ours, item.value) if kind else None
    if values is None:
        return None
    return {
        f"{items.FOLDER}{name}/{k}": items.item_text(item.version, v) for k, v in values.items()
    }


def bring_back(games: SavedGames, bin_: Bin, gone: Binned, kinds: Kinds) -> bool:
    """False if there is no room. An item whose place is taken swaps with the one in its place."""
    if gone.kind == GAME:
        return _game_back(games, bin_, gone)
    written: dict[str, str] = {}
    displaced = {}
    for place, text in gone.texts.items():
        item = Item(place.removeprefix(items.FOLDER), *items.read_item(text))
        ours = games.store.get(place)
        texts = _item_texts(games.store, kinds, item) if ours else {place: text}
        if texts is None or (gone.differing and ours not in (None, text)):
            texts, displaced[place] = {place: text}, ours or ""
        written |= texts
    kept = bin_.differing(gone.kind, displaced) if displaced else {}
    return bin_.take_out(gone.name, written | kept)


def _game_back(games: SavedGames, bin_: Bin, gone: Binned) -> bool:
    save = replayed_save(*next(iter(gone.texts.items())))
    text = save.text or ""
    if save.match.id in games.lines():
        return merge(games, save).save.stored and bin_.take_out(gone.name, {})
    if "packed" in exported(text):
        entry = {save.id: Entry(save.updated, save.id, text)}
        return bin_.take_out(gone.name, *games.history.changes(entry, beside=[gone.beside]))
    return bin_.take_out(gone.name, {games.keys_of(save.id)[save.match.over]: text})


class NoRoom(Exception):
    pass


class Import:
    """An import, and what has come of it so far. Only what is in the storage counts as added."""

    def __init__(self, games: SavedGames, bin_: Bin, kinds: Kinds, name: str) -> None:
        self.name = name  # the file's
        self._games, self._store, self._bin, self._kinds = games, games.store, bin_, kinds
        self._waiting: dict[str, Entry] = {}  # for their page
        self._tables: set[tuple[Seat, ...]] = set()  # whose names have been heard
        self._lines: dict[str, list[str]] = {}
        self.over = self.stopped = self.full = False
        self.refusal: Text = ""
        self.total = 0  # games in the file
        self.read = 0
        self.settled = 0  # so many from the file's start are here, or are named in `problems`
        self.added = self.advanced = self.known = self.aside = 0
        self.unstored = 0  # games and items that last only until the page closes
        self.items_added: set[str] = set()  # each by the name of its kind
        self.items_differing: set[str] = set()
        self.items_left: set[str] = set()
        self.problems: list[Text] = []

    def work(self, data: bytes) -> Thinking[None]:
        """Every game is replayed, so no result is taken from the file."""
        self._store.put_if_room(UNFINISHED_IMPORT, self.name)
        try:
            for _ in self._steps(data):
                if self.stopped:
                    break
                yield
            self._write_page()
        except CarnivalError as error:
            self.refusal = error.reason
        except NoRoom:
            self.full = True
        finally:
            self.over = True
        self._store.remove(UNFINISHED_IMPORT)

    def _steps(self, data: bytes) -> Iterator[None]:
        archive = yield from exports.reading_archive(data)
        if not any(archive):
            raise BadFile(msg("The file is empty."))
        self.total = len(archive.games)
        yield from compacting(self._games)
        yield from self._add_items(archive)
        yield from self._add_games(archive)

    def _write(self, written: dict[str, str], removed: list[str]) -> bool:
        """False if the browser stores nothing at all, and so it is only held in memory."""
        if self._store.fault == "blocked":
            self.unstored += 1
            for key, text in written.items():
                self._store.put(key, text)
            return False
        if not self._store.exchange(written, removed, SPARE):
            raise NoRoom
        return True

    def _add_items(self, archive: Archive) -> Thinking[None]:
        differing: dict[str, dict[str, str]] = {}
        for entry in archive.items:
            try:
                item = exports.read_item(entry())
                kind = item.key.partition("/")[0]
                if self._games.players.takes(item.key, item.value):
                    continue
                if (texts := _item_texts(self._store, self._kinds, item)) is None:
                    text = items.item_text(item.version, item.value)
                    differing.setdefault(kind, {})[items.FOLDER + item.key] = text
                elif any(self._store.get(key) != text for key, text in texts.items()):
                    self._write_items(kind, texts, self.items_added)
            except CarnivalError as error:
                self.problems.append(error.reason)
            yield
        for kind, texts in differing.items():
            self._write_items(kind, self._bin.differing(kind, texts), self.items_differing)

    def _write_items(self, kind: str, texts: dict[str, str], done: set[str]) -> None:
        try:
            done |= {kind} if self._write(texts, []) else set()
        except NoRoom:
            self.items_left.add(kind)

    def _add_games(self, archive: Archive) -> Iterator[None]:
        for _ in self._games.history.pages():
            yield
        self._lines = self._games.lines()
        for entry in archive.games:
            try:
                self._add_game(entry())
            except CarnivalError as error:
                problem = msg("Game {number}: {reason}", number=self.read + 1, reason=error.reason)
                self.problems.append(problem)
            self.read += 1
            if len(self._waiting) in (0, PAGE):
                self._write_page()
            yield
        self._write_page()
        for text in archive.set_aside:
            try:
                read_save(text)
                self._add_game(Field(exported(text)))
            except CarnivalError:
                self.aside += self._write({DAMAGED + id_for(text): text}, [])
            yield

    def _add_game(self, field: Field) -> None:
        if self._holds(field):
            self.known += 1
            return
        game, match = exports.replayed(field)
        match = match._replace(id=match.id or _made_id(game.record))
        if match.setup.seats not in self._tables:
            self._tables.add(match.setup.seats)
            self._games.players.hear_of(match.setup.seats)
        ids = self._lines.setdefault(match.id, [])
        theirs = OpenSave(match.id, match, game.notes, game.updated)
        found = merged(theirs, {game_id: self._text(game_id) or "" for game_id in ids})
        if found.outcome == "added":
            self._keep(game._replace(id=found.save.id), match)
            ids.append(found.save.id)
            return
        if found.changed:
            self._write_page()
            if not found.save.put(self._games).stored and self._store.fault != "blocked":
                self._store.release(self._games.key(found.save.id))
                raise NoRoom
        self.known += found.outcome == "known"
        self.advanced += found.outcome != "known"

    def _keep(self, save: SavedGame, match: Match) -> None:
        if match.over and self.total > UNPAGED and self._store.fault != "blocked":
            text = save_text(save, match, 1, packed=True)
            self._waiting[save.id] = Entry(save.updated, save.id, text)
        else:
            self._write_page()
            key = (FINISHED if match.over else PLAYING) + save.id
            self.added += self._write({key: save_text(save, match, 1)}, [])

    def _write_page(self) -> None:
        if self._waiting and self._write(*self._games.history.changes(self._waiting)):
            self.added += len(self._waiting)
        self._waiting, self.settled = {}, self.read

    def _text(self, game_id: str) -> str | None:
        entry = self._waiting.get(game_id)
        return entry.text if entry else self._games.text(game_id)

    def _holds(self, field: Field) -> bool:
        """Whether this very game is here, told without replaying it."""
        theirs: dict[str, Any] = field.value if isinstance(field.value, dict) else {}
        if identity_of(game_id := str(theirs.get("id"))) not in self._lines:
            return False
        try:
            ours = exported(self._text(game_id) or "")
        except (CarnivalError, AttributeError):
            return False
        return all(ours.get(key) == theirs.get(key) for key in ("setup", "moves", "packed"))


def _made_id(record: Record) -> str:
    """For a game that came with none. Earlier releases made the same one from it."""
    return id_for(f" {record}".replace(", person='', renames=0", "").replace(", id='')", ")"))
