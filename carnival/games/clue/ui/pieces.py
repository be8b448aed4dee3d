"""The small pictures that every screen is made of."""

from functools import cache
from typing import Any

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import KINDS, WHEN, kind_of, name_of
from carnival.text import Text, joined, msg
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.widgets import classes, control, drawing, icon
from carnival.web.values import Action

_PIPS = {4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def sign(name: str, kind: str = "", label: Text = "") -> Html:
    return drawing(f"clue-{name}", classes("clue-sign", kind), label)


def picture(thing: str, label: Text = "") -> Html:
    """A person, a time or a ride."""
    return sign(f"clock-{thing[0]}" if thing in WHEN else thing, "clue-picture", label)


def face(card: str) -> Html:
    return fragment(picture(card), h.span["clue-name"](name_of(card)))


def playing_card(card: str, kind: str = "") -> Html:
    return h.div["clue-card", kind](face(card))


def caption(text: Text) -> Html:
    """Words that only repeat a picture. The lesson keeps them for screen readers alone."""
    return h.p["clue-words"](text)


@cache
def _badged(kind: str, symbol: str, colour: str, height: int, x: int, y: int, size: int) -> Html:
    return h.svg[f"clue-{kind}", f"seat-{colour}"](
        h.use(href=f"#clue-{symbol}"),
        h.use["clue-badge"](href=f"#seat-{colour}", x=x, y=y, width=size, height=size),
        viewBox=f"0 0 100 {height}",
        aria_hidden=True,
    )


def mover(seat: Seat) -> Html:
    return _badged("mover", "robot" if seat.bot else "mover", seat.colour, 130, 31, 75, 38)


def token(colour: str) -> Html:
    return _badged("token", "token", colour, 100, 25, 23, 50)


def player(seat: Seat) -> Html:
    return fragment(mover(seat), name_tag(seat))


def name_tag(seat: Seat) -> Html:
    return h.span["clue-name"](h.bdi(shown_name(seat.name)))


@cache
def die(roll: int) -> Html:
    """With no roll yet, it shows a question mark."""
    pips = [h.circle(cx=28 + n % 3 * 22, cy=26 + n // 3 * 22, r=8) for n in _PIPS.get(roll, ())]
    return h.svg["clue-die"](
        (h.rect(x=6, y=y, width=88, height=86, rx=18) for y in (10, 4)),
        pips or h.path(d="M36 37q0-14 14-14t14 12q0 8-8 11t-6 11m0 16v.1"),
        viewBox="0 0 100 100",
        aria_hidden=True,
    )


def theatre(kind: str, *body: Child, style: str | None = None) -> Html:
    """A stage, with searchlights and curtains that part."""
    dressing = h.div["clue-beams"](), h.div["clue-curtains"](h.i(), h.i())
    return h.div["clue-rays clue-theatre", kind](dressing, body, style=style)


def choice(
    body: Child,
    action: Action,
    kind: str,
    *,
    forward: bool = True,
    first: bool = False,
    **more: Any,
) -> Html:
    """The `first` control on a screen takes the focus, and the hand points at it."""
    hand = first and sign("hand", "clue-pointer")
    return control((body, hand), action, kind, forward=forward, data_autofocus=first, **more)


def onward(label: Text, action: Action, symbol: str = "next", ready: bool = True) -> Html:
    """The one big button, which is the same green shape on every screen."""
    body = (icon(symbol), h.span["clue-words"](label))
    return choice(body, action, "clue-onward", first=ready, disabled=not ready)


def foot(*buttons: Child) -> Html:
    return h.div["clue-foot"](buttons)


def story_page(page: Html, text: Text, *buttons: Child) -> Html:
    return theatre("clue-story", page, caption(text), foot(buttons))


def line_up(cards: tuple[str, ...], crossed: frozenset[str] = frozenset()) -> Html:
    """Cards in rows of six, to look at and not to tap. The last one left in a row lights up."""

    def cell(place: int, card: str) -> Html:
        out = card in crossed
        label = joined([name_of(card), out and msg("crossed off")], ", ")
        body = picture(card, label), out and sign("cross", "clue-cross")
        last = set(KINDS[kind_of(card)]) - crossed == {card}
        return h.span[out and "crossed", last and "last"](body, style=f"--n:{place}")

    cells = (cell(*each) for each in enumerate(cards))
    return h.div["clue-line-up"](cells, style=f"--rows:{len(cards) // 6}")


def fate(caught: bool) -> Html:
    """How a team's chase ended: the thief in a net, or off through the gate."""
    if caught:
        return h.div["clue-fate caught"](sign("caught"))
    return h.div["clue-fate escaped"](sign("gate"), sign("steps"), sign("thief"))


def bubble(asked: Seat, card: str) -> Html:
    """A question, which everyone hears."""
    return h.div["clue-bubble"](mover(asked), picture(card), h.b("?"))
