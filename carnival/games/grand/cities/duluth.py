"""Duluth."""

from collections.abc import Callable
from functools import lru_cache

from carnival.games.grand.lines import patterns
from carnival.games.grand.lines.city import City, Place, Poster, row
from carnival.games.grand.lines.line import HOUSE, Line, Parts, Working
from carnival.games.grand.lines.packing import Shapes, best_packing
from carnival.games.grand.lines.patterns import summed
from carnival.games.grand.lines.pieces import TICKETS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import grid, modules
from carnival.games.grand.model.editions import Edition
from carnival.games.grand.model.pack import ClownShape, Pack
from carnival.text import Text, joined, listed, msg, plural

_BLOCK_POINTS = {2: 5, 3: 13, 4: 25, 5: 41}  # by the length of a side
BLOCKS = tuple((grid.drawn(["#" * side] * side), points) for side, points in _BLOCK_POINTS.items())
_STRIPS = grid.PLOT_ROWS + grid.PLOT_COLUMNS
_CAPPED = msg("The book asks 30 on Hard and 36 on Extreme, but the line cannot pass 24.")


def lowest_row(scene: Scene) -> int:
    return grid.first_index(scene.ground.guests) // 16 + 1 if scene.ground.guests else 5


def crowd(scene: Scene) -> int:
    return scene.ground.guests.bit_count() + scene.ground.bigtop


def explain_guests(scene: Scene) -> Working:
    guests, lowest = scene.ground.guests, lowest_row(scene)
    what = plural("{count} guest", "{count} guests", crowd(scene))
    if not crowd(scene):
        return Working(what)
    if not guests:
        text = msg("{what}, worth 5 each as none is below the Bigtop", what=what)
        return Working(text, bigtop=True)
    text = msg("{what}, worth {row} each as the lowest is in that row of plots", what=what)
    outline = grid.PLOT_ROWS[lowest - 1], f"×{lowest}"
    return Working(text.filled(row=lowest), guests, (outline,), bigtop=True)


def strips(scene: Scene) -> list[int]:
    """The points of each row of plots, then of each column."""
    golden, tickets = scene.ground.golden, scene.ground.tickets
    return [3 if strip & golden else 1 if strip & tickets else 0 for strip in _STRIPS]


def explain_tickets(scene: Scene) -> Working:
    points = strips(scene)
    text = msg(
        "Rows and columns of plots: {golden} with a golden ticket, {regular} with only regular ones"
    )
    said = text.filled(golden=points.count(3), regular=points.count(1))
    return Working(said, scene.ground.all_tickets)


@lru_cache(maxsize=16)
def rotations(shapes: tuple[ClownShape, ...]) -> Shapes:
    return tuple((lying, s.points) for s in shapes for lying in grid.orientations(s.squares, False))


def clowns(scene: Scene) -> Parts:
    return list(best_packing(scene.clowns, rotations(scene.pack.clown_shapes)))


def shape_values(pack: Pack) -> Text:
    values = [joined([shape.label, shape.points]) for shape in pack.clown_shapes]
    return msg("They are: {shapes}.", shapes=listed(values)) if values else ""


def naming(line: Line, place: Callable[[list[str]], str]) -> Line:
    """The line, with a working that names the squares of the groups that it chose."""

    def explain(scene: Scene) -> Working:
        working = line.explain(scene)
        places = (place(grid.names(group)) for group, _ in working.groups)
        return working._replace(places=tuple(places))

    return line._replace(explain=explain)


def mallets(scene: Scene) -> Parts:
    linked = grid.flood(scene.ground.built, scene.ground.sites | scene.empty)
    return patterns.mallet_costs(scene, lambda one: one & linked)


def revised(city: City, edition: Edition) -> City:
    if not edition.golden_tickets_join_row:
        return city
    house = msg("The book labels this row with both kinds of ticket, so we add the two lines up.")
    both = row("tickets + golden-tickets", 16, 24, 30, 36, house=house)
    rows = tuple(both if old.lines == ("tickets",) else old for old in city.thresholds)
    golden = patterns.STAND_ALONE[modules.GOLDEN]._replace(origin=HOUSE)
    return city.with_line(golden)._replace(thresholds=rows)


CITY = City(
    "duluth",
    "Duluth",
    msg("Rows, blocks and patterns: where a piece stands is all."),
    Poster("Duluth", msg("Minnesota"), msg("Shipshape and four-square")),
    Place(168, 96, 70),
    modules=modules.MODULES,
    required=(modules.GOLDEN, modules.CLOWNS),
    reads=("guests",),
    lines=(
        Line(
            "guests",
            patterns.GUESTS,
            msg(
                "Each guest in the Fairground or Bigtop scores the row of plots, 1 to 4, "
                "of the lowest of them, the Bigtop being row 5."
            ),
            lambda scene: crowd(scene) * lowest_row(scene),
            explain_guests,
            house=msg("Only the book's example shows that guests in the Bigtop score too."),
        ),
        naming(
            summed(
                "squares",
                msg("Blocks"),
                msg(
                    "A block of 2×2, 3×3, 4×4 or 5×5 squares wholly under ticketed attractions "
                    "scores 5, 13, 25 or 41."
                ),
                lambda scene: list(best_packing(scene.covered, BLOCKS)),
                lambda n: plural("{count} block", "{count} blocks", n),
                house=msg("Blocks do not overlap."),
                pays=(5, 13, 25, 41),
            ),
            lambda squares: f"{squares[0]}-{squares[-1]}",
        ),
        Line(
            "tickets",
            TICKETS.label,
            msg(
                "Each row and each column of plots scores 3 if it holds a golden ticket, "
                "or else 1 if it holds any ticket."
            ),
            lambda scene: sum(strips(scene)),
            explain_tickets,
            pays=(3, 1),
        ),
        naming(
            summed(
                "clowns",
                patterns.CLOWNS,
                msg(
                    "Clowns on ticketed attractions score for the shapes that they form, "
                    "in any rotation, each clown in one shape at most."
                ),
                clowns,
                lambda n: plural("{count} shape", "{count} shapes", n),
                house=msg("The shapes come from the component pack."),
            )._replace(figures=shape_values),
            " ".join,
        ),
        patterns.placed_mallets(
            msg(
                "Each visible mallet costs 1, or 2 if a chain of mallets links it to an attraction."
            ),
            mallets,
        ),
    ),
    thresholds=(
        row("guests", 5, 10, 15, 20),
        row("tickets", 16, 24, 24, 24, house=_CAPPED),
        row("clowns", 6, 9, 12, 18),
        row("squares", 13, 25, 38, 46),
        row("mallets", -10, -8, -5, -2),
    ),
    components=("clown_shapes",),
    ticket_squares=True,
    revised=revised,
)
