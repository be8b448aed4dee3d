"""The five kinds of move, and their text."""

from typing import NamedTuple

from carnival.core.errors import IllegalMove
from carnival.games.clue.rules.cards import CARDS
from carnival.text import msg


class Move(NamedTuple):
    """`roll`, `go wheel`, `ask 1 plum` (seat 1), `note` (cross off, end the turn), `guess 4:00`."""

    verb: str
    thing: str = ""
    seat: int | None = None

    def __str__(self) -> str:
        words = (self.verb, "" if self.seat is None else str(self.seat), self.thing)
        return " ".join(word for word in words if word)


ROLL = Move("roll")
NOTE = Move("note")


def parse(text: str) -> Move:
    match text.lower().split(maxsplit=3):
        case ["roll" | "note" as verb]:
            return Move(verb)
        case ["go", space] if len(space) <= 40:
            return Move("go", space)
        case ["guess", card] if card in CARDS:
            return Move("guess", card)
        case ["ask", "0" | "1" | "2" | "3" | "4" as seat, card] if card in CARDS:
            return Move("ask", card, int(seat))
    raise IllegalMove(msg("{text} is not a move in Clue Carnival.", text=repr(text[:40])))
