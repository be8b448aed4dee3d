"""The last scene: everyone takes a bow. And, for whoever asks, every guess."""

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import name_of
from carnival.games.clue.rules.state import ONLOOKER
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.rules.view import Truth
from carnival.games.clue.ui.pieces import (
    fate,
    mover,
    name_tag,
    picture,
    playing_card,
    sign,
    theatre,
    token,
)
from carnival.games.clue.ui.result.medals import medals, pinned
from carnival.text import msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import card, dialog

CONFETTI = 28


def truth_of(match: Match) -> Truth:
    truth: Truth = match.view(ONLOOKER).truth
    return truth


def crowned(match: Match) -> list[int]:
    """Players who tie share the win, but it takes a right guess to wear a crown."""
    return [seat for seat in match.result().winners if truth_of(match).right(seat)]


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


def all_guesses(truth: Truth, seats: tuple[Seat, ...]) -> Html:
    each = (card(h.bdi(shown_name(seat.name)), guesses(truth, n)) for n, seat in enumerate(seats))
    return dialog(msg("Everyone's guesses"), h.div["clue-records"](each), kind="wide")


def _tokens(count: int, colour: str) -> Html:
    label = plural("{count} right token", "{count} right tokens", count)
    return h.b["clue-count"](token(colour), count, role="img", aria_label=label)


def bow(match: Match, *more: Child) -> Html:
    """Everyone gets a medal, and the winners a crown. A team sees what became of the thief."""
    truth, seats, winners = truth_of(match), match.setup.seats, crowned(match)
    team = VARIANTS[match.setup.game].team
    cast = (
        h.li[n in winners and "won"](
            h.span["clue-bower"](
                mover(seat), n in winners and sign("crown", "clue-crown", msg("Winner"))
            ),
            pinned(medal, seat.colour),
            not team and _tokens(truth.right(n), seat.colour),
            name_tag(seat),
            h.small["clue-words"](medal.words),
            style=f"--n:{n}",
        )
        for n, (seat, medal) in enumerate(zip(seats, medals(truth, team), strict=True))
    )
    confetti = (h.i(style=f"--n:{n};--lag:{n * 7 % 11}") for n in range(CONFETTI))
    return theatre(
        "clue-show bow",
        bool(winners) and h.div["clue-confetti"](confetti, id="clue-confetti"),
        h.div["clue-found"](map(playing_card, truth.envelope), team and fate(bool(winners))),
        h.ul["clue-cast plain"](cast, id="clue-cast"),
        *more,
        style=f"--seats:{len(seats)}",
    )
