"""Tulsa."""

from collections.abc import Sequence
from functools import lru_cache, partial

from carnival.games.grand.lines import patterns
from carnival.games.grand.lines.city import City, Place, Poster, row
from carnival.games.grand.lines.line import Line, Parts, Without, Working
from carnival.games.grand.lines.patterns import each, summed
from carnival.games.grand.lines.pieces import BARKERS, BIGTOP, MALLETS, TRICKS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.editions import Edition
from carnival.text import joined, listed, msg, plural


def sizes(values: tuple[int, ...], tally: Sequence[int]) -> int:
    return sum([patterns.ladder(values, count) for count in tally[1:6]])


@lru_cache(maxsize=4096)
def best_sizes(values: tuple[int, ...], tally: patterns.Tally) -> tuple[int, tuple[int, ...]]:
    return patterns.best_wild(tally, partial(sizes, values))


def explain_sizes(scene: Scene, wild: tuple[int, ...] = ()) -> Working:
    none = msg("No ticketed attraction of size 1 to 5")
    return patterns.sets_of_one_size(scene, wild, lambda size: scene.pack.tulsa, none)


def busy(scene: Scene) -> Parts:
    tickets = scene.ground.all_tickets
    return [(one, 2) for one in scene.ticketed if (one & tickets).bit_count() >= 2]


SIZES = Line(
    "sizes",
    msg("Sizes"),
    msg("Each size from 1 to 5 scores by how many ticketed attractions it has."),
    lambda scene: sizes(scene.pack.tulsa, scene.tally()),
    explain_sizes,
    house=msg("The book shows only that two score 2."),
    sized=True,
    figures=lambda pack: msg("Here one to five or more score {values}.", values=listed(pack.tulsa)),
)
WILD_SIZES = SIZES._replace(
    points=lambda s: best_sizes(s.pack.tulsa, tuple(s.tally()))[0],
    explain=lambda s: explain_sizes(s, best_sizes(s.pack.tulsa, tuple(s.tally()))[1]),
    house=joined([patterns.ENORMOUS_IS_WILD, SIZES.house]),
    without=Without(modules.ENORMOUS, house=SIZES.house),
)


def revised(city: City, edition: Edition) -> City:
    return city.with_line(WILD_SIZES) if edition.enormous_joins_any_set else city


CITY = City(
    "tulsa",
    "Tulsa",
    msg("A little of everything pays, and loose ends cost double."),
    Poster("Tulsa", msg("Oklahoma"), msg("A gusher of good times")),
    Place(82, 436),
    modules=(modules.DOUBLES, modules.MINIS),
    required=(modules.DOUBLES, modules.MINIS),
    reads=("barkers", "tricks"),
    lines=(
        SIZES,
        summed(
            "busy",
            msg("Busy attractions"),
            msg("Each attraction with two or more tickets scores 2."),
            busy,
            lambda n: plural("{count} busy attraction", "{count} busy attractions", n),
            pays=(2,),
        ),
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
    components=("tulsa",),
    revised=revised,
)
