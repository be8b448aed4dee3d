"""A slow, plain scorer on sets of (column, row) that tries every choice. All modules are on."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from carnival.games.grand.cities import CITIES, city_named
from carnival.games.grand.model.grid import cells
from carnival.games.grand.model.position import DIFFICULTIES

WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))
BOARD = frozenset(product(range(8), repeat=2))
SETS = {3: (3, 5, 8, 12, 18), 4: (5, 8, 12, 18, 25), 5: (10, 13, 19, 26, 35)}
BLOCKS = tuple(
    (frozenset(product(range(side), repeat=2)), points)
    for side, points in ((2, 5), (3, 13), (4, 25), (5, 41))
)


def near(squares):
    return {(x + dx, y + dy) for x, y in squares for dx, dy in WAYS} - set(squares)


def clusters(squares):
    left, found = set(squares), []
    while left:
        cluster = {left.pop()}
        while more := near(cluster) & left:
            cluster |= more
            left -= more
        found.append(cluster)
    return found


def rotations(shapes):
    found = []
    for shape in shapes:
        squares = cells(shape.squares)
        for _ in range(4):
            squares = [(y, -x) for x, y in squares]
            found.append((frozenset(squares), shape.points))
    return tuple(found)


@cache
def packed(room, shapes):
    """Leave the first square bare, or cover it in every way."""
    if not room:
        return 0
    x, y = first = min(room)
    totals = [packed(room - {first}, shapes)]
    for shape, points in shapes:
        ox, oy = min(shape)
        if (laid := {(x + sx - ox, y + sy - oy) for sx, sy in shape}) <= room:
            totals.append(points + packed(room - laid, shapes))
    return max(totals)


@cache
def split_into_sets(sizes):
    """Every set that the first attraction could join."""
    if not sizes:
        return 0
    others, totals = sorted(set(sizes) - {sizes[0]}), []
    for count, points in enumerate((2, 6, 10, 15, 21)):
        for partners in combinations(others, count):
            left = Counter(sizes[1:]) - Counter(partners)
            totals.append(points + split_into_sets(tuple(sorted(left.elements()))))
    return max(totals)


@cache
def base_sets(sizes):
    if 6 in sizes:
        return max(base_sets(tuple(sorted((*sizes[:-1], size)))) for size in range(1, 6))
    return sum(SETS[min(n, 5)][size - 1] for size, n in Counter(sizes).items() if n >= 3)


class Player:
    def __init__(self, ground):
        self.g = ground
        for layer in ("walkways", "sites", "golden", "guests", "barkers"):
            setattr(self, layer, set(cells(getattr(ground, layer))))
        self.regular = set(cells(ground.tickets))
        self.tickets = self.regular | self.golden
        self.size = {frozenset(cells(one)): len(cells(one)) for one in ground.attractions}
        self.open = [one for one in self.size if one & self.tickets]
        self.covered = frozenset().union(*self.open)
        self.clowns = self.covered & set(cells(ground.clowns))
        self.built = set().union(*self.size)
        empty = BOARD - self.built - self.walkways - self.sites
        self.large = [set(product((x, x + 1), (y, y + 1))) for x, y in empty if x % 2 == y % 2 == 0]
        self.placed = [{site} for site in self.sites] + self.large
        self.mallets = len(self.placed) + ground.spare_minis

    def sizes(self, beside=None):
        ones = [one for one in self.open if beside is None or one & near(beside)]
        return tuple(sorted(self.size[one] for one in ones))


def base(p, everyone, pack):
    return {
        "sets": base_sets(p.sizes()),
        "variety": 22 * (len(set(p.sizes())) == 6),
        "bigtop": (0, 3, 6, 10, 15)[min(p.g.bigtop, 4)],
        "tickets": 12 * (len(p.tickets) >= 15),
        "barkers": 3 * len(p.barkers),
        "mallets": -p.mallets,
    }


def tulsa(p, everyone, pack):
    return {
        "sizes": sum((0, *pack.tulsa)[min(p.sizes().count(size), 5)] for size in range(1, 6)),
        "busy": sum(2 for one in p.size if len(one & p.tickets) > 1),
        "bigtop": 2 * p.g.bigtop,
        "tricks": 2 * len(p.g.tricks),
        "barkers": 2 * len(p.barkers),
        "mallets": -2 * p.mallets,
    }


def birmingham(p, everyone, pack):
    return {
        "tickets": len(p.tickets),
        "golden-tickets": 2 * len(p.golden),
        "bigtop": sum(((2, 4, 4, 5, 6) + (3,) * 30)[: p.g.bigtop]),
        "sets": split_into_sets(p.sizes()),
        "mallets": -2 * p.mallets,
    }


def knoxville(p, everyone, pack):
    return {
        "bigtop": 2 * p.g.bigtop,
        "attractions": sum(p.sizes()),
        "tickets": len(p.tickets) // 5 * 2,
        "tricks": 5 * len(p.g.tricks),
        "barkers": min(len(p.barkers), 8) ** 2,
        "mallets": -p.mallets,
    } | {f"{track}-bonus": sum(values) for track, values in p.g.bonuses._asdict().items()}


def erie(p, everyone, pack):
    return {
        "attractions": len(p.covered) - len(p.covered) % 3,
        "bigtop": p.g.bigtop // 3 * 9,
        "barkers": 9 * (len(p.barkers) > 2),
        "tickets": len(p.tickets) - len(p.tickets) % 3,
        "peanuts": p.g.peanuts - p.g.peanuts % 3,
        "tricks": 9 * (len(p.g.tricks) == 3),
        "mallets": p.mallets % 3 - p.mallets,
    }


def fort_wayne(p, everyone, pack):
    crowded = [m for m in p.placed if any(near(m) & other for other in p.placed)]
    return {
        "clowns": sum(len(near([clown]) & p.clowns) for clown in p.clowns),
        "tickets": len(p.tickets),
        "barkers": sum(s[-1] - s[0] for barker in p.barkers if (s := p.sizes([barker]))),
        "bigtop": p.g.bigtop * sum(any(y == 7 for _, y in one) for one in p.open),
        "attractions": sum(3 for one in p.open if len(p.sizes(one)) > 1),
        "mallets": -p.mallets - len(crowded),
    }


def savannah(p, everyone, pack):
    def most(amount):
        return amount(p) == max(map(amount, everyone)) > 0

    def takings(size):
        return lambda q: sum(
            len(one & q.tickets) + len(one & q.golden) for one in q.size if q.size[one] == size
        )

    return {
        "attractions": sum(p.sizes()),
        "tickets": sum(8 * most(takings(size)) for size in range(1, 7)),
        "golden-tickets": len(p.golden),
        "clowns": len(p.clowns) + 8 * most(lambda q: max(map(len, clusters(q.clowns)), default=0)),
        "barkers": sum(len(near([barker]) & p.guests) for barker in p.barkers)
        + 8 * most(lambda q: len(near(q.barkers) & q.guests)),
        "bigtop": 3 * p.g.bigtop + 8 * most(lambda q: q.g.bigtop),
        "peanuts": 8 * most(lambda q: q.g.peanuts),
        "mallets": 5 * (p.mallets == min(q.mallets for q in everyone))
        - 5 * most(lambda q: q.mallets),
    }


def utica(p, everyone, pack):
    return {
        "tickets": len(p.regular) * len(p.barkers),
        "golden-tickets": sum(len(one & p.golden) ** 2 for one in p.size),
        "clowns": sum(
            len(group) * len({p.size[one] for one in p.size if one & group})
            for group in clusters(p.clowns)
        ),
        "guests": p.g.bigtop * (len(p.guests) + p.g.entry),
        "mallets": -(p.mallets**2),
    }


def duluth(p, everyone, pack):
    rows = [y // 2 + 1 for _, y in p.guests] + [5] * p.g.bigtop
    chains = [chain for chain in clusters(set().union(*p.placed)) if near(chain) & p.built]
    return {
        "guests": len(rows) * min(rows, default=0),
        "squares": packed(p.covered, BLOCKS),
        "tickets": sum(
            max([3 if t in p.golden else 1 for t in p.tickets if t[axis] // 2 == n], default=0)
            for axis, n in product((0, 1), range(4))
        ),
        "clowns": sum(
            packed(frozenset(c), rotations(pack.clown_shapes)) for c in clusters(p.clowns)
        ),
        "mallets": -p.mallets - sum(any(m <= chain for chain in chains) for m in p.placed),
    }


def hartford(p, everyone, pack):
    return {
        "guests": 4 * p.g.bigtop - len(p.guests),
        "barkers": -2 * len(p.barkers),
        "golden-tickets": 2 * len(p.golden),
        "clowns": sum(len(group) * (3 if len(group) > 4 else -1) for group in clusters(p.clowns)),
        "attractions": sum(size * (3 if one <= p.tickets else -1) for one, size in p.size.items()),
        "missing-sizes": -5 * (6 - len(set(p.sizes()))),
        "finale": 8 * p.g.finales if p.g.finales else -5,
        "mallets": -3 * (len(p.sites) + p.g.spare_minis) - 2 * len(p.large) + 10 * (not p.mallets),
    }


def _ray(start, way, within):
    square = (start[0] + way[0], start[1] + way[1])
    return [square, *_ray(square, way, within)] if square in within else []


def des_moines(p, everyone, pack):
    rich = len(everyone) > 1 and p.g.peanuts == max(q.g.peanuts for q in everyone) > 0
    views = [[s in p.clowns for s in _ray(c, way, BOARD)] for c in p.clowns for way in WAYS[:2]]
    return {
        "tickets": sum(2 * len(near([ticket]) & p.golden) for ticket in p.regular),
        "tricks": (0, 5, 0, 15)[len(p.g.tricks)],
        "attractions": sum(
            size for one in p.open if p.size[one] % 2 for size in p.sizes(one) if size % 2 == 0
        ),
        "barkers": sum(
            2 * p.g.bigtop + 2 * max(len(p.guests & {*_ray(b, way, p.walkways)}) for way in WAYS)
            for b in p.barkers
        ),
        "clowns": sum(2 for view in views if any(view) and not view[0]),
        "mallets": p.mallets if rich else -2 * p.mallets,
    }


def _second_edition(table, p, everyone):
    known, steps = [size for size in p.sizes() if size < 6], (0, *table.pack.tulsa)
    ways = ([*known, *wild] for wild in product(range(1, 6), repeat=p.sizes().count(6)))
    if table.city == "tulsa":
        return {"sizes": max(sum(steps[min(w.count(n), 5)] for n in range(1, 6)) for w in ways)}
    if table.city == "birmingham":
        return {"sets": max(map(split_into_sets, {tuple(sorted(way)) for way in ways}))}
    if table.city == "des-moines" and len(everyone) > 1 and not any(q.g.peanuts for q in everyone):
        return {"mallets": p.mallets}
    return {"golden-tickets": 2 * len(p.golden)} if table.city == "duluth" else {}


def _lines(table, p, everyone):
    city = CITIES[table.city]
    extras = {
        "golden-tickets": 2 * len(p.golden),
        "clowns": sum(2 for guest in p.guests if near([guest]) & p.clowns),
        "peanuts": p.g.peanuts // 2,
    }
    own = globals()[city.id.replace("-", "_")](p, everyone, table.pack)
    if table.edition.number > 1:
        own |= _second_edition(table, p, everyone)
    return {"finale": 8 * p.g.finales} | {m: extras[m] for m in extras.keys() - city.required} | own


def _merit(table, lines):
    rows = city_named(table.city, table.edition).thresholds if table.difficulty else ()
    level = DIFFICULTIES.index(table.difficulty or "easy")
    met = [sum(lines[line] for line in row.lines) >= row.points[level] for row in rows]
    return sum(met), sum(lines.values())


def points(table):
    everyone = [Player(ground) for ground in table.grounds]
    for p in everyone:
        uses = [p.size] + [
            p.size | {one: size}
            for one in sorted(p.size, key=lambda one: min((y, x) for x, y in one))
            for size in (len(one) - 1, len(one) + 1)
            if "tall-tale" in p.g.tricks and len(one) <= 5 and 1 <= size <= 5
        ]
        merits = []
        for p.size in uses:
            merits.append(_merit(table, _lines(table, p, everyone)))
        p.size = uses[merits.index(max(merits))]
    return [_lines(table, p, everyone) for p in everyone]
