"""The five kinds of move, their text, and why one is not allowed."""

from typing import NamedTuple

from carnival.core.errors import IllegalMove
from carnival.games.clue.rules.cards import CARDS, KINDS, name_of
from carnival.games.clue.rules.state import State
from carnival.text import Message, msg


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


_DUE = {
    "roll": msg("Roll the die first."),
    "go": msg("Choose where to stop."),
    "ask": msg("You ended on the path, so ask someone a question."),
    "note": msg("Cross off what you found first."),
    "guess": msg("It is time for everyone to guess."),
    "over": msg("The game is over."),
}
_KIND_DUE = {
    "who": msg("Guess who now."),
    "when": msg("Guess when now."),
    "where": msg("Guess where now."),
}


def refusal(state: State, move: Move) -> Message | None:
    """None for a legal move."""
    early_guess = state.variant.team and (state.phase, move.verb) == ("roll", "guess")
    if move.verb != state.phase and not early_guess:
        return _DUE[state.phase]
    match move:
        case Move("roll" | "note", "", None):
            return None
        case Move("go", stop, None):
            return _wrong_stop(state, stop)
        case Move("ask", card, int(seat)):
            return _wrong_question(state, seat, card)
        case Move("guess", card, None):
            return _wrong_guess(state, card)
    return _DUE[state.phase]


def _wrong_stop(state: State, stop: str) -> Message | None:
    board, roll = state.variant.board, state.roll
    if stop in board.routes(state.mover.space, roll):
        return None
    if stop not in board.exits:
        return msg("This board has no space {space}.", space=repr(stop[:40]))
    if stop not in board.rides:
        return msg("On the path you must follow the arrows for all {roll} steps.", roll=roll)
    if stop == state.mover.space:
        return msg("You cannot stop at the ride you have just left.")
    return msg("{ride} is more than {roll} steps away.", ride=name_of(stop), roll=roll)


def _wrong_question(state: State, seat: int, card: str) -> Message | None:
    if seat == state.seat or not 0 <= seat < len(state.detectives):
        return msg("Ask one of the other players.")
    if card not in CARDS:
        return msg("Ask about a person, a time or a place on your sheet.")
    return None


def _wrong_guess(state: State, card: str) -> Message | None:
    kinds = state.variant.kinds
    kind = kinds[len(state.mover.guesses) % len(kinds)]
    if card not in KINDS[kind]:
        return _KIND_DUE[kind]
    if card in state.sheet(state.seat):
        return msg("You have crossed off {card}, so that cannot be it.", card=name_of(card))
    return None
