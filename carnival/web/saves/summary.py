"""What lists and statistics know about a game, without loading its rules."""

from typing import NamedTuple

from carnival.core.setup import Seat


class Summary(NamedTuple):
    id: str
    game: str
    city: str
    difficulty: str
    seats: tuple[Seat, ...]
    updated: int  # seconds since 1970
    moves: int
    notes: dict[str, str]
    totals: tuple[int, ...] = ()  # empty until the game is over
    winners: tuple[int, ...] = ()
    solo_score: int | None = None
    solo_title: str = ""

    @property
    def over(self) -> bool:
        return bool(self.totals)
