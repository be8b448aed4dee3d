"""Games and shelves out to a file, and in from one. Import only ever adds."""

import json
from collections.abc import Generator

from carnival.core.errors import CarnivalError
from carnival.formats.exports import Archive, Item, SavedGame, read_game, write_export
from carnival.registry import replay
from carnival.web.storage import shelf
from carnival.web.storage.library import DAMAGED, Library, id_for
from carnival.web.storage.slot import exported, read_save, save_text


def everything(library: Library) -> bytes:
    store = library.store
    texts = (library.text(game.id) for game in library.playing() + library.finished())
    games = [exported(json.loads(text)) for text in texts if text]
    items = [
        Item(key, *shelf.read_item(store.get(shelf.FOLDER + key)))
        for key in store.names(shelf.FOLDER)
    ]
    unread = (store.get(key) or "" for key in library.damaged() + library.newer())
    return write_export(games, [item for item in items if item.version], unread)


class Merge:
    """An import, and what came of it."""

    def __init__(self, library: Library, archive: Archive) -> None:
        self.library = library
        self.archive = archive
        self.games = 0  # added
        self.known = 0  # games that were here already
        self.items = 0  # added
        self.kept = 0  # items that differ from the ones here, which stay
        self.aside = 0
        self.problems: list[str] = []

    def work(self) -> Generator[None, None, None]:
        """Every game is replayed, so no result is taken from the file."""
        for item in self.archive.items:
            self._add_item(item)
            yield
        for number, field in enumerate(self.archive.games, 1):
            try:
                self._add_game(read_game(field))
            except CarnivalError as error:
                self.problems.append(f"SavedGame {number}: {error}")
            yield
        for text in self.archive.set_aside:
            try:
                self._add_game(read_save(text)[0])
            except CarnivalError:
                self.library.store.put(DAMAGED + id_for(ascii(text)), text)
                self.aside += 1
            yield

    def _add_item(self, item: Item) -> None:
        here = self.library.store.get(shelf.FOLDER + item.key)
        if here is None:
            self.library.store.put(shelf.FOLDER + item.key, shelf.item_text(*item[1:]))
            self.items += 1
        elif shelf.read_item(here) != item[1:] and not item.key.startswith("settings/"):
            self.kept += 1

    def _add_game(self, game: SavedGame) -> None:
        match = replay(game.record)
        game = game._replace(record=match.record)
        game_id = game.id
        # Another line of play under the same id comes in beside ours, under an id of its own.
        while not game_id or (text := self.library.text(game_id)) is not None:
            if game_id and text and _covers(text, game):
                self.known += 1
                return
            game_id = id_for(f"{game_id} {game.record!a}")
        self.library.write(game_id, save_text(game._replace(id=game_id), match, 1), match.over)
        self.games += 1


def _covers(text: str, game: SavedGame) -> bool:
    """Whether a save is this game, or this game played further."""
    try:
        ours, theirs = read_save(text)[0].record, game.record
    except CarnivalError:
        return False
    return ours.setup == theirs.setup and ours.moves[: len(theirs.moves)] == theirs.moves
