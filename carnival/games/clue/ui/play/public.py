"""The screens that the whole table may see: the board's side and the hand-over."""

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import name_of
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui import pieces
from carnival.games.clue.ui.actions import NameThief, Roll, Uncover, Unpeek
from carnival.games.clue.ui.pieces import caption, choice, die, mover, picture, sign, token
from carnival.games.clue.ui.prompts import question_asked
from carnival.text import Text, msg
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import control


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
        return picture(space, name_of(space))
    asked = [question for question in view.questions if question.asker == seat]
    if not asked or (seat == view.seat and view.phase == "ask"):
        return None
    card, whom = asked[-1].card, seats[asked[-1].asked]
    return h.span["clue-asked"](picture(card, question_asked(whom, card)), sign("ask"))


def roster(view: View, seats: tuple[Seat, ...], due: int, reminder: bool = False) -> Html:
    """With a `reminder`, each player's last guess stays beside them."""

    def row(place: int, seat: Seat) -> Html:
        latest = _latest(view, seats, place)
        if reminder and view.seen:
            cards = view.seen[place - len(seats)].cards
            pictures = (picture(card, name_of(card)) for card in cards)
            latest = h.span["clue-recalled"](pictures, role="group", aria_label=msg("Last guess"))
        return h.li[f"seat-{seat.colour}"](
            pieces.player(seat), latest, aria_current=place == due or None
        )

    rows = (row(*each) for each in enumerate(seats))
    return h.ul["clue-roster plain"](rows, aria_label=msg("Players"))


def open_sheet(view: View, may_name: bool) -> Html:
    """The team's sheet, which lies beside the board."""
    body = sign("who"), h.span["clue-words"](msg("We know who did it!"))
    return h.div["clue-open-sheet"](
        pieces.line_up(view.cards, view.crossed),
        control(body, NameThief(), "button clue-accuse", disabled=not may_name),
    )


def unsure(view: View, text: Text) -> Html:
    """Everything that is not crossed off, each under a question mark."""
    rows = (
        h.div(h.span(picture(card, name_of(card)), sign("ask")) for card in view.open_cards(kind))
        for kind in view.variant.kinds
    )
    anyway = sign("who"), h.span["clue-words"](msg("Guess anyway"))
    look = sign("glass"), h.span["clue-words"](msg("Keep looking"))
    ways = (
        control(anyway, NameThief(), "button clue-anyway"),
        choice(look, Unpeek(), "clue-onward", first=True),
    )
    return pieces.story_page(h.div["clue-page clue-unsure"](rows), text, ways)


def roll_button() -> Html:
    return choice(die(0), Roll(), "clue-roll", first=True, aria_label=msg("Roll the die"))


def action(view: View, seats: tuple[Seat, ...], person: bool, walking: bool) -> Child:
    """The big picture beside the board. It is a button when a person can tap it."""
    if view.phase == "roll" and person:
        return roll_button()
    if view.phase == "go" or (walking and view.walk):
        roll = view.walk.roll if walking and view.walk else view.roll
        return h.div["clue-rolled"](die(roll), id="clue-rolled")
    if question := view.answering:
        return pieces.bubble(seats[question.asked], question.card)
    if view.shown:
        return pieces.playing_card(view.shown[0])
    if view.phase == "note":
        return sign("glass" if view.walk and view.walk.new else "yes")
    return die(0) if view.phase == "roll" else sign("ask")


def turn_card(seat: Seat, text: Text, body: Child) -> Html:
    duo = h.div["clue-duo"](mover(seat), h.div["clue-action"](body))
    return h.div["clue-turn", f"seat-{seat.colour}"](duo, caption(text))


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
        pieces.name_tag(who),
    )
    label = msg("I am {name}. Show me", name=shown_name(who.name))
    return h.div["clue-cover clue-rays", f"seat-{who.colour}"](
        choice(body, Uncover(), "clue-me", first=True, aria_label=label),
        caption(text),
        h.div["clue-others"](h.span(sign("hide"), token(other.colour)) for other in others),
    )
