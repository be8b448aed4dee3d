"""From a set-up to a table: checking its options, their number in a link, and the deal.

Each deck has its own stream, so one module never changes another's deal.
"""

from carnival.core.chance import Stream
from carnival.core.errors import BadSetup, NewerVersion
from carnival.core.setup import Setup, check_common
from carnival.games.grand import about
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES, checked_modules, city_named
from carnival.games.grand.formats.packfile import differences, pack_for
from carnival.games.grand.model import modules
from carnival.games.grand.model.editions import edition_numbered
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS
from carnival.games.grand.model.state import (
    ENTRIES,
    ROUNDS,
    TRICKS_DEALT,
    Deal,
    FinaleCard,
    Hand,
    Phase,
    SoFar,
    State,
)
from carnival.games.grand.rules.actions.railyard import FACE_UP
from carnival.text import Message, msg

# Both the attractions of each size and the barkers, by the number of players.
STOCK = {1: 3, 2: 5, 3: 6, 4: 8}
_COLUMN_LAST_ROUNDS = (5, 6, 7)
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
    in_play, edition = checked_modules(city, options.modules), edition_numbered(setup.edition)
    filled = options._replace(
        city=city.id,
        modules=checked_modules(city, (*in_play, modules.FINALES)) if options.finales else in_play,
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


def _supply(setup: Setup, pack: Pack, in_play: set[str]) -> tuple[int, ...]:
    players = len(setup.seats)
    wanted = dict.fromkeys(range(1, 6), STOCK[players])
    wanted[6] = players + 1 if modules.ENORMOUS in in_play else 0
    piles: dict[int, list[int]] = {size: [] for size in wanted}
    for index, shape in enumerate(pack.attractions):
        piles[shape.squares.bit_count()] += [index] * shape.copies
    supply = [0] * len(pack.attractions)
    for size, count in wanted.items():
        for index in Stream(setup.seed, "attractions", size).shuffled(piles[size])[:count]:
            supply[index] += 1
    return tuple(supply)


def _tricks(setup: Setup, pack: Pack, in_play: set[str]) -> tuple[str, ...]:
    deck = [trick for trick in pack.tricks if in_play.issuperset(TRICKS[trick].needs)]
    return Stream(setup.seed, "tricks").shuffled(deck)[:TRICKS_DEALT]


def _finales(setup: Setup, pack: Pack, in_play: set[str]) -> tuple[FinaleCard, ...]:
    if modules.FINALES not in in_play:
        return ()
    deck = [finale for finale in pack.finales if in_play.issuperset(FINALES[finale].needs)]
    last_rounds = [ROUNDS] * len(setup.seats)
    if setup.options.finales:
        columns = zip(_COLUMN_LAST_ROUNDS, FINALE_COLUMNS[setup.options.finales], strict=True)
        last_rounds = [last for last, cards in columns for _ in range(cards)]
    return tuple(map(FinaleCard, Stream(setup.seed, "finales").shuffled(deck), last_rounds))


def start(setup: Setup) -> State:
    options, edition = about.options_of(setup), edition_numbered(setup.edition)
    city, pack = city_named(options.city, edition), pack_for(options.pack, edition)
    players = len(setup.seats)
    in_play = set(options.modules or ())
    doubles = pack.doubles if modules.DOUBLES in in_play else ()
    deal = Deal(
        city=city.id,
        modules=options.modules or (),
        names=tuple(seat.name for seat in setup.seats),
        pack=pack,
        difficulty=options.difficulty,
        finale_level=options.finales,
        tricks=_tricks(setup, pack, in_play),
        finales=_finales(setup, pack, in_play),
        doubles=Stream(setup.seed, "doubles").shuffled(doubles)[:players],
        sizes=tuple(shape.squares.bit_count() for shape in pack.attractions),
        barkers=STOCK[players],
        races=city.races,
        gifts=city.gifts,
        ticket_squares=city.ticket_squares,
        edition=edition,
    )
    supply = _supply(setup, pack, in_play)
    tiles = [tile for tile, copies in pack.foundations for _ in range(copies)]
    stack = Stream(setup.seed, "stack", 0).shuffled(tiles)
    return State(
        deal=deal,
        seed=setup.seed,
        phase=Phase.DOUBLE if doubles else Phase.NUMBER,
        seat=0,
        round=1,
        turns_taken=0,
        turn=SoFar(),
        grounds=(Fairground(entry=ENTRIES),) * players,
        hands=(Hand(),) * players,
        supply=supply,
        box=tuple(shape.copies - out for shape, out in zip(pack.attractions, supply, strict=True)),
        railyard=stack[:FACE_UP],
        stack=stack[FACE_UP:],
    )
