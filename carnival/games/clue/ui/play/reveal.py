"""The envelope opens, card by card, the right tokens line up, and the winners take a bow."""

from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import KINDS, name_of
from carnival.games.clue.rules.view import Truth
from carnival.games.clue.ui.actions import Unseal
from carnival.games.clue.ui.pieces import (
    caption,
    choice,
    curtains,
    face,
    foot,
    mover,
    onward,
    picture,
    player,
    sign,
    token,
)
from carnival.text import Text, msg, plural
from carnival.web.html import Child, Html, h

CONFETTI = 28


def hits(truth: Truth, seat: int, opened: int) -> list[int]:
    """For each of a seat's right tokens so far, which card of the envelope it lay on."""
    cards = enumerate(truth.envelope[:opened])
    return [n for n, card in cards for _ in range(truth.guesses[seat].count(card))]


def _cards(truth: Truth, opened: int) -> Child:
    return (
        h.div["clue-card true"](
            face(card), sign("gold", "clue-gold"), id=f"clue-truth-{n}", style=f"--n:{n}"
        )
        if n < opened
        else h.div["clue-card empty"](sign(kind))
        for n, (kind, card) in enumerate(zip(KINDS, truth.envelope, strict=False))
    )


def _line(seat: Seat, line: list[int], opened: int, won: bool) -> Html:
    tokens = (
        h.span(token(seat.colour), style=f"--n:{n - line.index(card)}")
        for n, card in enumerate(line)
    )
    label = plural("{count} right token", "{count} right tokens", len(line))
    return h.li[f"seat-{seat.colour}", won and "won"](
        player(seat),
        h.span["clue-line"](tokens, role="img", aria_label=label),
        won and sign("crown", "clue-crown", msg("Winner")),
        h.b["clue-total"](len(line), id=f"clue-total-{opened}-{seat.colour}", aria_hidden=True),
    )


def lines(truth: Truth, seats: tuple[Seat, ...], opened: int) -> Html:
    found = [hits(truth, seat, opened) for seat in range(len(seats))]
    longest = max(map(len, found))
    rows = (
        _line(seat, line, opened, opened == len(truth.envelope) and len(line) == longest)
        for seat, line in zip(seats, found, strict=True)
    )
    return h.ul["clue-lines plain"](rows, style=f"--most:{max(longest, 6)}")


def _stage(kind: str, *body: Child, style: str | None = None) -> Html:
    return h.div["clue-show clue-rays clue-theatre", kind](curtains(), body, style=style)


def sealed(text: Text) -> Html:
    label = msg("Open the envelope")
    envelope = choice(sign("envelope"), Unseal(), "clue-sealed", first=True, aria_label=label)
    return _stage("shut", envelope, caption(text))


def show(truth: Truth, seats: tuple[Seat, ...], opened: int, text: Text) -> Html:
    """The cards that are still inside are not in the page."""
    more = opened < len(truth.envelope)
    return _stage(
        "open",
        h.div["clue-found"](sign("envelope-open", "clue-opened"), _cards(truth, opened)),
        caption(text),
        lines(truth, seats, opened),
        foot(
            onward(msg("Next card"), Unseal())
            if more
            else onward(msg("Hooray!"), Unseal(), "trophy")
        ),
        style=f"--seats:{len(seats)};--cards:{len(truth.envelope)}",
    )


def bow(seats: tuple[Seat, ...], winners: tuple[int, ...], text: Text) -> Html:
    """The winners bring back the prizes, and the rest cheer."""
    crown = sign("crown", "clue-crown")
    crowned = (h.span(mover(seats[n]), crown, style=f"--n:{n}") for n in winners)
    rest = (h.span(mover(s), style=f"--n:{n}") for n, s in enumerate(seats) if n not in winners)
    confetti = (h.i(style=f"--n:{n};--lag:{n * 7 % 11}") for n in range(CONFETTI))
    return _stage(
        "bow",
        h.div["clue-confetti"](confetti, id="clue-confetti"),
        h.div["clue-podium"](crowned, sign("prizes", "clue-prizes"), id="clue-podium"),
        caption(text),
        h.div["clue-crowd"](rest),
        foot(onward(msg("Finish"), Unseal(), "check")),
        style=f"--winners:{len(winners)}",
    )


def guesses(truth: Truth, seat: int) -> Html:
    """A player's guesses, a round to a column, the right ones in gold."""
    kinds = len(truth.envelope)
    cells = (
        h.li["right" if card in truth.envelope else "wrong"](
            picture(card, msg("Round {round}: {card}", round=n // kinds + 1, card=name_of(card))),
            card in truth.envelope and sign("gold", "clue-gold", msg("right")),
        )
        for n, card in enumerate(truth.guesses[seat])
    )
    shape = f"--rows:{kinds};--columns:{len(truth.guesses[seat]) // kinds}"
    return h.ol["clue-guesses plain"](cells, style=shape)


def summary(truth: Truth, seats: tuple[Seat, ...]) -> Html:
    """The end of the show, standing still, with everyone's guesses under it."""
    opened = len(truth.envelope)
    each = (
        h.section["card"](h.h2(token(seat.colour), h.span(seat.name)), guesses(truth, n))
        for n, seat in enumerate(seats)
    )
    cards = h.div["clue-found"](_cards(truth, opened))
    return h.div["clue-summary"](
        h.div["clue-verdict clue-rays"](cards, lines(truth, seats, opened)),
        h.div["clue-records"](each),
        style=f"--seats:{len(seats)}",
    )
