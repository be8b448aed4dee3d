"""ALL GUESS: the call, the tokens dropping together, and everyone's guesses on show."""

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import name_of
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.actions import Proceed
from carnival.games.clue.ui.pieces import (
    caption,
    choice,
    foot,
    picture,
    player,
    sign,
    theatre,
    token,
)
from carnival.text import Text, joined, listed, msg
from carnival.web.html import Child, Html, h


def call(view: View, seats: tuple[Seat, ...], called: bool, dropping: bool) -> Html:
    """Everyone holds their tokens over the box. Which cards they are for is not in the page."""
    label = msg("All guess!")
    words = str(label).split()
    letters = (
        h.div(h.span(letter, style=f"--n:{n + 4 * place}") for n, letter in enumerate(word))
        for place, word in enumerate(words)
    )
    hands = (
        h.li(
            player(seat),
            h.span["clue-held"]([token(seat.colour)] * len(view.variant.kinds)),
            style=f"--n:{n};--off:{(len(seats) - 1) / 2 - n}",
        )
        for n, seat in enumerate(seats)
    )
    box = choice(sign("box"), Proceed(), "clue-box", first=True, aria_label=msg("Drop the tokens"))
    size = f"--letters:{len(str(label))}"
    return theatre(
        "clue-call dropping" if dropping else "clue-call",
        h.div["clue-marquee"](
            h.div["clue-letters"](letters, role="img", aria_label=label, style=size)
        ),
        h.ul["clue-guessers plain"](hands),
        h.div["clue-box"](sign("box")) if called or dropping else box,
        style=f"--seats:{len(seats)}",
    )


def seen(view: View, seats: tuple[Seat, ...], text: Text, button: Child) -> Html:
    """The last round's tokens fall onto their pictures together."""
    latest = view.seen[-len(seats) :]

    def cell(card: str) -> Html:
        guessers = [seats[guess.seat] for guess in latest if card in guess.cards]
        names = listed(shown_name(seat.name) for seat in guessers)
        return h.div["clue-slot", bool(guessers) and "chosen"](
            picture(card),
            h.span["clue-pile"](token(seat.colour) for seat in guessers),
            role="img",
            aria_label=joined([name_of(card), names], ": "),
            style=f"--tokens:{len(guessers)}",
        )

    slots = h.div["clue-slots"](map(cell, view.cards), style=f"--rows:{len(view.variant.kinds)}")
    return theatre("clue-seen", h.div["clue-page"](slots), caption(text), foot(button))
