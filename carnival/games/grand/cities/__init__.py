"""The base game and the ten cities. To add one, write its file and list it here."""

from collections.abc import Iterable
from functools import lru_cache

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
from carnival.games.grand.lines.line import City, Line
from carnival.games.grand.lines.patterns import STAND_ALONE, listed
from carnival.games.grand.model.modules import MODULES, NEEDS

__all__ = ["CITIES", "City", "Line", "checked_modules", "city_named", "lines_for"]

# In campaign order. Links store places in this table, so it only ever grows at the end.
CITIES: dict[str, City] = {
    city.id: city
    for city in (
        base.CITY,
        tulsa.CITY,
        birmingham.CITY,
        knoxville.CITY,
        erie.CITY,
        fort_wayne.CITY,
        savannah.CITY,
        utica.CITY,
        duluth.CITY,
        hartford.CITY,
        des_moines.CITY,
    )
}


def city_named(city_id: str) -> City:
    if city_id not in CITIES:
        raise BadSetup(f"There is no city {city_id[:40]!r}. Choose from {', '.join(CITIES)}.")
    return CITIES[city_id]


def checked_modules(city: City, modules: Iterable[str] | None) -> tuple[str, ...]:
    """The modules in their usual order, or the city's own for None."""
    chosen = city.modules if modules is None else tuple(modules)
    for module in chosen:
        if module not in MODULES:
            raise BadSetup(f"There is no module {module[:40]!r}. Choose from {', '.join(MODULES)}.")
    if lacking := [module for module in city.required if module not in chosen]:
        raise BadSetup(f"{city.name} requires {listed(lacking)} among its modules.")
    for module, needed in NEEDS.items():
        if module in chosen and needed not in chosen:
            raise BadSetup(f"The {module} module needs the {needed} module too.")
    return tuple(module for module in MODULES if module in chosen)


@lru_cache(maxsize=256)
def lines_for(city_id: str, modules: tuple[str, ...]) -> tuple[Line, ...]:
    """Every line that applies: the city's, then those of the modules that it does not require."""
    city = city_named(city_id)
    return city.lines + tuple(
        line
        for module, line in STAND_ALONE.items()
        if module in modules and module not in city.required
    )
