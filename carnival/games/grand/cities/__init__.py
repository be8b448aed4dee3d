"""The base game and the ten cities. To add one, write its file and list it here."""

from collections.abc import Iterable
from functools import cache, lru_cache

from carnival.core.errors import BadSetup
from carnival.games.grand.cities import (
    base,
    birmingham,
    des_moines,
    duluth,
    erie,
    fort_wayne,
    hartford,
    knoxville,
    savannah,
    tulsa,
    utica,
)
from carnival.games.grand.lines.city import City as City
from carnival.games.grand.lines.city import Place
from carnival.games.grand.lines.line import Line
from carnival.games.grand.lines.patterns import STAND_ALONE
from carnival.games.grand.model.editions import NEWEST, Edition
from carnival.games.grand.model.modules import CLOWNS, MODULES, NEEDS, PEANUTS
from carnival.games.grand.model.position import Position
from carnival.text import listed, msg

# In campaign order. Links store places in this table, so it only ever grows at the end.
_FILES = (
    base,
    tulsa,
    birmingham,
    knoxville,
    erie,
    fort_wayne,
    savannah,
    utica,
    duluth,
    hartford,
    des_moines,
)
CITIES: dict[str, City] = {file.CITY.id: file.CITY for file in _FILES}


def city_named(city_id: str, edition: Edition = NEWEST) -> City:
    """The city as it is in an edition. Only its lines and thresholds can differ."""
    if city_id not in CITIES:
        text = msg("There is no city {given}. Choose from {known}.")
        raise BadSetup(text.filled(given=repr(city_id[:40]), known=", ".join(CITIES)))
    return _revised(city_id, edition) if CITIES[city_id].revised else CITIES[city_id]


@cache
def _revised(city_id: str, edition: Edition) -> City:
    city = CITIES[city_id]
    return city.revised(city, edition) if city.revised else city


def road() -> dict[str, Place]:
    """The campaign's cities in order, each with its place on the map."""
    return {city.id: city.place for city in CITIES.values() if city.place}


def checked_modules(city: City, modules: Iterable[str] | None) -> tuple[str, ...]:
    """The modules in their usual order, or the city's own for None."""
    chosen = city.modules if modules is None else tuple(modules)
    for module in chosen:
        if module not in MODULES:
            text = msg("There is no module {given}. Choose from {known}.")
            raise BadSetup(text.filled(given=repr(module[:40]), known=", ".join(MODULES)))
    if lacking := [module for module in city.required if module not in chosen]:
        text = msg("{city} requires {modules} among its modules.")
        raise BadSetup(text.filled(city=city.name, modules=listed(lacking)))
    for module, needed in NEEDS.items():
        if module in chosen and needed not in chosen:
            text = msg("The {module} module needs the {needed} module too.")
            raise BadSetup(text.filled(module=module, needed=needed))
    return tuple(module for module in MODULES if module in chosen)


@lru_cache(maxsize=256)
def lines_for(city_id: str, modules: tuple[str, ...], edition: Edition) -> tuple[Line, ...]:
    """Every line that applies: the city's, then those of the modules that it does not require."""
    city = city_named(city_id, edition)
    alone = [module for module in STAND_ALONE if module in modules and module not in city.required]
    return (*(line.worded_for(modules) for line in city.lines), *(STAND_ALONE[m] for m in alone))


def lines_of(position: Position) -> tuple[Line, ...]:
    return lines_for(position.city, position.modules, position.edition)


@lru_cache(maxsize=256)
def pieces_read(city_id: str, modules: tuple[str, ...]) -> tuple[str, ...]:
    """`City.reads`, and what the lines of the modules that it does not require count."""
    city = city_named(city_id)
    alone = [module for module in modules if module not in city.required]
    return city.reads + ("guests",) * (CLOWNS in alone) + ("peanuts",) * (PEANUTS in alone)
