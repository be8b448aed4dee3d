"""Duluth."""

from functools import lru_cache

from carnival.games.grand.lines.line import City, Line, Working, row
from carnival.games.grand.lines.packing import Shapes, best_packing
from carnival.games.grand.lines.patterns import (
    MALLET_ADJACENCY,
    Parts,
    held_minis,
    listed,
    mallet_squares,
    plural,
    summed,
)
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.grid import (
    PLOT_COLUMNS,
    PLOT_ROWS,
    drawn,
    first_index,
    flood,
    orientations,
)
from carnival.games.grand.model.modules import CLOWNS, GOLDEN, MODULES
from carnival.games.grand.model.pack import ClownShape, Pack

BLOCKS = tuple(
    (drawn(["#" * side] * side), points) for side, points in ((2, 5), (3, 13), (4, 25), (5, 41))
)
_STRIPS = PLOT_ROWS + PLOT_COLUMNS


def lowest_row(scene: Scene) -> int:
    return first_index(scene.ground.guests) // 16 + 1 if scene.ground.guests else 5


def crowd(scene: Scene) -> int:
    return scene.ground.guests.bit_count() + scene.ground.bigtop


def explain_guests(scene: Scene) -> Working:
    guests, lowest = scene.ground.guests, lowest_row(scene)
    if not guests:
        return Working(f"{plural(crowd(scene), 'guest')} × 5 for the Bigtop", bigtop=True)
    text = f"{plural(crowd(scene), 'guest')} × {lowest} for the lowest one's row of plots"
    return Working(text, guests, ((PLOT_ROWS[lowest - 1], f"×{lowest}"),), bigtop=True)


def strips(scene: Scene) -> list[int]:
    """The points of each row of plots, then of each column."""
    golden, tickets = scene.ground.golden, scene.ground.tickets
    return [3 if strip & golden else 1 if strip & tickets else 0 for strip in _STRIPS]


def explain_tickets(scene: Scene) -> Working:
    points = list(map(str, strips(scene)))
    text = f"Rows {' + '.join(points[:4])}; columns {' + '.join(points[4:])}"
    return Working(text, scene.ground.all_tickets)


@lru_cache(maxsize=16)
def rotations(shapes: tuple[ClownShape, ...]) -> Shapes:
    return tuple((lying, s.points) for s in shapes for lying in orientations(s.squares, False))


def clowns(scene: Scene) -> Parts:
    return list(best_packing(scene.clowns, rotations(scene.pack.clown_shapes)))


def shape_values(pack: Pack) -> str:
    values = [f"{shape.name} {shape.points}" for shape in pack.clown_shapes]
    return f"They are: {listed(values)}." if values else ""


def mallets(scene: Scene) -> Parts:
    linked = flood(scene.ground.built, scene.ground.sites | scene.empty)
    placed = [(one, -2 if one & linked else -1) for one in mallet_squares(scene)]
    return placed + held_minis(scene, -1)


CITY = City(
    "duluth",
    "Duluth",
    "Minnesota",
    "Rows, blocks and patterns: where a piece stands is all.",
    modules=MODULES,
    required=(GOLDEN, CLOWNS),
    reads=("guests",),
    lines=(
        Line(
            "guests",
            "Guests",
            "Each guest in the Fairground or Bigtop scores the row of plots, 1 to 4, "
            "of the lowest of them, the Bigtop being row 5.",
            lambda scene: crowd(scene) * lowest_row(scene),
            explain_guests,
        ),
        summed(
            "squares",
            "A block of 2×2, 3×3, 4×4 or 5×5 squares wholly under ticketed attractions "
            "scores 5, 13, 25 or 41.",
            lambda scene: list(best_packing(scene.covered, BLOCKS)),
            "block",
            house="Blocks do not overlap.",
        )._replace(label="Blocks"),
        Line(
            "tickets",
            "Tickets",
            "Each row and each column of plots scores 3 if it holds a golden ticket, "
            "or else 1 if it holds any ticket.",
            lambda scene: sum(strips(scene)),
            explain_tickets,
        ),
        summed(
            "clowns",
            "Clowns on ticketed attractions score for the shapes that they form, "
            "in any rotation, each clown in one shape at most.",
            clowns,
            "shape",
            house="The shapes come from the component pack.",
        )._replace(figures=shape_values),
        summed(
            "mallets",
            "Each visible mallet costs 1, or 2 if a chain of mallets links it to an attraction.",
            mallets,
            "visible mallet",
            house=MALLET_ADJACENCY,
        ),
    ),
    thresholds=(
        row("guests", 5, 10, 15, 20),
        row(
            "tickets",
            *(16, 24, 24, 24),
            house="The book asks 30 on Hard and 36 on Extreme, but the line cannot pass 24.",
        ),
        row("clowns", 6, 9, 12, 18),
        row("squares", 13, 25, 38, 46),
        row("mallets", -10, -8, -5, -2),
    ),
    ticket_squares=True,
)
