"""The last scene: a bow, and for everyone a medal for something true. And every guess."""

from typing import NamedTuple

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
from carnival.text import Message, msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import card, dialog


class Medal(NamedTuple):
    symbol: str
    size: int
    words: Message


_FOR_TRYING = Medal("who", 0, msg("Joined the team"))


def _earned(truth: Truth, seat: int, team: bool) -> tuple[Medal, ...]:
    """A team's one guess is nobody's own."""
    detective, right = truth.detectives[seat], 0 if team else truth.right(seat)
    clues, rides, steps = len(detective.crossed), len(detective.visited), detective.steps
    return (
        Medal("glass", clues, plural("Found {count} clue", "Found {count} clues", clues)),
        Medal("wheel", rides, plural("Went on {count} ride", "Went on {count} rides", rides)),
        Medal(
            "idea", right, plural("Made {count} right guess", "Made {count} right guesses", right)
        ),
        Medal("steps", steps, plural("Walked {count} step", "Walked {count} steps", steps)),
    )


def medals(truth: Truth, team: bool) -> list[Medal]:
    """Each gets what they did best beside the others. The child with fewest tokens picks first."""
    seats = range(len(truth.detectives))
    earned = [_earned(truth, seat, team) for seat in seats]
    best = {kind[0].symbol: max(m.size for m in kind) for kind in zip(*earned, strict=True)}
    given: dict[int, Medal] = {}

    def merit(medal: Medal) -> tuple[bool, float]:
        fresh = all(medal.symbol != other.symbol for other in given.values())
        return fresh, medal.size / best[medal.symbol]

    for seat in sorted(seats, key=lambda n: (truth.detectives[n].bot, truth.right(n))):
        given[seat] = max((m for m in earned[seat] if m.size), key=merit, default=_FOR_TRYING)
    return [given[seat] for seat in seats]


def pinned(medal: Medal, colour: str) -> Html:
    return h.span["clue-medal", f"seat-{colour}"](sign("medal"), sign(medal.symbol))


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
