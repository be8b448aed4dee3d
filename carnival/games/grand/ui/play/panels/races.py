"""Knoxville's three races."""

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.grand.model.state import State
from carnival.games.grand.rules.actions import races
from carnival.text import Text, msg, plural
from carnival.web.html import Html, fragment, h
from carnival.web.html.widgets import emblem

_TRACKS = msg("Into the Bigtop"), msg("Different sizes"), msg("Tickets returned")


def tracks(state: State, seats: tuple[Seat, ...]) -> Html:
    """Every prize that was taken, and by whom, or that still can be."""
    sizes = {p: plural("{count} size", "{count} sizes", n) for n, p in races.SIZE_PRIZES.items()}
    places = msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th")
    order = dict(zip(races.PRIZES, places, strict=True))
    parts = []
    for track, prizes in enumerate((order, sizes, order)):
        won = {p: s for s, g in zip(seats, state.grounds, strict=True) for p in g.bonuses[track]}
        left = races.size_prizes(state) if prizes is sizes else prizes
        items = [_prize(w, p, won.get(p)) for p, w in prizes.items() if p in won or p in left]
        parts += [h.h3(_TRACKS[track]), h.ul["plain gc-track"](items)]
    return fragment(parts)


def _prize(what: Text, points: int, winner: Seat | None) -> Html:
    taken = winner and (emblem(winner.colour), h.bdi(shown_name(winner.name)))
    return h.li[winner and "won"](h.small(what), h.b(points), taken or h.small(msg("open")))
