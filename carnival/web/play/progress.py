"""How a game stands, as lists tell it."""

from collections.abc import Iterable

from carnival.core.names import shown_name
from carnival.text import Text, msg, plural
from carnival.web.storage.summary import Summary


def waits(game: Summary) -> bool:
    """Whether there is nothing to do until a friend's link comes."""
    link = game.notes.link
    return bool(game.waiting_for and link and not link.unsent(game.moves))


def progress_of(game: Summary) -> Text:
    if friend := game.waiting_for:
        words = msg("Waiting for {name}") if waits(game) else msg("Send the link to {name}")
        return words.filled(name=shown_name(friend.name))
    return msg("Your turn") if game.by_link else plural("{count} move", "{count} moves", game.moves)


def yours_first(games: Iterable[Summary]) -> list[Summary]:
    """Games in which a friend is waiting come first, and those that wait for a friend last."""
    return sorted(games, key=lambda game: (waits(game), not game.by_link))


def guided(turns: int) -> Text:
    """How much help a game had, if any."""
    words = plural("{count} turn with the guide", "{count} turns with the guide", turns)
    return words if turns else ""
