"""The road map, with a button on each city."""

from collections.abc import Collection
from itertools import pairwise

from carnival.games.grand.cities import CITIES, road
from carnival.games.grand.lines.city import Place
from carnival.web.markup import classes, control, icon

WIDTH, HEIGHT = 800, 690


def _leg(start: Place, end: Place) -> str:
    (x0, y0, _), (x1, y1, bow) = start, end
    reach = bow / ((x1 - x0) ** 2 + (y1 - y0) ** 2) ** 0.5
    x, y = (x0 + x1) / 2 - (y1 - y0) * reach, (y0 + y1) / 2 + (x1 - x0) * reach
    return f"M{x0} {y0}Q{x:.0f} {y:.0f} {x1} {y1}"


def road_map(played: Collection[str], chosen: str, alone: bool) -> str:
    legs = {city: _leg(start, end) for (_, start), (city, end) in pairwise(road().items())}
    travelled = "".join(leg for end, leg in legs.items() if end in played or end == chosen)
    pins = "".join(_pin(city, city in played, city == chosen, alone) for city in road())
    return (
        f'<div class="road-map" role="group" aria-label="The road, in order">'
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true"><use href="#road-map"/>'
        f'<path class="road-ahead" d="{"".join(legs.values())}"/>'
        f'<path class="road-behind" d="{travelled}"/></svg>{pins}</div>'
    )


def _pin(city_id: str, played: bool, chosen: bool, alone: bool) -> str:
    city, number, (x, y, _) = CITIES[city_id], [*road()].index(city_id) + 1, road()[city_id]
    rival = alone and not city.solo
    said = f"{number} {city.name}" + ", played" * played + ", needs an opponent" * rival
    marks = icon("check") * played + icon("bot") * (rival and not played)
    pin = control(str(number), f"city {city_id}", aria_label=said, aria_pressed=chosen)
    return (
        f'<div class="{classes("pin", played and "played", chosen and "here")}" '
        f'style="left:{x / WIDTH:.1%};top:{y / HEIGHT:.1%}">{pin}{marks}'
        f'<span class="pin-name" aria-hidden="true">{city.name}</span></div>'
    )
