"""Knoxville's three races."""

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.grand.model.state import State
from carnival.games.grand.rules.actions import races
from carnival.games.grand.ui.play.actions import Races
from carnival.text import Text, msg, plural
from carnival.web.html import Html, fragment, h
from carnival.web.html.widgets import control, drawing, emblem

_TRACKS = (
    ("bigtop", msg("Into the Bigtop")),
    ("attraction", msg("Different sizes")),
    ("ticket", msg("Tickets returned")),
)


def card(state: State) -> Html:
    """The best prize that is still open in each."""
    claimed = [prize for ground in state.grounds for prize in ground.bonuses.size]
    sizes = sorted((p for p in races.SIZE_PRIZES.values() if p not in claimed), reverse=True)
    prizes = races.arrival_prizes(state), sizes, races.return_prizes(state)
    rows = (
        h.span(drawing(symbol), h.span(name), " ", h.b(left[0] if left else "–"), " ")
        for (symbol, name), left in zip(_TRACKS, prizes, strict=True)
    )
    return control((h.b(msg("Race prizes")), " ", rows), Races(), "gc-goal gc-races")


def tracks(state: State, seats: tuple[Seat, ...]) -> Html:
    """Every prize, and who took it."""
    sizes = {p: plural("{count} size", "{count} sizes", n) for n, p in races.SIZE_PRIZES.items()}
    places = msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th")
    order = dict(zip(races.PRIZES, places, strict=True))
    parts = []
    for track, prizes in enumerate((order, sizes, order)):
        won = {p: s for s, g in zip(seats, state.grounds, strict=True) for p in g.bonuses[track]}
        items = [_prize(what, prize, won.get(prize)) for prize, what in prizes.items()]
        parts += [h.h3(_TRACKS[track][1]), h.ul["plain gc-track"](items)]
    return fragment(parts)


def _prize(what: Text, points: int, winner: Seat | None) -> Html:
    taken = winner and (emblem(winner.colour), h.bdi(shown_name(winner.name)))
    return h.li[winner and "won"](h.small(what), h.b(points), taken or h.small(msg("open")))
