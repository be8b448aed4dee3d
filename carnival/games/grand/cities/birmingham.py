"""Birmingham."""

from functools import lru_cache

from carnival.games.grand.lines.line import City, Line, Working, row
from carnival.games.grand.lines.patterns import (
    BIGTOP,
    GOLDEN_TICKETS,
    MALLETS,
    TICKETS,
    counted,
    each,
    ladder,
    signed,
)
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.grid import union
from carnival.games.grand.model.modules import DOUBLES, FINALES, GOLDEN, MINIS

STEPS = (2, 6, 10, 15, 21)


@lru_cache(maxsize=4096)
def best_sets(tally: tuple[int, ...]) -> tuple[int, tuple[tuple[int, ...], ...]]:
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


def explain_sets(scene: Scene) -> Working:
    spare = {size: scene.of_size(size) for size in range(1, 7)}
    texts, groups = [], []
    for members in best_sets(tuple(scene.tally()))[1]:
        points = ladder(STEPS, len(members))
        texts.append(f"{'-'.join(map(str, members))}: {points}")
        groups.append((union(spare[size].pop(0) for size in members), signed(points)))
    text = f"Sizes {'; '.join(texts)}" if texts else "No ticketed attraction"
    return Working(text, scene.covered, tuple(groups))


CITY = City(
    "birmingham",
    "Birmingham",
    "Alabama",
    "Longer sets and a fuller Bigtop are worth more and more.",
    modules=(DOUBLES, MINIS, GOLDEN, FINALES),
    required=(DOUBLES, MINIS, GOLDEN),
    reads=(),
    lines=(
        each(TICKETS, 1, house="Golden tickets count here as well."),
        each(GOLDEN_TICKETS, 2),
        counted(
            BIGTOP,
            "One to five guests in the Bigtop score 2, 6, 10, 15 or 21, and each further one 3.",
            lambda guests: ladder(STEPS, guests) + 3 * max(guests - 5, 0),
        ),
        Line(
            "sets",
            "Sets",
            "Ticketed attractions form sets of different sizes, "
            "worth 2, 6, 10, 15 or 21 for one to five members.",
            lambda scene: best_sets(tuple(scene.tally()))[0],
            explain_sets,
            house="Size 6 is a size like the others, but five members fill a set.",
            sized=True,
        ),
        each(MALLETS, -2),
    ),
    thresholds=(
        row("tickets", 10, 12, 15, 18),
        row("golden-tickets", 8, 12, 16, 20),
        row("bigtop", 6, 10, 15, 21),
        row("sets", 31, 38, 47, 52),
        row("mallets", -12, -8, -4, 0),
    ),
)
