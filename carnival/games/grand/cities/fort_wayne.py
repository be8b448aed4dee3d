"""Fort Wayne."""

from functools import lru_cache

from carnival.games.grand.lines import patterns
from carnival.games.grand.lines.city import City, Place, Poster, row
from carnival.games.grand.lines.line import Line, Parts, Pieces, Working
from carnival.games.grand.lines.patterns import each, summed
from carnival.games.grand.lines.pieces import BARKERS, BIGTOP, TICKETS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.grid import ROWS, beside, singles, union
from carnival.text import msg, plural


def clowns(scene: Scene) -> Parts:
    return [(one, (beside(one) & scene.clowns).bit_count()) for one in singles(scene.clowns)]


def barkers(scene: Scene) -> Parts:
    near = [(barker, patterns.touching(barker, scene)) for barker in singles(scene.ground.barkers)]
    return [(barker, max(sizes) - min(sizes)) for barker, sizes in near if sizes]


def top_row(scene: Scene) -> list[int]:
    return [attraction for attraction in scene.ticketed if attraction & ROWS[7]]


BY_THE_BIGTOP = Pieces(
    "attractions",
    patterns.ATTRACTIONS,
    lambda n: plural("{count} attraction by the Bigtop", "{count} attractions by the Bigtop", n),
    lambda scene: len(top_row(scene)),
    lambda scene: union(top_row(scene)),
)


def explain_bigtop(scene: Scene) -> Working:
    outlines = tuple((one, "") for one in top_row(scene))
    return patterns.multiplied(BIGTOP, BY_THE_BIGTOP, scene)._replace(groups=outlines)


@lru_cache(maxsize=1024)
def _with_two_neighbours(ticketed: tuple[int, ...]) -> Parts:
    around = [(one, beside(one) & ~one) for one in ticketed]
    return [(one, 3) for one, near in around if sum([1 for t in ticketed if t & near]) >= 2]


def attractions(scene: Scene) -> Parts:
    return _with_two_neighbours(tuple(scene.ticketed))


def mallets(scene: Scene) -> Parts:
    board = scene.ground.sites | scene.empty
    return patterns.mallet_costs(scene, lambda one: beside(one) & board & ~one)


CITY = City(
    "fort-wayne",
    "Fort Wayne",
    msg("Every piece is worth what stands next to it."),
    Poster("Fort Wayne", msg("Indiana"), msg("The clowns hold the fort")),
    Place(358, 288, -40),
    modules=tuple(module for module in modules.MODULES if module != modules.GOLDEN),
    required=(modules.CLOWNS,),
    reads=("barkers",),
    lines=(
        summed(
            "clowns",
            patterns.CLOWNS,
            msg("Each clown scores 1 per clown next to it, on ticketed attractions only."),
            clowns,
            lambda n: plural("{count} clown beside another", "{count} clowns beside another", n),
        ),
        each(TICKETS, 1),
        summed(
            "barkers",
            BARKERS.label,
            msg(
                "Each barker scores the largest size minus the smallest "
                "among the ticketed attractions next to it."
            ),
            barkers,
            patterns.scoring_barkers,
            sized=True,
        ),
        Line(
            "bigtop",
            BIGTOP.label,
            msg("Each guest in the Bigtop scores 1 per ticketed attraction next to the Bigtop."),
            lambda scene: scene.ground.bigtop * len(top_row(scene)),
            explain_bigtop,
            house=msg("An attraction is next to the Bigtop if it reaches row 8."),
        ),
        summed(
            "attractions",
            patterns.ATTRACTIONS,
            msg("Each ticketed attraction that touches two or more others scores 3."),
            attractions,
            lambda n: plural(
                "{count} well-placed attraction", "{count} well-placed attractions", n
            ),
            house=msg("Those others need tickets too."),
            pays=(3,),
        ),
        patterns.placed_mallets(
            msg("Each visible mallet costs 1, or 2 if it is next to another mallet."), mallets
        ),
    ),
    thresholds=(
        row("clowns", 4, 8, 12, 16),
        row("tickets", 12, 15, 18, 21),
        row("barkers", 2, 5, 8, 10),
        row("bigtop", 3, 8, 12, 15),
        row("attractions", 18, 24, 30, 36),
        row("mallets", -12, -8, -4, 0),
    ),
)
