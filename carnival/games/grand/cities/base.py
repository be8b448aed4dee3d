"""The base game."""

from functools import lru_cache
from itertools import combinations_with_replacement

from carnival.games.grand.lines.line import City, Line, Working
from carnival.games.grand.lines.patterns import (
    BARKERS,
    BIGTOP,
    MALLETS,
    TICKETS,
    counted,
    each,
    ladder,
    listed,
    signed,
)
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.grid import union
from carnival.games.grand.model.modules import ENORMOUS

# For each size, the points for 1 to 5 ticketed attractions.
SETS = {
    1: (0, 0, 3, 5, 10),
    2: (0, 0, 5, 8, 13),
    3: (0, 0, 8, 12, 19),
    4: (0, 0, 12, 18, 26),
    5: (0, 0, 18, 25, 35),
}


@lru_cache(maxsize=4096)
def best_sets(tally: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """The most points for this tally by size, and what each enormous attraction counts as."""

    def points(wild: tuple[int, ...]) -> int:
        return sum(ladder(SETS[size], tally[size] + wild.count(size)) for size in SETS)

    wild = max(combinations_with_replacement(SETS, tally[6]), key=points)
    return points(wild), wild


def explain_sets(scene: Scene) -> Working:
    wild = list(zip(scene.of_size(6), best_sets(tuple(scene.tally()))[1], strict=True))
    texts, groups = [], []
    for size, values in SETS.items():
        joining = [attraction for attraction, chosen in wild if chosen == size]
        members = scene.of_size(size) + joining
        if points := ladder(values, len(members)):
            enormous = f" ({len(joining)} enormous)" if joining else ""
            texts.append(f"{len(members)} of size {size}{enormous}: {points}")
            groups.append((union(members), signed(points)))
    text = "; ".join(texts) or "No three ticketed attractions of one size"
    return Working(text, union(squares for squares, _ in groups), tuple(groups))


def lacking(scene: Scene) -> list[int]:
    tally = scene.tally()
    return [size for size in range(1, 7 if ENORMOUS in scene.modules else 6) if not tally[size]]


def explain_variety(scene: Scene) -> Working:
    samples = {size: attraction for attraction, size in scene.ticketed.items()}
    missing = lacking(scene)
    text = f"Nothing ticketed of size {listed(missing)}" if missing else "Every size is ticketed"
    groups = tuple((samples[size], str(size)) for size in sorted(samples))
    return Working(text, union(samples.values()), groups)


CITY = City(
    "base",
    "Base game",
    "",
    "Collect sets of attractions and lead guests to the Bigtop.",
    modules=(),
    required=(),
    reads=("barkers",),
    lines=(
        Line(
            "sets",
            "Sets",
            "Three, four or five ticketed attractions of one size score 3/5/10 at size 1, "
            "5/8/13 at size 2, 8/12/19 at size 3, 12/18/26 at size 4 and 18/25/35 at size 5, "
            "and an enormous one joins any size.",
            lambda scene: best_sets(tuple(scene.tally()))[0],
            explain_sets,
            house="Six or more score as five. In every other line an enormous one is size 6.",
            sized=True,
        ),
        Line(
            "variety",
            "Variety",
            "A ticketed attraction of every size from 1 to 5 scores 22, once; "
            "with enormous attractions in play, size 6 is needed too.",
            lambda scene: 0 if lacking(scene) else 22,
            explain_variety,
            sized=True,
        ),
        counted(
            BIGTOP,
            "One, two, three, or four or more guests in the Bigtop score 3, 6, 10 or 15.",
            lambda guests: ladder((3, 6, 10, 15), guests),
        ),
        counted(TICKETS, "Fifteen or more tickets score 12.", lambda n: 12 if n >= 15 else 0),
        each(BARKERS, 3),
        each(MALLETS, -1),
    ),
)
