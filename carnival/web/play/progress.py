"""How a game in progress stands, as lists tell it."""

from collections.abc import Iterable

from carnival.core.names import shown_name
from carnival.text import Text, msg, plural
from carnival.web.storage.summary import Summary


def progress_of(game: Summary) -> Text:
    if friend := game.waiting_for:
        return msg("Waiting for {name}", name=shown_name(friend.name))
    return msg("Your turn") if game.by_link else plural("{count} move", "{count} moves", game.moves)


def yours_first(games: Iterable[Summary]) -> list[Summary]:
    """Games in which a friend is waiting come first, and those that wait for a friend last."""
    return sorted(games, key=lambda game: (bool(game.waiting_for), not game.by_link))
