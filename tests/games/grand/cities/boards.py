"""Boards for scoring tests: drawn in text, or made at random."""

from carnival.core.chance import Stream
from carnival.games.grand.cities import CITIES, checked_modules
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Bonuses, Fairground
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS, Position
from carnival.games.grand.scoring import scorer

EVERY = grid.ALL


def at(squares):
    return grid.union(grid.SQUARES[name] for name in squares.split())


def ground(*rows, **pieces):
    """Rows end on row 1 and are filled out with walkways. A capital's attraction has a ticket.

    Pieces are counts or square names; `tickets=EVERY` fills the attractions.
    """
    rows = [row.ljust(8, ".") for row in [""] * (8 - len(rows)) + list(rows)]
    marked = {}
    for index, mark in enumerate("".join(reversed(rows))):
        marked[mark] = marked.get(mark, 0) | 1 << index
    built = [(m, one) for m, mask in marked.items() if m.isalpha() for one in grid.groups(mask)]
    pieces = {key: at(v) if isinstance(v, str) else v for key, v in pieces.items()}
    pieces.setdefault("tickets", grid.union(one & -one for m, one in built if m.isupper()))
    pieces["tickets"] &= grid.union(one for _, one in built) & ~pieces.get("golden", 0)
    attractions = tuple(one for _, one in built)
    return Fairground(marked.get(".", 0), marked.get("#", 0), attractions, **pieces)


def sized(*sizes, **pieces):
    """Ticketed attractions of these sizes, laid in rows."""
    rows = [""]
    for letter, size in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", sizes, strict=False):
        if len(rows[0]) + size > 8:
            rows.insert(0, "")
        rows[0] += letter * size
    return ground(*rows, **pieces)


def table(city, *grounds, modules=None, pack=BUILT_IN, difficulty="", finale_level=""):
    names = tuple(f"Player {seat + 1}" for seat in range(len(grounds)))
    modules = checked_modules(CITIES[city], modules)
    return Position(city, modules, names, grounds, pack, difficulty, finale_level)


def line(city, line_id, *grounds, **options):
    """One line's points: a number for one player, a list for several."""
    found = [points[line_id] for points in scorer.points(table(city, *grounds, **options))]
    return found if len(found) > 1 else found[0]


def _some(stream, mask, percent):
    return grid.union(square for square in grid.singles(mask) if stream.below(100) < percent)


def random_ground(stream, city):
    free = grid.union(plot for plot in grid.PLOTS if stream.below(8))
    walkways = _some(stream, free, stream.choice((15, 30, 50)))
    sites = _some(stream, free & ~walkways, stream.choice((0, 0, 6, 20)))
    free, attractions = free & ~(walkways | sites), []
    while free:
        one = stream.choice(grid.singles(free))
        for _ in range(stream.below(6)):
            one |= stream.choice(grid.singles(grid.beside(one) & free & ~one) or [0])
        attractions.append(one)
        free ^= one
    built = grid.union(attractions)
    tickets = _some(stream, built, stream.choice((15, 40, 90)))
    golden, guests = _some(stream, tickets, 30), _some(stream, walkways, stream.choice((0, 35, 35)))
    tricks = stream.shuffled(("tall-tale", "encore", "surveyor"))[: stream.below(4)]
    return Fairground(
        walkways,
        sites,
        tuple(attractions),
        tickets ^ golden,
        golden,
        clowns=_some(stream, built, stream.choice((10, 45))),
        guests=guests,
        barkers=_some(stream, walkways & ~guests, 20),
        entry=stream.below(3),
        bigtop=stream.below(8),
        peanuts=stream.below(5),
        spare_minis=stream.choice((0, 0, 1, 2)),
        finales=stream.below(3),
        tricks=tricks,
        bonuses=Bonuses((10, 2), (7,), (4,)) if CITIES[city].races else Bonuses(),
    )


def random_table(seed, city):
    """Every module is on, and a lone player has thresholds where there are any."""
    stream = Stream(seed, city)
    grounds = [random_ground(stream, city) for _ in range(stream.choice((1, 1, 2, 3, 4)))]
    if len(grounds) > 1 or not CITIES[city].thresholds:
        return table(city, *grounds, modules=MODULES)
    difficulty, level = stream.choice(DIFFICULTIES), stream.choice(("", *FINALE_COLUMNS))
    return table(city, *grounds, modules=MODULES, difficulty=difficulty, finale_level=level)
