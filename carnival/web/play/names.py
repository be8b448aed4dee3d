"""What the people and bots at a table are called."""

from collections.abc import Sequence

from carnival.core.names import clean_name, is_stock, unused_name
from carnival.core.setup import Seat
from carnival.text import msg_in

BOT_NAMES = {
    "red": "Rusty",
    "blue": "Bolt",
    "yellow": "Brassy",
    "green": "Sprocket",
    "purple": "Tinker",
}
BOT_LEVELS = {
    "random": msg_in("bot", "Random"),
    "easy": msg_in("bot", "Easy"),
    "medium": msg_in("bot", "Medium"),
    "hard": msg_in("bot", "Hard"),
}
COLOUR_NAMES = {
    "red": msg_in("seat", "red"),
    "blue": msg_in("seat", "blue"),
    "yellow": msg_in("seat", "yellow"),
    "green": msg_in("seat", "green"),
    "purple": msg_in("seat", "purple"),
}


def stock_name(index: int, seat: Seat) -> str:
    return BOT_NAMES[seat.colour] if seat.bot else f"Player {index + 1}"


def named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Each under a name that no other seat has. Typed names have the first claim."""
    typed = ["" if seat.bot or is_stock(name := clean_name(seat.name)) else name for seat in seats]
    names: dict[int, str] = {}
    for index in sorted(range(len(seats)), key=lambda index: not typed[index]):
        names[index] = unused_name(typed[index] or stock_name(index, seats[index]), names.values())
    return tuple(seat._replace(name=names[index]) for index, seat in enumerate(seats))
