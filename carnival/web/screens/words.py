"""Names for games and results that need neither game's rules."""

from collections.abc import Sequence

from carnival.core.setup import Seat
from carnival.web.markup import emblem, escape

GRAND = "The Grand Carnival"
CLUE = "Clue Carnival"
BOT_NAMES = {
    "red": "Rusty",
    "blue": "Bolt",
    "yellow": "Brassy",
    "green": "Sprocket",
    "purple": "Tinker",
}


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def verdict(seats: Sequence[Seat], winners: Sequence[int]) -> str:
    names = [seats[winner].name for winner in winners]
    if len(names) == len(seats) > 1:
        return "A tie!"
    return f"{listed(names)} {'wins' if len(names) == 1 else 'share the win'}!"


def player(seat: Seat) -> str:
    """A seat's emblem and name, as markup."""
    return f'<span class="player">{emblem(seat.colour)}<bdi>{escape(seat.name)}</bdi></span>'


def has_stock_name(seat: Seat) -> bool:
    word, _, number = seat.name.partition(" ")
    return word == "Player" and number.isdigit()


def clean_name(text: str) -> str:
    """Without the spaces round it, line breaks or control characters."""
    return " ".join("".join(c if c >= " " and c != "\x7f" else " " for c in text).split())


def stock_name(index: int, seat: Seat) -> str:
    return BOT_NAMES[seat.colour] if seat.bot else f"Player {index + 1}"
