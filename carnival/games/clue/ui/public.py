"""The screens that the whole table may see: the board's side, the hand-over and ALL GUESS."""

from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import name_of
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.pieces import (
    choice,
    curtains,
    die,
    mover,
    onward,
    picture,
    player,
    sign,
    token,
    words,
)
from carnival.web.html.widgets import classes, escape


def rounds(view: View) -> str:
    """A lamp for each round, leading to the envelope."""
    total = view.variant.rounds
    lamps = "".join(
        f'<i class="{classes(n < view.round and "past", n == view.round and "now")}"></i>'
        for n in range(total)
    )
    label = f"Round {view.round + 1} of {total}"
    return (
        f'<div class="clue-rounds" role="img" aria-label="{label}">{lamps}{sign("envelope")}</div>'
    )


def _latest(view: View, seats: tuple[Seat, ...], seat: int) -> str:
    """What a player did on their last turn: the ride they are at, or the question they asked."""
    space = view.spaces[seat]
    if space in view.variant.board.rides:
        return picture(space, f"at the {name_of(space)}")
    asked = [question for question in view.questions if question.asker == seat]
    if not asked or (seat == view.seat and view.phase == "ask"):
        return ""
    label = f"asked {seats[asked[-1].asked].name} about {name_of(asked[-1].card)}"
    return f'<span class="clue-asked">{picture(asked[-1].card, label)}{sign("ask")}</span>'


def roster(view: View, seats: tuple[Seat, ...], due: int) -> str:
    rows = "".join(
        f'<li class="seat-{seat.colour}"{" aria-current=true" if n == due else ""}>'
        f"{player(seat)}{_latest(view, seats, n)}</li>"
        for n, seat in enumerate(seats)
    )
    return f'<ul class="clue-roster plain" aria-label="Players">{rows}</ul>'


def bubble(asked: Seat, card: str) -> str:
    """A question, which everyone hears."""
    return f'<div class="clue-bubble">{mover(asked)}{picture(card)}<b>?</b></div>'


def action(view: View, seats: tuple[Seat, ...], person: bool, walking: bool) -> str:
    """The big picture beside the board. It is a button when a person can tap it."""
    if view.phase == "roll" and person:
        return choice(die(0), "roll", "clue-roll", first=True, aria_label="Roll the die")
    if walking and view.phase != "roll" and (person or view.phase == "guess"):
        return onward("Next", "arrive")
    if view.phase == "go" or (walking and view.walk):
        roll = view.walk.roll if walking and view.walk else view.roll
        return f'<div id="clue-rolled" class="clue-rolled">{die(roll)}</div>'
    if question := view.answering:
        return bubble(seats[question.asked], question.card)
    return {"note": sign("glass"), "ask": sign("ask"), "roll": die(0)}.get(view.phase, "")


def side(view: View, seats: tuple[Seat, ...], due: int, text: str, body: str, more: str) -> str:
    colour = seats[due].colour
    return (
        f'<div class="clue-side"><div class="clue-turn seat-{colour}">'
        f'<div class="clue-duo">{mover(seats[due])}<div class="clue-action">{body}</div></div>'
        f"{words(text, 'p')}</div>{roster(view, seats, due)}{more}</div>"
    )


def _errand(view: View, colour: str) -> str:
    """What waits behind a hand-over."""
    space = view.spaces[view.seat]
    if view.phase == "guess":
        return token(colour)
    if view.phase == "note" and not view.answering:
        return sign(space)
    return sign("pad" if view.phase in ("roll", "go") else "ask")


def cover(view: View, seats: tuple[Seat, ...], text: str) -> str:
    """One player looks, and the rest hide their eyes."""
    who = seats[view.seat]
    others = "".join(
        f"<span>{sign('hide')}{token(other.colour)}</span>"
        for other in seats
        if other is not who and not other.bot
    )
    body = (
        f'<span class="clue-errand">{_errand(view, who.colour)}</span>'
        f"{mover(who)}{sign('peek', 'clue-eye')}"
        f'<span class="clue-name">{escape(who.name)}</span>'
    )
    look = choice(body, "uncover", "clue-me", first=True, aria_label=f"I am {who.name}. Show me")
    return (
        f'<div class="clue-cover clue-rays seat-{who.colour}">{look}{words(text, "p")}'
        f'<div class="clue-others">{others}</div></div>'
    )


def all_guess(view: View, seats: tuple[Seat, ...], button: str) -> str:
    """The call, and who has guessed so far."""
    spans = [f'<span style="--n:{n}">{c}</span>' for n, c in enumerate("ALLGUESS!")]
    letters = f"<div>{''.join(spans[:3])}</div><div>{''.join(spans[3:])}</div>"
    kinds = "".join(sign(kind) for kind in view.variant.kinds)
    waiting = "".join(
        f'<li style="--n:{n}">{player(seat)}'
        f"{sign('yes', label='has guessed') if n < view.seat else token(seat.colour)}</li>"
        for n, seat in enumerate(seats)
    )
    kind = classes("clue-call clue-rays clue-theatre", view.seat and "under-way")
    return (
        f'<div class="{kind}">{curtains()}<div class="clue-marquee">'
        f'<div class="clue-letters" role="img" aria-label="All guess!">{letters}</div>'
        f'<div class="clue-kinds">{kinds}</div></div>'
        f'<ul class="clue-guessers plain">{waiting}</ul><div class="clue-foot">{button}</div></div>'
    )
