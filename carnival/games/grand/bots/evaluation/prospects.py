"""What the evaluation sees in the attractions, and in where guests could go from here."""

from typing import NamedTuple

from carnival.games.grand.bots.evaluation.terrain import BOTTOM, TOP, Lanes, Plan, names, pairs
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import NOT_A, beside

_UPPER, _LOWEST = grid.union(grid.ROWS[4:]), grid.PLOT_ROWS[0]


class Attractions(NamedTuple):
    """The attractions, with their tickets and clowns."""

    built: int
    odd: int  # the squares under attractions of odd size
    rooms: list[tuple[int, int, int, int]]  # (around, room for tickets, size, golden) if any room
    bare: list[tuple[int, int]]  # (squares, around) of those with no ticket
    by_stand: int  # the squares beside a food stand
    by_built: int
    by_clown: int
    inputs: list[int]


ATTRACTIONS = names(
    "ticketed-N bare-N sizes-ticketed sizes-built busy full full-squares one-short most-golden "
    "contacts top-attractions tickets golden by-golden by-regular clowns clown-pairs troupe"
)


def attractions(ground: Fairground) -> Attractions:
    tickets, ticketed, unticketed = ground.all_tickets, [0] * 7, [0] * 7
    rooms, bare = [], []
    built = odd = by_stand = busy = full = full_squares = one_short = gilded = contacts = top = 0
    for squares in ground.attractions:
        size, held = squares.bit_count(), (squares & tickets).bit_count()
        around, golden = beside(squares) & ~squares, (squares & ground.golden).bit_count()
        if around & built:
            contacts += 1
        built |= squares
        odd |= squares if size & 1 else 0
        by_stand |= around if size == 1 else 0
        top += squares >= 1 << 56
        if held:
            ticketed[size] += 1
            busy += held > 1
            one_short += size - held == 1
            gilded = golden if golden > gilded else gilded
        else:
            unticketed[size] += 1
            bare.append((squares, around))
        if held < size:
            rooms.append((around, size - held, size, golden))
        else:
            full, full_squares = full + 1, full_squares + size
    sizes = sum([1 for size in range(1, 7) if ticketed[size] or unticketed[size]])
    inputs = [*ticketed[1:], *unticketed[1:], 7 - ticketed.count(0), sizes, busy, full]
    inputs += [full_squares, one_short, gilded, contacts, top, *_pieces(ground, built & ~tickets)]
    return Attractions(
        built, odd, rooms, bare, by_stand, beside(built), beside(ground.clowns), inputs
    )


def _pieces(ground: Fairground, room: int) -> list[int]:
    clowns = ground.clowns
    together = pairs(clowns)
    troupe = max(map(int.bit_count, grid.groups(clowns))) if together else int(clowns > 0)
    return [
        ground.tickets.bit_count(),
        ground.golden.bit_count(),
        min((beside(ground.golden) & room).bit_count(), 8),
        min((beside(ground.tickets) & room).bit_count(), 8),
        clowns.bit_count(),
        together,
        min(troupe, 8),
    ]


class Crowd(NamedTuple):
    """The walkways in use, by what a guest would earn on them."""

    served: int  # those that guests can reach
    gilt: int  # those beside a barker
    spots: tuple[int, int, int]  # those that earn at least one, two and three tickets
    inputs: list[int]


CROWD = names(
    "room-served golden-room golden-best one-to-fill two-to-fill bare-served fresh-2 near-fresh "
    "spots-1 spots-2 spots-3 spot-pairs near-2 peanut-spots "
    "golden-best-squared golden-to-gain golden-twin golden-close largest-room "
    "bare-served-squares guests-by-gold"
)


def served_by(ground: Fairground, lane: Lanes) -> int:
    return lane.reached | ground.guests | beside(ground.guests) & ground.walkways & ~ground.barkers


def crowd(ground: Fairground, served: int, done: Attractions) -> Crowd:
    by_guest, gilt = beside(ground.guests), beside(ground.barkers) & served
    close = (beside(by_guest & served) | by_guest | BOTTOM) & ~ground.guests
    one = two = three = fresh = fresh_two = 0
    room_served = golden_room = golden_best = bare_served = bare_squares = 0
    golden_gain = golden_twin = golden_close = largest_room = 0
    to_fill = [0] * 7
    for around, room, size, golden in done.rooms:
        if around := around & served:
            one, two, three = one | around, two | one & around, three | two & around
            room_served += room
            to_fill[room] += size
            most = room + golden
            largest_room = most if most > largest_room else largest_room
            if spots := around & gilt:
                golden_room, golden_best = golden_room + room, max(golden_best, most)
                golden_gain += most * most - golden * golden
                # A guest can step to and fro between two such spots.
                golden_twin = max(golden_twin, most * (spots.bit_count() > 1))
                golden_close = max(golden_close, most * (spots & close > 0))
            if room == size:
                fresh, fresh_two = fresh | around, fresh_two | fresh & around
                bare_served, bare_squares = bare_served + 1, bare_squares + size
    inputs = [
        *(room_served, golden_room, golden_best, to_fill[1], to_fill[2], bare_served),
        int(fresh_two > 0),
        int(fresh & close > 0),
        min(one.bit_count(), 8),
        min(two.bit_count(), 5),
        min(three.bit_count(), 3),
        min((one & beside(two)).bit_count(), 3),
        int(two & close > 0),
        min((done.by_stand & served).bit_count(), 3),
        *(golden_best**2, golden_gain // 4, golden_twin, golden_close, largest_room),
        bare_squares,
        (ground.guests & beside(gilt & one)).bit_count(),
    ]
    return Crowd(served, gilt, (one, two, three), inputs)


GUESTS = names(
    "guests-near guests-middle guests-homeward guests-upper guests-lowest "
    "blocked-doors guests-stuck guests-top guests-by-barker stands-homeward"
)


def guests(ground: Fairground, lane: Lanes, done: Attractions) -> tuple[int, ...]:
    standing, (near, middle, homeward) = ground.guests, lane.homeward
    return (
        (standing & near).bit_count(),
        (standing & middle).bit_count(),
        (standing & homeward).bit_count(),
        (standing & _UPPER).bit_count(),
        grid.first_index(standing) >> 3 if standing else 8,
        (standing & _LOWEST).bit_count(),
        (standing & ~(beside(ground.free_walkways) | TOP)).bit_count(),
        (standing & grid.PLOT_ROWS[3]).bit_count(),
        (standing & beside(ground.barkers)).bit_count(),
        min((done.by_stand & homeward).bit_count(), 3),
    )


HOPES = names(
    "planned-served planned-lost planned-touching planned-opposite bare-lost lost-squares "
    "hoped-2 hoped-3 golden-1 golden-2 golden-planned planned-served-squares planned-lost-squares"
)


def hopes(hoped: int, plan: Plan, done: Attractions, near: Crowd) -> tuple[int, ...]:
    """How the attractions that are planned, or have no ticket, lie to the lanes."""
    served, gilt, (one, two, three), _ = near
    built, odd, hoped = done.built, done.odd, hoped | served
    planned_served = planned_lost = touching = opposite = bare_lost = lost_squares = gilded = 0
    served_squares = unserved_squares = 0
    for piece, around in zip(plan.pieces, plan.around, strict=True):
        if spots := around & served:
            one, two, three = one | spots, two | one & spots, three | two & spots
            planned_served, served_squares = planned_served + 1, served_squares + piece.bit_count()
            gilded = max(gilded, piece.bit_count()) if spots & gilt else gilded
        elif not around & hoped:
            planned_lost, unserved_squares = planned_lost + 1, unserved_squares + piece.bit_count()
        if around & built:
            touching += 1
            opposite += around & (built ^ odd if piece.bit_count() & 1 else odd) > 0
    for squares, around in done.bare:
        if not around & hoped:
            bare_lost, lost_squares = bare_lost + 1, lost_squares + squares.bit_count()
    return (
        *(planned_served, planned_lost, touching, opposite, bare_lost, lost_squares),
        min(two.bit_count(), 6),
        min(three.bit_count(), 3),
        min((gilt & one).bit_count(), 4),
        min((gilt & two).bit_count(), 3),
        *(gilded, served_squares, unserved_squares),
    )


ROOM = names(
    "empty-plots leftover-stuck leftover-unmet sites-growing sites-touching blocks big-blocks "
    "clown-room clown-sites barker-room spare-turns short-turns "
    "empty-by-built sites-near-growing clowns-by-lane"
)


def room(
    ground: Fairground, left: int, empty: int, plan: Plan, done: Attractions
) -> tuple[int, ...]:
    """What is left to build on, and whether there are turns enough."""
    sites, by_empty, plots = ground.sites, beside(empty), empty.bit_count() >> 2
    stuck, solid = (plan.leftover & ~by_empty).bit_count(), sites | done.built
    blocks = solid & solid >> 8
    blocks &= (blocks & NOT_A) >> 1
    tall = blocks & blocks >> 8
    spare = left - plots - plots // 2 - len(plan.pieces) * 3 // 2 - len(done.bare)
    return (
        plots,
        stuck,
        max(stuck - ground.spare_minis, 0),
        (sites & by_empty).bit_count(),
        (sites & done.by_built).bit_count(),
        blocks.bit_count(),
        (tall & tall >> 1).bit_count(),
        min((done.by_clown & empty).bit_count(), 3),
        min((done.by_clown & sites).bit_count(), 3),
        min((beside(ground.barkers) & solid).bit_count(), 9),
        min(spare, 12) if spare > 0 else 0,
        min(-spare, 12) if spare < 0 else 0,
        min((done.by_built & empty).bit_count(), 9),
        min((sites & beside(sites & by_empty)).bit_count(), 9),
        (ground.clowns & beside(ground.walkways & ~ground.barkers)).bit_count(),
    )
