"""The end of the show, standing still, with everyone's medal and guesses under it."""

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import name_of
from carnival.games.clue.rules.view import Truth
from carnival.games.clue.ui.pieces import fate, picture, sign
from carnival.games.clue.ui.play.medals import medals, pinned
from carnival.games.clue.ui.play.reveal import envelope_cards, lines, named
from carnival.text import msg
from carnival.web.html import Html, h


def guesses(truth: Truth, seat: int) -> Html:
    """A player's guesses, a round to a column, the right ones in gold."""
    kinds, cards = len(truth.envelope), truth.detectives[seat].guesses
    cells = (
        h.li["right" if card in truth.envelope else "wrong"](
            picture(card, msg("Round {round}: {card}", round=n // kinds + 1, card=name_of(card))),
            card in truth.envelope and sign("gold", "clue-gold", msg("Right")),
        )
        for n, card in enumerate(cards)
    )
    return h.ol["clue-guesses plain"](
        cells, style=f"--rows:{kinds};--columns:{len(cards) // kinds}"
    )


def summary(truth: Truth, seats: tuple[Seat, ...], team: bool) -> Html:
    opened = len(truth.envelope)
    each = (
        h.section["card"](
            h.div["clue-honour"](
                pinned(medal, seat.colour),
                h.div(h.h2(h.bdi(shown_name(seat.name))), h.p(medal.words)),
            ),
            not team and guesses(truth, n),
        )
        for n, (seat, medal) in enumerate(zip(seats, medals(truth), strict=True))
    )
    chase = team and fate(truth.right(0) == opened)
    cards = h.div["clue-found"](chase, envelope_cards(truth, opened))
    score = named(truth, opened) if team else lines(truth, seats, opened)
    return h.div["clue-summary"](
        h.div["clue-verdict clue-rays"](cards, score),
        h.div["clue-records"](each),
        style=f"--seats:{len(seats)}",
    )
