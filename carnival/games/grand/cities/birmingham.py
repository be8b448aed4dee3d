"""Birmingham."""

from functools import lru_cache

from carnival.games.grand import about
from carnival.games.grand.lines import patterns
from carnival.games.grand.lines.city import City, Place, Poster, row
from carnival.games.grand.lines.line import Line, Without, Working
from carnival.games.grand.lines.patterns import Tally, counted, each, ladder
from carnival.games.grand.lines.pieces import BIGTOP, GOLDEN_TICKETS, MALLETS, TICKETS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.editions import Edition
from carnival.games.grand.model.grid import union
from carnival.text import joined, listed, msg, plural, plus

STEPS = (2, 6, 10, 15, 21)


@lru_cache(maxsize=4096)
def best_sets(tally: Tally) -> tuple[int, tuple[tuple[int, ...], ...]]:
    """The most points for this tally by size, and the sizes in each set.

    Each member adds at least as much as the one before, so every set should be as long as it
    can; drawing on the commonest sizes leaves the most for the next.
    """
    left, sets = list(tally), []
    while present := [size for size, count in enumerate(left) if count]:
        members = sorted(present, key=lambda size: -left[size])[: len(STEPS)]
        for size in members:
            left[size] -= 1
        sets.append(tuple(sorted(members)))
    return sum(ladder(STEPS, len(members)) for members in sets), tuple(sets)


@lru_cache(maxsize=4096)
def best_wild_sets(tally: Tally) -> tuple[int, tuple[int, ...]]:
    return patterns.best_wild(tally, lambda joined_up: best_sets(joined_up)[0])


def explain_sets(scene: Scene, wild: tuple[int, ...] = ()) -> Working:
    spare = patterns.by_size(scene, wild)
    texts, groups = [], []
    for members in best_sets((0, *map(len, spare.values())))[1]:
        points = ladder(STEPS, len(members))
        text = plural("Size {sizes} for {points}", "Sizes {sizes} for {points}", len(members))
        texts.append(text.filled(sizes=listed(members), points=about.points(points)))
        groups.append((union(spare[size].pop(0) for size in members), plus(points)))
    said = joined(texts, " · ") or msg("No attraction has a ticket")
    return Working(said, scene.covered, tuple(groups))


MIXED_SETS = Line(
    "sets",
    patterns.SETS,
    msg(
        "Ticketed attractions form sets of different sizes, "
        "worth 2, 6, 10, 15 or 21 for one to five members."
    ),
    lambda scene: best_sets(tuple(scene.tally()))[0],
    explain_sets,
    house=msg("Size 6 is a size like the others, but five members fill a set."),
    sized=True,
    without=Without(modules.ENORMOUS),
    pays=STEPS,
)
WILD_SETS = MIXED_SETS._replace(
    points=lambda scene: best_wild_sets(tuple(scene.tally()))[0],
    explain=lambda scene: explain_sets(scene, best_wild_sets(tuple(scene.tally()))[1]),
    house=patterns.ENORMOUS_IS_WILD,
)


def revised(city: City, edition: Edition) -> City:
    return city.with_line(WILD_SETS) if edition.enormous_joins_any_set else city


CITY = City(
    "birmingham",
    "Birmingham",
    msg("Longer sets and a fuller Bigtop are worth more and more."),
    Poster("Birmingham", msg("Alabama"), msg("Forged in iron, paid in gold")),
    Place(292, 530, 40),
    modules=(modules.DOUBLES, modules.MINIS, modules.GOLDEN, modules.FINALES),
    required=(modules.DOUBLES, modules.MINIS, modules.GOLDEN),
    reads=(),
    lines=(
        each(TICKETS, 1, house=msg("Golden tickets count here as well.")),
        each(GOLDEN_TICKETS, 2),
        counted(
            BIGTOP,
            msg(
                "One to five guests in the Bigtop score 2, 6, 10, 15 or 21, and each further one 3."
            ),
            lambda guests: ladder(STEPS, guests) + 3 * max(guests - 5, 0),
        ),
        MIXED_SETS,
        each(MALLETS, -2),
    ),
    thresholds=(
        row("tickets", 10, 12, 15, 18),
        row("golden-tickets", 8, 12, 16, 20),
        row("bigtop", 6, 10, 15, 21),
        row("sets", 31, 38, 47, 52),
        row("mallets", -12, -8, -4, 0),
    ),
    revised=revised,
)
