"""The screens for one pair of eyes: the detective sheet, and what is done with it."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import KINDS, kind_of, name_of
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.actions import Ask, Cross, Guess, Hint, Note, Pick, Topic, Unpeek, Whom
from carnival.games.clue.ui.pieces import (
    bubble,
    caption,
    choice,
    face,
    foot,
    mover,
    onward,
    picture,
    player,
    playing_card,
    sign,
    token,
)
from carnival.text import Text, joined, listed, msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import classes

KIND_NAMES = {"who": msg("Who"), "when": msg("When"), "where": msg("Where")}
Tap = type[Cross] | type[Topic] | type[Pick] | None


class Marks(NamedTuple):
    """What a player has tapped on their sheet and not yet confirmed."""

    cards: tuple[str, ...] = ()  # crossed off, asked about or guessed
    seat: int | None = None  # the one to ask
    missed: str = ""  # the last card tapped by mistake, or "exhibit" for one that was found


def to_cross(view: View, marks: Marks) -> tuple[str, ...]:
    return tuple(c for c in view.shown if c not in view.crossed and c not in marks.cards)


def to_guess(view: View, marks: Marks) -> tuple[str, ...]:
    """The kinds that still need a token."""
    kinds = view.variant.kinds[view.variant.kinds.index(view.kind_due) :]
    return tuple(kind for kind in kinds if kind not in map(kind_of, marks.cards))


def _cells(
    view: View, colour: str, marks: Marks, wanted: tuple[str, ...], tap: Tap
) -> Callable[[str], Html]:
    def cell(card: str) -> Html:
        fresh = card in marks.cards and tap is Cross
        crossed = card in view.crossed or fresh
        chosen = card in marks.cards and not fresh
        earlier = view.guesses.count(card)
        guesses = earlier and plural("{count} earlier guess", "{count} earlier guesses", earlier)
        label = joined([name_of(card), guesses or "", crossed and msg("crossed off")], ", ")
        body = (
            face(card),
            earlier > 0 and h.span["clue-earlier"]([token(colour)] * earlier),
            crossed and sign("cross", classes("clue-cross", fresh and "fresh")),
            chosen and h.span["clue-put"](token(colour) if tap is Pick else sign("ask")),
        )
        nudge = (marks.missed or view.answering) and tap is Cross and card in wanted
        kind = classes(
            "clue-cell", crossed and "crossed", nudge and "nudge", card == marks.missed and "missed"
        )
        if not tap:
            return h.div[kind](body, role="img", aria_label=label)
        return choice(
            body,
            tap(card),
            kind,
            forward=card in wanted,
            first=wanted[:1] == (card,),
            aria_label=label,
            aria_pressed=None if tap is Cross else chosen,
        )

    return cell


def _desk(
    view: View, colour: str, text: Text, exhibit: Child, cell: Callable[[str], Html], button: Html
) -> Html:
    rows = (
        h.div["clue-row"](
            h.div["clue-kind"](sign(kind), h.span["clue-words"](kind)),
            map(cell, KINDS[kind]),
            role="group",
            aria_label=KIND_NAMES[kind],
        )
        for kind in view.variant.kinds
    )
    count, label = len(view.variant.kinds), msg("Your detective sheet")
    sheet = h.div["clue-sheet"](rows, role="group", aria_label=label, data_grid=True)
    return h.div["clue-desk", f"seat-{colour}", count < 3 and "short"](
        h.div["clue-exhibit"](exhibit, caption(text)),
        h.div["clue-blotter"](sheet),
        foot(button),
        style=f"--rows:{count}",
    )


def peek(view: View, seats: tuple[Seat, ...], text: Text, marks: Marks) -> Html:
    colour = seats[view.me].colour
    exhibit = h.div["clue-pair"](mover(seats[view.me]), sign("pad"))
    cells = _cells(view, colour, marks, (), None)
    return _desk(view, colour, text, exhibit, cells, onward(msg("Back to the fair"), Unpeek()))


def note(view: View, seats: tuple[Seat, ...], text: Text, marks: Marks) -> Html:
    """A ride's cards, or the answer to a question."""
    colour, left = seats[view.me].colour, to_cross(view, marks)
    hint = Hint() if left else None
    if question := view.answering:
        said = h.strong["clue-words"](msg("Yes!") if question.answer else msg("No!"))
        exhibit = (
            h.div(bubble(seats[question.asked], question.card), data_act=hint),
            h.div["clue-answer"](sign("yes" if question.answer else "no"), said),
        )
    else:
        cards = (playing_card(card, "" if card in left else "noted") for card in view.shown)
        # Not the ride's own picture, which a child would take for one more to cross off.
        exhibit = (sign("glass", "clue-glass"), h.div["clue-found"](cards, data_act=hint))
    found = listed(map(name_of, view.shown)) or msg("nothing")
    heard = h.p["unseen"](msg("To cross off: {cards}.", cards=found))
    done = onward(msg("Done"), Note(), "check", not left)
    return _desk(
        view, colour, text, (exhibit, heard), _cells(view, colour, marks, left, Cross), done
    )


def ask(view: View, seats: tuple[Seat, ...], text: Text, marks: Marks) -> Html:
    colour = seats[view.me].colour
    others = [n for n in range(len(seats)) if n != view.me]
    people = (
        choice(
            player(seats[n]),
            Whom(n),
            "clue-whom",
            forward=marks.seat is None,
            first=bool(marks.cards) and marks.seat is None and n == others[0],
            aria_pressed=n == marks.seat,
        )
        for n in others
    )
    topic = picture(marks.cards[0]) if marks.cards else h.span["clue-blank"]()
    exhibit = (
        h.div["clue-bubble"](topic, h.b("?")),
        h.div["clue-people"](people, role="group", aria_label=msg("Whom to ask")),
    )
    wanted = () if marks.cards else tuple(card for card in view.cards if card not in view.crossed)
    button = onward(msg("Ask"), Ask(), "speech", bool(marks.cards) and marks.seat is not None)
    return _desk(view, colour, text, exhibit, _cells(view, colour, marks, wanted, Topic), button)


def guess(view: View, seats: tuple[Seat, ...], text: Text, marks: Marks) -> Html:
    colour, left = seats[view.me].colour, to_guess(view, marks)
    chosen = {kind_of(card): card for card in marks.cards}
    slots = (
        playing_card(chosen[kind])
        if kind in chosen
        else h.div["clue-card empty"](sign(kind), token(colour))
        for kind in view.variant.kinds
    )
    exhibit = (mover(seats[view.me]), h.div["clue-found"](slots))
    wanted = tuple(card for kind in left for card in view.open_cards(kind))
    button = onward(msg("Guess"), Guess(), "check", not left)
    return _desk(view, colour, text, exhibit, _cells(view, colour, marks, wanted, Pick), button)
