"""The base game."""

from functools import lru_cache

from carnival.games.grand.lines import patterns
from carnival.games.grand.lines.city import City, Poster
from carnival.games.grand.lines.line import Line, Without, Working
from carnival.games.grand.lines.patterns import Tally, best_wild, counted, each, ladder
from carnival.games.grand.lines.pieces import BARKERS, BIGTOP, MALLETS, TICKETS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.grid import union
from carnival.text import msg

VARIETY = 22
# For each size, the points for 1 to 5 ticketed attractions.
VALUES = {
    1: (0, 0, 3, 5, 10),
    2: (0, 0, 5, 8, 13),
    3: (0, 0, 8, 12, 19),
    4: (0, 0, 12, 18, 26),
    5: (0, 0, 18, 25, 35),
}


@lru_cache(maxsize=4096)
def best_sets(tally: Tally) -> tuple[int, tuple[int, ...]]:
    return best_wild(tally, lambda t: sum([ladder(VALUES[size], t[size]) for size in VALUES]))


def explain_sets(scene: Scene) -> Working:
    none = msg("No three ticketed attractions of one size")
    wild = best_sets(tuple(scene.tally()))[1]
    return patterns.sets_of_one_size(scene, wild, VALUES.__getitem__, none)


def lacking(scene: Scene) -> list[int]:
    return patterns.unticketed_sizes(scene, 6 if modules.ENORMOUS in scene.modules else 5)


def explain_variety(scene: Scene) -> Working:
    samples = {size: attraction for attraction, size in scene.ticketed.items()}
    groups = tuple((samples[size], str(size)) for size in sorted(samples))
    return Working(patterns.sizes_missing(lacking(scene)), union(samples.values()), groups)


CITY = City(
    "base",
    msg("Base game"),
    msg("Collect sets of attractions and lead guests to the Bigtop."),
    Poster(msg("Base Game"), msg("The Grand Carnival"), msg("Step right up!")),
    None,
    modules=(),
    required=(),
    reads=("barkers",),
    lines=(
        Line(
            "sets",
            patterns.SETS,
            msg(
                "Three, four or five ticketed attractions of one size score 3/5/10 at size 1, "
                "5/8/13 at size 2, 8/12/19 at size 3, 12/18/26 at size 4 and 18/25/35 at size 5, "
                "and an enormous one joins any size."
            ),
            lambda scene: best_sets(tuple(scene.tally()))[0],
            explain_sets,
            house=msg("Six or more score as five. In every other line an enormous one is size 6."),
            sized=True,
            without=Without(
                modules.ENORMOUS,
                msg(
                    "Three, four or five ticketed attractions of one size score 3/5/10 at size 1, "
                    "5/8/13 at size 2, 8/12/19 at size 3, 12/18/26 at size 4 and 18/25/35 at "
                    "size 5."
                ),
                msg("Six or more score as five."),
            ),
        ),
        Line(
            "variety",
            msg("Variety"),
            msg(
                "A ticketed attraction of every size from 1 to 5 scores 22, once; "
                "with enormous attractions in play, size 6 is needed too."
            ),
            lambda scene: 0 if lacking(scene) else VARIETY,
            explain_variety,
            pays=(VARIETY,),
            sized=True,
            without=Without(
                modules.ENORMOUS,
                msg("A ticketed attraction of every size from 1 to 5 scores 22, once."),
            ),
        ),
        counted(
            BIGTOP,
            msg("One, two, three, or four or more guests in the Bigtop score 3, 6, 10 or 15."),
            lambda guests: ladder((3, 6, 10, 15), guests),
        ),
        counted(TICKETS, msg("Fifteen or more tickets score 12."), lambda n: 12 if n >= 15 else 0),
        each(BARKERS, 3),
        each(MALLETS, -1),
    ),
)
