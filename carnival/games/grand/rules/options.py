"""A set-up's city, modules and solo levels: checking them, and their number in a link."""

from carnival.core.errors import BadSetup, NewerVersion
from carnival.core.setup import Setup, check_common
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, checked_modules, city_named
from carnival.games.grand.formats.packfile import differences, pack_for
from carnival.games.grand.model.editions import edition_numbered
from carnival.games.grand.model.modules import FINALES, MODULES
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS
from carnival.text import Message, msg

_LEVELS = ("", *FINALE_COLUMNS)
# Room in a link's number for cities that are yet to come.
_CITY_PLACES = 32
_NO_DIFFICULTY = msg("There is no difficulty {given}. Choose from {known}.")
_NO_LEVEL = msg("There is no finale level {given}. Choose from {known}.")


def has_solo(setup: Setup) -> bool:
    return city_named(about.options_of(setup).city or "base").solo


def _check_choice(value: str, known: tuple[str, ...], unknown: Message) -> None:
    if value and value not in known:
        raise BadSetup(unknown.filled(given=repr(value[:40]), known=", ".join(known)))


def checked(setup: Setup) -> Setup:
    options = about.options_of(setup)
    city, alone = city_named(options.city or "base"), len(setup.seats) == 1
    check_common(setup, about.editions(setup.game), 1, 4, about.NAME)
    if alone and not city.solo:
        raise BadSetup(msg("{city} has no solo game: it seats 2 to 4 players.", city=city.name))
    _check_choice(options.difficulty, DIFFICULTIES, _NO_DIFFICULTY)
    _check_choice(options.finales, tuple(FINALE_COLUMNS), _NO_LEVEL)
    if options.finales and not alone:
        raise BadSetup(msg("Finale levels belong to the solo game."))
    modules, edition = checked_modules(city, options.modules), edition_numbered(setup.edition)
    filled = options._replace(
        city=city.id,
        modules=checked_modules(city, (*modules, FINALES)) if options.finales else modules,
        difficulty=(options.difficulty or "normal") if alone and city.thresholds else "",
        pack=options.pack and differences(pack_for(options.pack, edition), edition),
    )
    return setup._replace(options=filled)


def _module_bits(modules: tuple[str, ...]) -> int:
    return sum(1 << MODULES.index(module) for module in modules)


def options_number(setup: Setup) -> int:
    """Modules count only where they differ from the city's, which keeps usual links short."""
    options = about.options_of(setup)
    number = _module_bits(options.modules or ()) ^ _module_bits(city_named(options.city).modules)
    number = number * len(_LEVELS) + _LEVELS.index(options.finales)
    number = number * len(DIFFICULTIES) + DIFFICULTIES.index(options.difficulty or "easy")
    return number * _CITY_PLACES + list(CITIES).index(options.city)


def with_options(setup: Setup, number: int) -> Setup:
    number, place = divmod(number, _CITY_PLACES)
    number, difficulty = divmod(number, len(DIFFICULTIES))
    changed, level = divmod(number, len(_LEVELS))
    if place >= len(CITIES) or changed >> len(MODULES):
        raise NewerVersion(
            msg("This game uses a city or module from a newer version. Please update.")
        )
    city = list(CITIES.values())[place]
    bits = changed ^ _module_bits(city.modules)
    options = about.Options(
        city=city.id,
        modules=tuple(module for index, module in enumerate(MODULES) if bits >> index & 1),
        difficulty=DIFFICULTIES[difficulty],
        finales=_LEVELS[level],
    )
    return setup._replace(options=options)
