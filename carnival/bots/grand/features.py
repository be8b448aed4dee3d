"""What the evaluation looks at, as small whole numbers. Each list has its names above it."""

from typing import NamedTuple

from carnival.bots.grand.position import Position, Setting
from carnival.grand import grid
from carnival.grand.fairground import Fairground
from carnival.grand.grid import ALL, NOT_A, NOT_H, beside
from carnival.grand.modules import MODULES
from carnival.grand.state import NUMBERS
from carnival.grand.table import DIFFICULTIES
from carnival.grand.tricks import TRICKS

_BOTTOM, _TOP = grid.ROWS[0], grid.ROWS[7]
_UPPER = grid.union(grid.ROWS[4:])
_CORNERS = grid.union(plot & -plot for plot in grid.PLOTS)
_SIZES = range(1, 7)


def _each_size(name: str) -> str:
    return " ".join(f"{name}-{size}" for size in _SIZES)


SETTING = ("one", "rivals", "thresholds", "easy", "difficulty", *MODULES)


def setting_features(setting: Setting) -> list[int]:
    deal = setting.deal
    level = DIFFICULTIES.index(deal.difficulty) if deal.difficulty else -1
    modules = [int(module in deal.modules) for module in MODULES]
    return [1, int(not setting.alone), int(level >= 0), int(level == 0), max(level, 0), *modules]


CLOCK = ("left", "left-20", "left-10", "left-5", "left-2", *(f"number-{n}" for n in NUMBERS))


def clock_features(left: int, numbers: tuple[int, ...]) -> list[int]:
    spans = [min(left, span) for span in (20, 10, 5, 2)]
    return [left, *spans, *[int(n in numbers) for n in NUMBERS]]


GOALS = (
    *"tricks-open trick-nearest trick-progress trick-urgent".split(),
    *"finales-open finale-nearest finale-progress".split(),
)
STOCK = (*_each_size("supply").split(),)


def stock_features(setting: Setting, supply: tuple[int, ...]) -> list[int]:
    counts = [0] * 7
    for size, copies in zip(setting.catalogue.sizes, supply, strict=True):
        counts[size] += copies
    return [min(count, 4) for count in counts[1:]]


class Lanes(NamedTuple):
    reached: int  # walkways linked to the Entries
    hoped: int  # walkways and empty squares that still could be
    homeward: tuple[int, int, int]  # squares within 3, 6 and any steps of the Bigtop
    features: list[int]


LANES = (
    *"reached reached-height doors stranded lane-ends lane-built lane-length".split(),
    *"lane-possible hoped-length plots-to-top top-walkways".split(),
)


def _from_the_top(room: int) -> tuple[int, int, int, int]:
    """Squares within 3, 6 and any steps of the Bigtop, and the steps from an Entry, or 0."""
    reached, steps, length = room & _TOP, 1, 0
    near = middle = reached
    while True:
        grown = (
            reached << 8 | reached >> 8 | (reached & NOT_H) << 1 | (reached & NOT_A) >> 1
        ) & room
        if not grown & ~reached:
            return near, middle, reached, length
        reached |= grown
        steps += 1
        if steps <= 6:
            middle = reached
            if steps <= 3:
                near = reached
        elif not length and reached & _BOTTOM:
            length = steps


def lanes(walkways: int, empty: int) -> Lanes:
    """`walkways` are those without a barker."""
    reached = grid.flood(walkways & _BOTTOM, walkways)
    near, middle, homeward, length = _from_the_top(walkways)
    room = walkways | empty
    hoped = grid.flood(reached | empty & _BOTTOM, room) if empty else reached
    hoped_length = _from_the_top(room)[3] if empty and hoped & _TOP else length
    ends = (beside(reached) | _BOTTOM) & empty
    gap = 0
    if hoped_length and not length:
        wave = reached
        while not wave & _TOP:
            plots = (beside(wave) | _BOTTOM) & empty
            plots |= plots >> 8
            wave = grid.flood(wave | ((plots | plots >> 1) & _CORNERS) * grid.PLOT, walkways)
            gap += 1
    features = [
        reached.bit_count(),
        reached.bit_length() + 7 >> 3,
        min((walkways & _BOTTOM).bit_count(), 3),
        (walkways & ~hoped).bit_count(),
        min(ends.bit_count(), 8),
        int(length > 0),
        length and min(length, 14) - 8,
        int(hoped_length > 0),
        hoped_length and min(hoped_length, 14) - 8,
        gap,
        min((walkways & _TOP).bit_count(), 3),
    ]
    return Lanes(reached, hoped, (near, middle, homeward), features)


class Plan(NamedTuple):
    """Attractions from the supply that would cover the open sites."""

    pieces: tuple[int, ...]
    around: tuple[int, ...]  # each with the squares beside it
    leftover: int
    features: list[int]


PLAN = (*_each_size("planned").split(), "leftover", "site-groups", "site-pairs")


def plan_for(pieces: tuple[int, ...], sites: int, groups: int) -> Plan:
    counts = [0] * 7
    for piece in pieces:
        counts[piece.bit_count()] += 1
    leftover = sites ^ sum(pieces)
    pairs = (sites & sites >> 8).bit_count() + (sites & (sites & NOT_A) >> 1).bit_count()
    features = [*counts[1:], leftover.bit_count(), groups, pairs]
    return Plan(pieces, tuple(map(beside, pieces)), leftover, features)


class Works(NamedTuple):
    """The attractions, with their tickets and clowns."""

    built: int
    rooms: list[tuple[int, int, int]]  # (squares, squares around, room for tickets) if any room
    bare: list[tuple[int, int]]  # (squares, squares around) of those with no ticket
    stands: int  # the squares beside a food stand
    features: list[int]


WORKS = (
    *_each_size("ticketed").split(),
    *_each_size("bare").split(),
    *"sizes-ticketed sizes-built busy full full-squares one-short tickets golden".split(),
    *"most-golden clowns clown-pairs troupe contacts top-attractions".split(),
)


def works(ground: Fairground) -> Works:
    tickets, golden, clowns = ground.all_tickets, ground.golden, ground.clowns
    ticketed, unticketed = [0] * 7, [0] * 7
    rooms, bare = [], []
    built = stands = busy = full = full_squares = short = gilded = contacts = top = 0
    for attraction in ground.attractions:
        size, held = attraction.bit_count(), (attraction & tickets).bit_count()
        around = beside(attraction) & ~attraction
        contacts += bool(around & built)
        built |= attraction
        if held:
            ticketed[size] += 1
            busy += held > 1
            short += size - held == 1
            gilded = max(gilded, (attraction & golden).bit_count())
        else:
            unticketed[size] += 1
            bare.append((attraction, around))
        if held < size:
            rooms.append((attraction, around, size - held))
        else:
            full, full_squares = full + 1, full_squares + size
        if size == 1:
            stands |= around
        top += attraction >= 1 << 56
    pairs = (clowns & clowns >> 8).bit_count() + (clowns & (clowns & NOT_A) >> 1).bit_count()
    troupe = max(map(int.bit_count, grid.groups(clowns))) if pairs else int(clowns > 0)
    features = [
        *ticketed[1:],
        *unticketed[1:],
        7 - ticketed.count(0),
        sum([1 for size in _SIZES if ticketed[size] or unticketed[size]]),
        *(busy, full, full_squares, short, ground.tickets.bit_count(), golden.bit_count()),
        *(gilded, clowns.bit_count(), pairs, min(troupe, 8), contacts, top),
    ]
    return Works(built, rooms, bare, stands, features)


PROSPECTS = (
    *"empty-plots leftover-stuck leftover-unmet sites-growing sites-touching blocks".split(),
    *"planned-served planned-lost bare-served bare-lost lost-squares room-served".split(),
    *"spots-1 spots-2 spots-3 hoped-2 hoped-3 fresh-2 golden-1 golden-2 golden-room".split(),
    *"near-2 near-fresh peanut-spots clown-room clown-sites barker-room".split(),
    *"guests-near guests-middle guests-homeward guests-upper guests-lowest blocked-doors".split(),
    *"spare-turns short-turns".split(),
)


def prospects(position: Position, empty: int, lane: Lanes, plan: Plan, done: Works) -> list[int]:
    """What the parts mean for each other: above all, where a guest could earn tickets."""
    ground = position.ground
    sites, guests = ground.sites, ground.guests
    by_guest = beside(guests)
    served = lane.reached | guests | by_guest & ground.walkways & ~ground.barkers
    hoped = lane.hoped | served
    by_barker = beside(ground.barkers)
    gilt = by_barker & served
    one = two = three = room_served = golden_room = 0
    for _, around, room in done.rooms:
        if around := around & served:
            three |= two & around
            two |= one & around
            one |= around
            room_served += room
            if around & gilt:
                golden_room += room
    fresh = fresh_two = bare_served = bare_lost = lost_squares = 0
    for squares, around in done.bare:
        if around & served:
            bare_served += 1
            fresh_two |= fresh & around
            fresh |= around & served
        elif not around & hoped:
            bare_lost += 1
            lost_squares += squares.bit_count()
    later, later_two, later_three, planned_served, planned_lost = one, two, three, 0, 0
    for around in plan.around:
        if around & served:
            planned_served += 1
            later_three |= later_two & around
            later_two |= later & around
            later |= around & served
        elif not around & hoped:
            planned_lost += 1
    by_empty, solid = beside(empty), sites | done.built
    blocks = solid & solid >> 8
    close = beside(by_guest & served) | by_guest | _BOTTOM
    by_clown = beside(ground.clowns)
    near, middle, homeward = lane.homeward
    plots, leftover = empty.bit_count() >> 2, plan.leftover
    spare = position.left - plots - plots // 2 - len(plan.pieces) * 3 // 2 - len(done.bare)
    return [
        plots,
        (leftover & ~by_empty).bit_count(),
        max((leftover & ~by_empty).bit_count() - ground.spare_minis, 0),
        (sites & by_empty).bit_count(),
        (sites & beside(done.built)).bit_count(),
        (blocks & (blocks & NOT_A) >> 1).bit_count(),
        *(planned_served, planned_lost, bare_served, bare_lost, lost_squares, room_served),
        min(one.bit_count(), 8),
        min(two.bit_count(), 5),
        min(three.bit_count(), 3),
        min(later_two.bit_count(), 6),
        min(later_three.bit_count(), 3),
        int(fresh_two > 0),
        min((gilt & later).bit_count(), 4),
        min((gilt & later_two).bit_count(), 3),
        golden_room,
        int(two & close & ~guests > 0),
        int(fresh & close & ~guests > 0),
        min((done.stands & served).bit_count(), 3),
        min((by_clown & empty).bit_count(), 3),
        min((by_clown & sites).bit_count(), 3),
        min((by_barker & solid).bit_count(), 9),
        (guests & near).bit_count(),
        (guests & middle).bit_count(),
        (guests & homeward).bit_count(),
        (guests & _UPPER).bit_count(),
        (guests & -guests).bit_length() - 1 >> 3 if guests else 8,
        (guests & (ALL >> 48)).bit_count(),
        min(max(spare, 0), 12),
        min(max(-spare, 0), 12),
    ]


HOLDINGS = (
    *"guests last-entry barkers barkers-left bigtop bigtop-3 peanuts peanuts-3 minis".split(),
    *"tricks finales arrival-prize return-prize size-claimed".split(),
    *TRICKS,
)


def holdings(setting: Setting, ground: Fairground) -> list[int]:
    barkers = ground.barkers.bit_count()
    return [
        ground.guests.bit_count(),
        int(ground.entry == 1),
        barkers,
        min(setting.barkers - barkers, 3),
        ground.bigtop,
        min(ground.bigtop, 3),
        ground.peanuts,
        min(ground.peanuts, 3),
        ground.spare_minis,
        len(ground.tricks),
        min(ground.finales, 1),
        sum(setting.arrival_prize(ground)),
        sum(setting.return_prize(ground)),
        len(ground.bonuses.size),
        *[int(trick in ground.tricks) for trick in TRICKS],
    ]


GROUPS = (SETTING, CLOCK, GOALS, STOCK, LANES, PLAN, WORKS, PROSPECTS, HOLDINGS)
NAMES = tuple(name for group in GROUPS for name in group)
# For each scoring line: its points, what more it would score were every attraction ticketed,
# then how far each of those is from the solo card's threshold, and whether that is met.
OF_LINE = ("points", "hope", "short", "hope-short", "met")
