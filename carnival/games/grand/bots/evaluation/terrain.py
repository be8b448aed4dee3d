"""What the evaluation sees in the walkways and the open sites."""

from typing import NamedTuple

from carnival.games.grand.model import grid
from carnival.games.grand.model.grid import NOT_A, NOT_H, beside

BOTTOM, TOP = grid.ROWS[0], grid.ROWS[7]
_CORNERS = grid.union(plot & -plot for plot in grid.PLOTS)
_MIDDLE = grid.PLOT_COLUMNS[1] | grid.PLOT_COLUMNS[2]


def names(text: str) -> tuple[str, ...]:
    """The inputs named in a text; one that ends in `-N` stands for one of each size."""
    return tuple(
        name.replace("N", size)
        for name in text.split()
        for size in ("123456" if name.endswith("-N") else "N")
    )


def pairs(squares: int) -> int:
    """How many pairs of the squares are adjacent."""
    return (squares & squares >> 8).bit_count() + (squares & (squares & NOT_A) >> 1).bit_count()


def crossings(lanes: int) -> tuple[int, int]:
    """The squares where a guest on these lanes could go straight on, and could turn."""
    east, west = (lanes & NOT_A) >> 1, (lanes & NOT_H) << 1
    north, south = lanes >> 8 | TOP, lanes << 8 | BOTTOM
    return east & west | north & south, (east | west) & (north | south)


class Lanes(NamedTuple):
    reached: int  # walkways linked to the Entries
    hoped: int  # walkways and empty squares that still could be
    homeward: tuple[int, int, int]  # squares within 3, 6 and any steps of the Bigtop
    inputs: list[int]


LANES = names(
    "reached reached-height doors stranded lane-ends lane-built lane-length "
    "lane-possible hoped-length plots-to-top top-walkways reached-middle reached-pairs "
    "empty-row-1 empty-row-2 empty-row-3 empty-row-4 empty-outer empty-alone empty-by-walkway"
)


def lanes(walkways: int, empty: int) -> Lanes:
    """`walkways` are those without a barker."""
    reached = grid.flood(walkways & BOTTOM, walkways)
    homeward, length = _from_the_top(walkways)
    room = walkways | empty
    hoped = grid.flood(reached | empty & BOTTOM, room) if empty else reached
    hoped_length = _from_the_top(room)[1] if empty and hoped & TOP else length
    inputs = [
        reached.bit_count(),
        reached.bit_length() + 7 >> 3,
        min((walkways & BOTTOM).bit_count(), 3),
        (walkways & ~hoped).bit_count(),
        min(((beside(reached) | BOTTOM) & empty).bit_count(), 8),
        int(length > 0),
        length and min(length, 14) - 8,
        int(hoped_length > 0),
        hoped_length and min(hoped_length, 14) - 8,
        _plots_to_top(reached, walkways, empty) if hoped_length else 0,
        min((walkways & TOP).bit_count(), 3),
        (reached & _MIDDLE).bit_count(),
        pairs(reached),
        *_empty_plots(walkways, empty),
    ]
    return Lanes(reached, hoped, homeward, inputs)


def _plots_under(squares: int) -> int:
    """Each plot that holds one of the squares, by its corner."""
    squares |= squares >> 8
    return (squares | squares >> 1) & _CORNERS


def _empty_plots(walkways: int, empty: int) -> list[int]:
    plots = empty & _CORNERS
    in_company = plots << 16 | plots >> 16 | (plots & ~grid.COLUMNS[6]) << 2 | (plots & NOT_A) >> 2
    kinds = (*grid.PLOT_ROWS, ~_MIDDLE, ~in_company, _plots_under(beside(walkways) & empty))
    return [(plots & kind).bit_count() for kind in kinds]


def _from_the_top(room: int) -> tuple[tuple[int, int, int], int]:
    """Squares within 3, 6 and any steps of the Bigtop, and the steps from an Entry, or 0."""
    near = middle = reached = room & TOP
    steps, length = 1, 0
    while (grown := reached | beside(reached) & room) != reached:
        reached, steps = grown, steps + 1
        if steps <= 6:
            near, middle = reached if steps <= 3 else near, reached
        elif not length and reached & BOTTOM:
            length = steps
    return (near, middle, reached), length


def _plots_to_top(reached: int, walkways: int, empty: int) -> int:
    """The fewest foundations that could carry a lane to row 8, given that some can."""
    count = 0
    while not reached & TOP:
        plots = _plots_under((beside(reached) | BOTTOM) & empty) * grid.PLOT
        reached, count = grid.flood(reached | plots, walkways), count + 1
    return count


class Plan(NamedTuple):
    """Attractions from the supply that would cover the open sites."""

    pieces: tuple[int, ...]
    around: tuple[int, ...]  # the squares beside each
    leftover: int
    inputs: list[int]


PLAN = names("planned-N leftover site-groups site-pairs top-sites")


def plan(pieces: tuple[int, ...], sites: int, groups: int) -> Plan:
    counts = [0] * 7
    for piece in pieces:
        counts[piece.bit_count()] += 1
    leftover = sites ^ sum(pieces)
    top = min((sites & TOP).bit_count(), 6)
    inputs = [*counts[1:], leftover.bit_count(), groups, pairs(sites), top]
    return Plan(pieces, tuple(map(beside, pieces)), leftover, inputs)
