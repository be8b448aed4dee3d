"""From a set-up to a table. Each deck has its own stream, so no module changes another's deal."""

from carnival.core.chance import Stream
from carnival.core.setup import Setup
from carnival.games.grand import about
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import city_named
from carnival.games.grand.formats.packfile import pack_for
from carnival.games.grand.model import modules
from carnival.games.grand.model.editions import edition_numbered
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.position import FINALE_COLUMNS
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

# Both the attractions of each size and the barkers, by the number of players.
STOCK = {1: 3, 2: 5, 3: 6, 4: 8}
_COLUMN_LAST_ROUNDS = (5, 6, 7)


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
