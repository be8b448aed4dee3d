"""The small pictures that every screen is made of."""

from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import WHEN, name_of
from carnival.web.html.widgets import classes, control, drawing, escape, icon

_PIPS = {4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def sign(name: str, kind: str = "", label: str = "") -> str:
    return drawing(f"clue-{name}", classes("clue-sign", kind), label)


def picture(thing: str, label: str = "") -> str:
    """A person, a time or a ride."""
    return sign(f"clock-{thing[0]}" if thing in WHEN else thing, "clue-picture", label)


def face(card: str) -> str:
    return f'{picture(card)}<span class="clue-name">{escape(str(name_of(card)))}</span>'


def playing_card(card: str, kind: str = "") -> str:
    return f'<div class="{classes("clue-card", kind)}">{face(card)}</div>'


def words(text: str, tag: str = "span") -> str:
    """Text that only repeats a picture. The lesson keeps it for screen readers alone."""
    return f'<{tag} class="clue-words">{escape(text)}</{tag}>'


def _badged(kind: str, symbol: str, colour: str, height: int, badge: str) -> str:
    return (
        f'<svg class="clue-{kind} seat-{colour}" viewBox="0 0 100 {height}" aria-hidden="true">'
        f'<use href="#clue-{symbol}"/><use class="clue-badge" href="#seat-{colour}" {badge}/></svg>'
    )


def mover(seat: Seat) -> str:
    symbol = "robot" if seat.bot else "mover"
    return _badged("mover", symbol, seat.colour, 130, 'x="31" y="75" width="38" height="38"')


def token(colour: str) -> str:
    return _badged("token", "token", colour, 100, 'x="25" y="23" width="50" height="50"')


def player(seat: Seat) -> str:
    return f'{mover(seat)}<span class="clue-name">{escape(seat.name)}</span>'


def die(roll: int) -> str:
    """With no roll yet, it shows a question mark."""
    pips = "".join(
        f'<circle cx="{28 + n % 3 * 22}" cy="{26 + n // 3 * 22}" r="8"/>'
        for n in _PIPS.get(roll, ())
    )
    mark = pips or '<path d="M36 37q0-14 14-14t14 12q0 8-8 11t-6 11m0 16v.1"/>'
    return (
        '<svg class="clue-die" viewBox="0 0 100 100" aria-hidden="true">'
        '<rect x="6" y="10" width="88" height="86" rx="18"/>'
        f'<rect x="6" y="4" width="88" height="86" rx="18"/>{mark}</svg>'
    )


def curtains() -> str:
    """The dressing of a stage: searchlights, and curtains that part."""
    return '<div class="clue-beams"></div><div class="clue-curtains"><i></i><i></i></div>'


def choice(
    body: str, act: str, kind: str, *, forward: bool = True, first: bool = False, **more: object
) -> str:
    """The `first` control on a screen takes the focus, and the hand points at it."""
    hand = sign("hand", "clue-pointer") if first else ""
    return control(body + hand, act, kind, forward=forward, data_autofocus=first, **more)


def onward(label: str, act: str, symbol: str = "next", ready: bool = True) -> str:
    """The one big button, which is the same green shape on every screen."""
    return choice(icon(symbol) + words(label), act, "clue-onward", first=ready, disabled=not ready)
