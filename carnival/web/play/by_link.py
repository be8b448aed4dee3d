"""The notes that make a save a game by link. This loads no rules."""

from binascii import crc32
from collections.abc import Iterable, Mapping

from carnival.core.setup import Setup

AWAY = "away"  # the people's seats that play on other devices, as in "1,3"
TAG = "tag"  # what tells this game from another on the same deal
SENT = "sent"  # how many moves others may have seen, which undo therefore keeps
SEEN = "seen"  # how many moves this device has shown
FORKS = "forks"  # links that contradict the save, until the player chooses
NEWCOMER = "newcomer"  # this device has yet to say which seat is its own
INVITED = "invited"  # by whom, for the briefing
# What belongs to one game, and not to a rematch.
OF_ONE_GAME = (TAG, SENT, SEEN, FORKS, NEWCOMER, INVITED)


def away(notes: Mapping[str, str]) -> frozenset[int]:
    seats = notes.get(AWAY, "").split(",")
    return frozenset(int(seat) for seat in seats if seat in tuple("01234"))


def away_note(seats: Iterable[int]) -> str:
    """Never empty, so that the game stays one by link."""
    return ",".join(map(str, sorted(seats))) or "none"


def count(notes: Mapping[str, str], name: str) -> int:
    text = notes.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else 0


def unsent(notes: Mapping[str, str], moves: int) -> bool:
    """Whether a game of so many moves has gone on since its last link."""
    return SENT not in notes or count(notes, SENT) < moves


def save_id(setup: Setup, tag: int) -> str:
    """The same on every device, so that a link finds its game without a search."""
    bots = [seat.bot for seat in setup.seats]
    deal = ascii((setup.game, setup.edition, setup.seed, tuple(setup.options), bots))
    return f"{crc32(deal.encode()):08x}{tag:07x}"
