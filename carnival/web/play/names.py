"""What the people and bots at a table are called."""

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
