"""The screens for one pair of eyes: the detective sheet, and what is done with it."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import KINDS, kind_of, name_of
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.pieces import (
    choice,
    face,
    mover,
    onward,
    picture,
    player,
    playing_card,
    sign,
    token,
    words,
)
from carnival.games.clue.ui.public import bubble
from carnival.web.html.widgets import attributes, classes, plural


class Draft(NamedTuple):
    """What a player has tapped on their sheet and not yet confirmed."""

    cards: tuple[str, ...] = ()  # crossed off, asked about or guessed
    seat: int | None = None  # the one to ask
    missed: str = ""  # the last card tapped by mistake, or "exhibit" for one that was found


def to_cross(view: View, draft: Draft) -> tuple[str, ...]:
    return tuple(c for c in view.shown if c not in view.crossed and c not in draft.cards)


def to_guess(view: View, draft: Draft) -> tuple[str, ...]:
    """The kinds that still need a token."""
    kinds = view.variant.kinds[view.variant.kinds.index(view.kind_due) :]
    return tuple(kind for kind in kinds if kind not in map(kind_of, draft.cards))


def _cell(
    view: View, card: str, colour: str, draft: Draft, wanted: tuple[str, ...], verb: str
) -> str:
    fresh = card in draft.cards and verb == "cross"
    crossed = card in view.crossed or fresh
    chosen = card in draft.cards and not fresh
    earlier = view.guesses.count(card)
    label, body = str(name_of(card)), face(card)
    if earlier:
        label += f", {plural(earlier, 'earlier guess', 'earlier guesses')}"
        body += f'<span class="clue-earlier">{token(colour) * earlier}</span>'
    if crossed:
        label += ", crossed off"
        body += sign("cross", classes("clue-cross", fresh and "fresh"))
    if chosen:
        body += f'<span class="clue-put">{token(colour) if verb == "pick" else sign("ask")}</span>'
    nudge = (draft.missed or view.answering) and verb == "cross" and card in wanted
    kind = classes(
        "clue-cell", crossed and "crossed", nudge and "nudge", card == draft.missed and "missed"
    )
    if not verb:
        return f'<div class="{kind}" role="img" aria-label="{label}">{body}</div>'
    return choice(
        body,
        f"{verb} {card}",
        kind,
        forward=card in wanted,
        first=wanted[:1] == (card,),
        aria_label=label,
        aria_pressed=None if verb == "cross" else chosen,
    )


def _desk(
    view: View, colour: str, text: str, exhibit: str, cell: Callable[[str], str], button: str
) -> str:
    rows = "".join(
        f'<div class="clue-row" role="group" aria-label="{kind.capitalize()}">'
        f'<div class="clue-kind">{sign(kind)}{words(kind)}</div>'
        f"{''.join(map(cell, KINDS[kind]))}</div>"
        for kind in view.variant.kinds
    )
    count = len(view.variant.kinds)
    return (
        f'<div class="clue-desk seat-{colour}{" short" * (count < 3)}" style="--rows:{count}">'
        f'<div class="clue-exhibit">{exhibit}{words(text, "p")}</div>'
        f'<div class="clue-blotter"><div class="clue-sheet" role="group" '
        f'aria-label="Your detective sheet" data-grid>{rows}</div></div>'
        f'<div class="clue-foot">{button}</div></div>'
    )


def _cells(
    view: View, colour: str, draft: Draft, wanted: tuple[str, ...], verb: str
) -> Callable[[str], str]:
    return lambda card: _cell(view, card, colour, draft, wanted, verb)


def peek(view: View, seats: tuple[Seat, ...], text: str, draft: Draft) -> str:
    colour = seats[view.me].colour
    exhibit = f'<div class="clue-pair">{mover(seats[view.me])}{sign("pad")}</div>'
    cells = _cells(view, colour, draft, (), "")
    return _desk(view, colour, text, exhibit, cells, onward("Back to the fair", "unpeek"))


def note(view: View, seats: tuple[Seat, ...], text: str, draft: Draft) -> str:
    """A ride's cards, or the answer to a question."""
    colour, space, left = seats[view.me].colour, view.spaces[view.me], to_cross(view, draft)
    hint = attributes(data_act="hint" if left else None)
    if space in view.variant.board.rides:
        cards = "".join(playing_card(card, "" if card in left else "noted") for card in view.shown)
        # Not the ride's own picture, which a child would take for one more to cross off.
        exhibit = f'{sign("glass", "clue-glass")}<div class="clue-found"{hint}>{cards}</div>'
    else:
        question = view.questions[-1]
        answer = "yes" if question.answer else "no"
        exhibit = (
            f"<div{hint}>{bubble(seats[question.asked], question.card)}</div>"
            '<div class="clue-answer">'
            f"{sign(answer)}{words(f'{answer.capitalize()}!', 'strong')}</div>"
        )
    found = " and ".join(str(name_of(c)) for c in view.shown) or "nothing"
    exhibit += f'<p class="unseen">To cross off: {found}.</p>'
    cells = _cells(view, colour, draft, left, "cross")
    return _desk(view, colour, text, exhibit, cells, onward("Done", "note", "check", not left))


def ask(view: View, seats: tuple[Seat, ...], text: str, draft: Draft) -> str:
    colour = seats[view.me].colour
    others = [n for n in range(len(seats)) if n != view.me]
    people = "".join(
        choice(
            player(seats[n]),
            f"whom {n}",
            "clue-whom",
            forward=draft.seat is None,
            first=bool(draft.cards) and draft.seat is None and n == others[0],
            aria_pressed=n == draft.seat,
        )
        for n in others
    )
    topic = picture(draft.cards[0]) if draft.cards else '<span class="clue-blank"></span>'
    exhibit = (
        f'<div class="clue-bubble">{topic}<b>?</b></div>'
        f'<div class="clue-people" role="group" aria-label="Whom to ask">{people}</div>'
    )
    wanted = () if draft.cards else tuple(card for card in view.cards if card not in view.crossed)
    button = onward("Ask", "ask", "speech", bool(draft.cards) and draft.seat is not None)
    return _desk(view, colour, text, exhibit, _cells(view, colour, draft, wanted, "topic"), button)


def guess(view: View, seats: tuple[Seat, ...], text: str, draft: Draft) -> str:
    colour, left = seats[view.me].colour, to_guess(view, draft)
    chosen = {kind_of(card): card for card in draft.cards}
    slots = "".join(
        playing_card(chosen[kind])
        if kind in chosen
        else f'<div class="clue-card empty">{sign(kind)}{token(colour)}</div>'
        for kind in view.variant.kinds
    )
    exhibit = f'{mover(seats[view.me])}<div class="clue-found">{slots}</div>'
    wanted = tuple(card for kind in left for card in view.open_cards(kind))
    button = onward("Guess", "guess", "check", not left)
    return _desk(view, colour, text, exhibit, _cells(view, colour, draft, wanted, "pick"), button)
