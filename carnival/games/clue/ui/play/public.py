"""The screens that the whole table may see: the board's side, the hand-over and ALL GUESS."""

from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import name_of
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.actions import Arrive, Roll, Uncover
from carnival.games.clue.ui.pieces import (
    bubble,
    caption,
    choice,
    curtains,
    die,
    foot,
    mover,
    onward,
    picture,
    player,
    sign,
    token,
)
from carnival.text import Text, msg
from carnival.web.html import Child, Html, h


def rounds(view: View) -> Html:
    """A lamp for each round, leading to the envelope."""
    total = view.variant.rounds
    lamps = (h.i[n < view.round and "past", n == view.round and "now"]() for n in range(total))
    label = msg("Round {round} of {rounds}", round=view.round + 1, rounds=total)
    return h.div["clue-rounds"](lamps, sign("envelope"), role="img", aria_label=label)


def _latest(view: View, seats: tuple[Seat, ...], seat: int) -> Child:
    """What a player did on their last turn: the ride they are at, or the question they asked."""
    space = view.spaces[seat]
    if space in view.variant.board.rides:
        return picture(space, msg("at the {ride}", ride=name_of(space)))
    asked = [question for question in view.questions if question.asker == seat]
    if not asked or (seat == view.seat and view.phase == "ask"):
        return None
    card, whom = asked[-1].card, seats[asked[-1].asked]
    label = msg("asked {name} about {card}", name=whom.name, card=name_of(card))
    return h.span["clue-asked"](picture(card, label), sign("ask"))


def _roster(view: View, seats: tuple[Seat, ...], due: int) -> Html:
    rows = (
        h.li[f"seat-{seat.colour}"](
            player(seat), _latest(view, seats, n), aria_current=n == due or None
        )
        for n, seat in enumerate(seats)
    )
    return h.ul["clue-roster plain"](rows, aria_label=msg("Players"))


def action(view: View, seats: tuple[Seat, ...], person: bool, walking: bool) -> Child:
    """The big picture beside the board. It is a button when a person can tap it."""
    if view.phase == "roll" and person:
        return choice(die(0), Roll(), "clue-roll", first=True, aria_label=msg("Roll the die"))
    if walking and view.phase != "roll" and (person or view.phase == "guess"):
        return onward(msg("Next"), Arrive())
    if view.phase == "go" or (walking and view.walk):
        roll = view.walk.roll if walking and view.walk else view.roll
        return h.div["clue-rolled"](die(roll), id="clue-rolled")
    if question := view.answering:
        return bubble(seats[question.asked], question.card)
    return {"note": sign("glass"), "ask": sign("ask"), "roll": die(0)}.get(view.phase)


def side(
    view: View, seats: tuple[Seat, ...], due: int, text: Text, body: Child, more: Child = None
) -> Html:
    duo = h.div["clue-duo"](mover(seats[due]), h.div["clue-action"](body))
    turn = h.div["clue-turn", f"seat-{seats[due].colour}"](duo, caption(text))
    return h.div["clue-side"](turn, _roster(view, seats, due), more)


def _errand(view: View, colour: str) -> Html:
    """What waits behind a hand-over."""
    if view.phase == "guess":
        return token(colour)
    if view.phase == "note" and not view.answering:
        return sign(view.spaces[view.seat])
    return sign("pad" if view.phase in ("roll", "go") else "ask")


def cover(view: View, seats: tuple[Seat, ...], text: Text) -> Html:
    """One player looks, and the rest hide their eyes."""
    who = seats[view.seat]
    others = (other for other in seats if other is not who and not other.bot)
    body = (
        h.span["clue-errand"](_errand(view, who.colour)),
        mover(who),
        sign("peek", "clue-eye"),
        h.span["clue-name"](who.name),
    )
    label = msg("I am {name}. Show me", name=who.name)
    return h.div["clue-cover clue-rays", f"seat-{who.colour}"](
        choice(body, Uncover(), "clue-me", first=True, aria_label=label),
        caption(text),
        h.div["clue-others"](h.span(sign("hide"), token(other.colour)) for other in others),
    )


def all_guess(view: View, seats: tuple[Seat, ...], button: Child) -> Html:
    """The call, and who has guessed so far."""
    spans = [h.span(letter, style=f"--n:{n}") for n, letter in enumerate("ALLGUESS!")]
    letters = (h.div(spans[:3]), h.div(spans[3:]))
    waiting = (
        h.li(
            player(seat),
            sign("yes", label=msg("has guessed")) if n < view.seat else token(seat.colour),
            style=f"--n:{n}",
        )
        for n, seat in enumerate(seats)
    )
    return h.div["clue-call clue-rays clue-theatre", view.seat and "under-way"](
        curtains(),
        h.div["clue-marquee"](
            h.div["clue-letters"](letters, role="img", aria_label=msg("All guess!")),
            h.div["clue-kinds"](map(sign, view.variant.kinds)),
        ),
        h.ul["clue-guessers plain"](waiting),
        foot(button),
    )
