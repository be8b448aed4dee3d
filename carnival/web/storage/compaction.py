"""Moves all but the latest finished games onto pages, where each takes far less room."""

from carnival.core.errors import CarnivalError
from carnival.core.thinking import Thinking
from carnival.web.storage.history_pages import PAGE, Entry
from carnival.web.storage.open_save import open_save, save_text
from carnival.web.storage.saved_games import FINISHED, UNPAGED, SavedGames


def compacting(games: SavedGames) -> Thinking[None]:
    """Safe to stop at any yield: a game leaves its key in the step that writes its page."""
    if not games.untidy():
        return
    found = []
    for entry in games.unpaged():
        found.append(entry)
        yield
    for _ in games.history.pages():
        yield
    older = sorted(found)[:-UNPAGED]
    for start in range(0, len(older), PAGE):
        packed: dict[str, tuple[str | None, Entry]] = {}
        for entry in older[start : start + PAGE]:
            try:
                save = open_save(games, entry.id)
            except CarnivalError:
                continue
            if save.match.over and entry.id.isalnum():
                text = save_text(save.game, save.match, save.revision, packed=True)
                packed[save.id] = save.text, Entry(save.updated, save.id, text)
            yield
        unchanged = {
            game_id: entry
            for game_id, (read, entry) in packed.items()
            if games.store.get(FINISHED + game_id) == read
        }
        written, removed = games.history.changes(unchanged)
        keys = [key for game_id in unchanged for key in games.keys_of(game_id)]
        if not games.store.exchange(written, removed + keys):
            return
