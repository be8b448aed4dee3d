"""Tulsa."""

from carnival.games.grand.lines.line import City, Line, Working, row
from carnival.games.grand.lines.patterns import (
    BARKERS,
    BIGTOP,
    MALLETS,
    TRICKS,
    Parts,
    each,
    ladder,
    listed,
    signed,
    summed,
)
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.grid import union
from carnival.games.grand.model.modules import DOUBLES, MINIS


def sizes(scene: Scene) -> int:
    return sum([ladder(scene.pack.tulsa, count) for count in scene.tally()[1:6]])


def explain_sizes(scene: Scene) -> Working:
    texts, groups = [], []
    for size in range(1, 6):
        if members := scene.of_size(size):
            points = ladder(scene.pack.tulsa, len(members))
            texts.append(f"{len(members)} of size {size}: {points}")
            groups.append((union(members), signed(points)))
    text = "; ".join(texts) or "No ticketed attraction of size 1 to 5"
    return Working(text, union(squares for squares, _ in groups), tuple(groups))


def busy(scene: Scene) -> Parts:
    tickets = scene.ground.all_tickets
    return [(one, 2) for one in scene.ticketed if (one & tickets).bit_count() >= 2]


CITY = City(
    "tulsa",
    "Tulsa",
    "Oklahoma",
    "A little of everything pays, and loose ends cost double.",
    modules=(DOUBLES, MINIS),
    required=(DOUBLES, MINIS),
    reads=("barkers", "tricks"),
    lines=(
        Line(
            "sizes",
            "Sizes",
            "Each size from 1 to 5 scores by how many ticketed attractions it has.",
            sizes,
            explain_sizes,
            house="The book shows only that two score 2.",
            sized=True,
            figures=lambda pack: f"Here one to five or more score {listed(pack.tulsa)}.",
        ),
        summed(
            "busy", "Each attraction with two or more tickets scores 2.", busy, "busy attraction"
        )._replace(label="Busy attractions"),
        each(BIGTOP, 2),
        each(TRICKS, 2),
        each(BARKERS, 2),
        each(MALLETS, -2),
    ),
    thresholds=(
        row("sizes", 6, 10, 13, 15),
        row("busy", 8, 12, 16, 20),
        row("bigtop", 2, 4, 6, 8),
        row("tricks", 0, 2, 4, 6),
        row("barkers", 0, 2, 4, 6),
        row("mallets", -6, -4, -2, 0),
    ),
)
