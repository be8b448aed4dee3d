"""The road map, with a button on each city."""

from collections.abc import Collection
from itertools import pairwise

from carnival.games.grand.cities import CITIES, road
from carnival.games.grand.lines.city import Place
from carnival.text import joined, msg, msg_in
from carnival.web.html import Html, h
from carnival.web.html.widgets import control, icon
from carnival.web.values import Action

WIDTH, HEIGHT = 800, 690
_MARKS = {
    "play": msg("In progress"),
    "check": msg_in("city", "Played"),
    "bot": msg("Needs an opponent"),
}


class PickCity(Action):
    city: str


def road_map(played: Collection[str], begun: Collection[str], chosen: str, alone: bool) -> Html:
    stops = road()
    legs = {city: _leg(start, end) for (_, start), (city, end) in pairwise(stops.items())}
    travelled = "".join(leg for end, leg in legs.items() if end in played or end == chosen)
    land = h.svg(
        h.use(href="#road-map"),
        h.path["road-ahead"](d="".join(legs.values())),
        h.path["road-behind"](d=travelled),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        aria_hidden=True,
    )

    def mark(city: str) -> str:
        rival = alone and not CITIES[city].solo
        return "play" if city in begun else "check" if city in played else "bot" * rival

    pins = (
        _pin(number, city, place, mark(city), city == chosen)
        for number, (city, place) in enumerate(stops.items(), 1)
    )
    return h.div["road-map"](land, pins, role="group", aria_label=msg("The road, in order"))


def _leg(start: Place, end: Place) -> str:
    (x0, y0, _), (x1, y1, bow) = start, end
    reach = bow / max(abs(complex(x1 - x0, y1 - y0)), 1)
    x, y = (x0 + x1) / 2 - (y1 - y0) * reach, (y0 + y1) / 2 + (x1 - x0) * reach
    return f"M{x0} {y0}Q{x:.0f} {y:.0f} {x1} {y1}"


def _pin(number: int, city: str, place: Place, mark: str, chosen: bool) -> Html:
    name = CITIES[city].name
    said = joined([joined([number, name]), _MARKS.get(mark)], ", ")
    return h.div["pin", mark == "check" and "played", chosen and "here"](
        control(number, PickCity(city), aria_label=said, aria_pressed=chosen),
        mark and icon(mark),
        h.span["pin-name"](name, aria_hidden=True),
        style=f"left:{place.x / WIDTH:.1%};top:{place.y / HEIGHT:.1%}",
    )
