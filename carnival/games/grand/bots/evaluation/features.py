"""The evaluation's inputs, all small whole numbers. Each list of them has its names above it."""

from carnival.games.grand.bots.context import WHOLE, Context
from carnival.games.grand.bots.evaluation.prospects import ATTRACTIONS, CROWD, GUESTS, HOPES, ROOM
from carnival.games.grand.bots.evaluation.terrain import LANES, PLAN, names
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.position import DIFFICULTIES
from carnival.games.grand.model.state import NUMBERS

_TRICKS, _CARDS = tuple(TRICKS), (*TRICKS, *FINALES)
_TABLE = names("one rivals thresholds easy difficulty")
GAME = (*_TABLE, *[f"with-{module}" for module in MODULES], "added-lines")


def game(context: Context) -> list[int]:
    deal = context.deal
    level = DIFFICULTIES.index(deal.difficulty) if deal.difficulty else -1
    modules = [int(module in deal.modules) for module in MODULES]
    added = len(context.city.lines) - len(CITIES[deal.city].lines)  # by the edition
    table = 1, int(not context.alone), int(level >= 0), int(level == 0), max(level, 0)
    return [*table, *modules, added]


CLOCK = (*names("left left-20 left-10 left-5 left-2"), *[f"number-{n}" for n in NUMBERS])


def clock(left: int, numbers: tuple[int, ...]) -> list[int]:
    return [left, *[min(left, n) for n in (20, 10, 5, 2)], *[int(n in numbers) for n in NUMBERS]]


STOCK = names("supply-N")


def stock(context: Context, supply: tuple[int, ...]) -> list[int]:
    counts = [0] * 7
    for size, copies in zip(context.placements.sizes, supply, strict=True):
        counts[size] += copies
    return [min(count, 4) for count in counts[1:]]


HOLDINGS = (
    *names("guests last-entry barkers barkers-left bigtop bigtop-3 peanuts peanuts-3 minis"),
    *names("tricks finales arrival-prize return-prize size-claimed"),
    *_TRICKS,
)


def holdings(context: Context, ground: Fairground) -> list[int]:
    barkers = ground.barkers.bit_count()
    return [
        ground.guests.bit_count(),
        int(ground.entry == 1),
        barkers,
        min(context.barkers - barkers, 3),
        ground.bigtop,
        min(ground.bigtop, 3),
        ground.peanuts,
        min(ground.peanuts, 3),
        ground.spare_minis,
        len(ground.tricks),
        min(ground.finales, 1),
        sum(context.arrival_prize(ground)),
        sum(context.return_prize(ground)),
        len(ground.bonuses.size),
        *[int(trick in ground.tricks) for trick in _TRICKS],
    ]


_OF_ALL_GOALS = names(
    "tricks-open trick-nearest trick-progress trick-urgent "
    "finales-open finale-nearest finale-progress"
)
GOALS = (*_OF_ALL_GOALS, *[f"towards-{card}" for card in _CARDS])


def goals(context: Context, left: int, shares: tuple[int, ...]) -> list[int]:
    """`shares` are a node's. A goal that it has met or lost has none."""
    cards = zip(context.tricks + context.finales, shares, strict=True)
    waiting = {card: (share, left - end) for (card, _, end), share in cards if share >= 0}
    tricks = [share for card, (share, _) in waiting.items() if card in TRICKS]
    finales = [share for card, (share, _) in waiting.items() if card not in TRICKS]
    urgent = [WHOLE - s for card, (s, turns) in waiting.items() if card in TRICKS and turns < 4]
    return [
        *(len(tricks), max(tricks, default=0), sum(tricks), sum(urgent)),
        *(min(len(finales), 2), max(finales, default=0), sum([s * s // WHOLE for s in finales])),
        *[1 + waiting[card][0] // 3 if card in waiting else 0 for card in _CARDS],
    ]


GROUPS = (GAME, CLOCK, STOCK, GOALS, HOLDINGS, LANES, PLAN, ATTRACTIONS, CROWD, GUESTS, HOPES, ROOM)
NAMES = tuple(name for group in GROUPS for name in group)
# For each scoring line: its points, what more it would score were every attraction ticketed,
# then how far each of those is from the solo card's threshold, and whether that is met.
OF_LINE = names("points hope short hope-short met")
# Then what it would score for the attractions alone, were the planned ones built and all
# ticketed, and how far that is from the threshold.
OF_LINE += names("planned planned-short")
