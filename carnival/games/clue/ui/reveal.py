"""The envelope opens, card by card, the right tokens line up, and the winners take a bow."""

from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import KINDS, name_of
from carnival.games.clue.rules.view import Truth
from carnival.games.clue.ui.pieces import (
    choice,
    curtains,
    face,
    mover,
    onward,
    picture,
    player,
    sign,
    token,
    words,
)
from carnival.web.html.widgets import attributes, classes, escape, plural

CONFETTI = 28


def hits(truth: Truth, seat: int, opened: int) -> list[int]:
    """For each of a seat's right tokens so far, which card of the envelope it lay on."""
    cards = enumerate(truth.envelope[:opened])
    return [n for n, card in cards for _ in range(truth.guesses[seat].count(card))]


def _cards(truth: Truth, opened: int) -> str:
    return "".join(
        f'<div id="clue-truth-{n}" class="clue-card true" style="--n:{n}">{face(card)}'
        f"{sign('gold', 'clue-gold')}</div>"
        if n < opened
        else f'<div class="clue-card empty">{sign(kind)}</div>'
        for n, (kind, card) in enumerate(zip(KINDS, truth.envelope, strict=False))
    )


def lines(truth: Truth, seats: tuple[Seat, ...], opened: int) -> str:
    found = [hits(truth, seat, opened) for seat in range(len(seats))]
    longest, rows = max(map(len, found)), []
    for seat, line in zip(seats, found, strict=True):
        tokens = "".join(
            f'<span style="--n:{n - line.index(card)}">{token(seat.colour)}</span>'
            for n, card in enumerate(line)
        )
        won = opened == len(truth.envelope) and len(line) == longest
        crown = sign("crown", "clue-crown", "Winner") if won else ""
        rows.append(
            f'<li class="{classes(f"seat-{seat.colour}", won and "won")}">{player(seat)}'
            f'<span class="clue-line" role="img" aria-label="{plural(len(line), "right token")}">'
            f'{tokens}</span>{crown}<b id="clue-total-{opened}-{seat.colour}" '
            f'class="clue-total" aria-hidden="true">{len(line)}</b></li>'
        )
    return f'<ul class="clue-lines plain" style="--most:{max(longest, 6)}">{"".join(rows)}</ul>'


def _stage(kind: str, body: str, style: str = "") -> str:
    own = attributes(class_=f"clue-show clue-rays clue-theatre {kind}", style=style or None)
    return f"<div{own}>{curtains()}{body}</div>"


def sealed(text: str) -> str:
    label = "Open the envelope"
    envelope = choice(sign("envelope"), "unseal", "clue-sealed", first=True, aria_label=label)
    return _stage("shut", envelope + words(text, "p"))


def show(truth: Truth, seats: tuple[Seat, ...], opened: int, text: str) -> str:
    """The cards that are still inside are not in the page."""
    more = opened < len(truth.envelope)
    button = onward("Next card", "unseal") if more else onward("Hooray!", "unseal", "trophy")
    body = (
        f'<div class="clue-found">{sign("envelope-open", "clue-opened")}{_cards(truth, opened)}'
        f"</div>{words(text, 'p')}{lines(truth, seats, opened)}"
        f'<div class="clue-foot">{button}</div>'
    )
    return _stage("open", body, f"--seats:{len(seats)};--cards:{len(truth.envelope)}")


def bow(seats: tuple[Seat, ...], winners: tuple[int, ...], text: str) -> str:
    """The winners bring back the prizes, and the rest cheer."""
    crowned = "".join(
        f'<span style="--n:{n}">{mover(seats[n])}{sign("crown", "clue-crown")}</span>'
        for n in winners
    )
    rest = "".join(
        f'<span style="--n:{n}">{mover(seat)}</span>'
        for n, seat in enumerate(seats)
        if n not in winners
    )
    confetti = "".join(f'<i style="--n:{n};--lag:{n * 7 % 11}"></i>' for n in range(CONFETTI))
    body = (
        f'<div id="clue-confetti" class="clue-confetti">{confetti}</div>'
        f'<div id="clue-podium" class="clue-podium">{crowned}{sign("prizes", "clue-prizes")}</div>'
        f'{words(text, "p")}<div class="clue-crowd">{rest}</div>'
        f'<div class="clue-foot">{onward("Finish", "unseal", "check")}</div>'
    )
    return _stage("bow", body, f"--winners:{len(winners)}")


def guesses(truth: Truth, seat: int) -> str:
    """A player's guesses, a round to a column, the right ones in gold."""
    kinds = len(truth.envelope)
    cells = "".join(
        f'<li class="{"right" if card in truth.envelope else "wrong"}">'
        f"{picture(card, f'Round {n // kinds + 1}: {name_of(card)}')}"
        f"{sign('gold', 'clue-gold', 'right') if card in truth.envelope else ''}</li>"
        for n, card in enumerate(truth.guesses[seat])
    )
    shape = f"--rows:{kinds};--columns:{len(truth.guesses[seat]) // kinds}"
    return f'<ol class="clue-guesses plain" style="{shape}">{cells}</ol>'


def summary(truth: Truth, seats: tuple[Seat, ...]) -> str:
    """The end of the show, standing still, with everyone's guesses under it."""
    opened = len(truth.envelope)
    each = "".join(
        f'<section class="card"><h2>{token(seat.colour)}<span>{escape(seat.name)}</span></h2>'
        f"{guesses(truth, n)}</section>"
        for n, seat in enumerate(seats)
    )
    return (
        f'<div class="clue-summary" style="--seats:{len(seats)}">'
        '<div class="clue-verdict clue-rays"><div class="clue-found">'
        f"{_cards(truth, opened)}</div>{lines(truth, seats, opened)}</div>"
        f'<div class="clue-records">{each}</div></div>'
    )
