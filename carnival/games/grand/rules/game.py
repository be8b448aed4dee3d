"""The Grand Carnival as a `core.game.Game`: its options, their number in a link, and its moves."""

from collections.abc import Sequence

from carnival.core.errors import BadSetup, IllegalMove, NewerVersion
from carnival.core.result import Result
from carnival.core.setup import Setup, check_common
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, checked_modules, city_named
from carnival.games.grand.formats.packfile import differences, pack_for
from carnival.games.grand.model import modules
from carnival.games.grand.model.editions import edition_numbered
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.moves import parse as parse
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.dealing import start as start
from carnival.games.grand.rules.phases import DECISIONS, apply
from carnival.games.grand.rules.refusals import why_not
from carnival.games.grand.scoring import scorer
from carnival.text import Message, msg

_LEVELS = ("", *FINALE_COLUMNS)
# Room in a link's number for cities that are yet to come.
_CITY_PLACES = 32
_NO_DIFFICULTY = msg("There is no difficulty {given}. Choose from {known}.")
_NO_LEVEL = msg("There is no finale level {given}. Choose from {known}.")

# A caller nearly always lists the moves and then plays one, which would list them again.
_last_listed: tuple[State | None, tuple[Move, ...]] = (None, ())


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
    in_play, edition = checked_modules(city, options.modules), edition_numbered(setup.edition)
    filled = options._replace(
        city=city.id,
        modules=checked_modules(city, (*in_play, modules.FINALES)) if options.finales else in_play,
        difficulty=(options.difficulty or "normal") if alone and city.thresholds else "",
        pack=options.pack and differences(pack_for(options.pack, edition), edition),
    )
    return setup._replace(options=filled)


def options_number(setup: Setup) -> int:
    """Modules count only where they differ from the city's, which keeps usual links short."""
    options = about.options_of(setup)
    usual = city_named(options.city).modules
    number = modules.as_bits(options.modules or ()) ^ modules.as_bits(usual)
    number = number * len(_LEVELS) + _LEVELS.index(options.finales)
    number = number * len(DIFFICULTIES) + DIFFICULTIES.index(options.difficulty or "easy")
    return number * _CITY_PLACES + list(CITIES).index(options.city)


def with_options(setup: Setup, number: int) -> Setup:
    number, place = divmod(number, _CITY_PLACES)
    number, difficulty = divmod(number, len(DIFFICULTIES))
    changed, level = divmod(number, len(_LEVELS))
    if place >= len(CITIES) or changed >> len(modules.MODULES):
        reason = msg("This game uses a city or module from a newer version. Please update.")
        raise NewerVersion(reason)
    city = list(CITIES.values())[place]
    in_play = modules.from_bits(changed ^ modules.as_bits(city.modules))
    options = about.Options(city.id, in_play, DIFFICULTIES[difficulty], _LEVELS[level])
    return setup._replace(options=options)


def seat(state: State) -> int | None:
    return None if state.phase == Phase.OVER else state.seat


def moves(state: State) -> Sequence[Move]:
    global _last_listed
    listed_for, listed = _last_listed
    if listed_for is not state:
        listed = tuple(DECISIONS[state.phase].moves(state))
        _last_listed = (state, listed)
    return listed


def play(state: State, move: Move) -> State:
    listed_for, listed = _last_listed
    if move not in (listed if listed_for is state else moves(state)):
        raise IllegalMove(why_not(state, move))
    return apply(state, move)


def revealed(before: State, after: State) -> bool:
    return (len(before.stack), before.shuffles) != (len(after.stack), after.shuffles)


def view(state: State, seat: int) -> State:
    """Only the stack's order is hidden: anyone can count which tiles are in it."""
    return state._replace(seed=0, stack=tuple(sorted(state.stack)))


def result(state: State) -> Result:
    return scorer.result(state.position)
