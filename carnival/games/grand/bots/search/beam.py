"""A beam search over the seat's next few turns."""

from collections.abc import Iterable
from typing import NamedTuple

from carnival.games.grand.bots.card import POINT
from carnival.games.grand.bots.evaluation.judge import Judge
from carnival.games.grand.bots.position import Position
from carnival.games.grand.bots.search import lays
from carnival.games.grand.bots.search.builds import builds
from carnival.games.grand.bots.search.turn import Action, Chooser, Step
from carnival.games.grand.bots.search.walks import Walks
from carnival.thinking import Thinking

KINDS = ("take", "build", "move")
_SLICE = 16  # positions valued between pauses


class Level(NamedTuple):
    """A budget of work, so that a bot plays the same on every device."""

    widths: tuple[int, ...]  # the positions kept after each turn that is searched further
    breadth: int  # see `Chooser`
    later_breadth: int = 2
    blur: int = 0  # the most that a turn may be misjudged by


LEVELS = {
    "easy": Level((), 2, blur=9 * POINT),
    "medium": Level((), 3, blur=POINT),
    "hard": Level((12, 12, 10, 8), 5),
}


class Option(NamedTuple):
    value: int
    action: Action
    position: Position
    luck: int = 0  # how much of the position's value is owed to a guessed tile


def best_first(options: Iterable[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.value)


def valued(judge: Judge, steps: Iterable[Step]) -> Thinking[list[Option]]:
    options = []
    for action, position in steps:
        options.append(Option(judge.value(position), action, position))
        if len(options) % _SLICE == 0:
            yield
    return best_first(options)


def best_lay(judge: Judge, chooser: Chooser, tile: int) -> Thinking[Option]:
    """Where a tile would go, were it drawn blind with the lowest number."""
    number = chooser.position.numbers[0]
    steps = lays.of_tile(chooser, tile, Action(number, number, "take", 1))
    return (yield from valued(judge, steps))[0]


def _blind_draw(judge: Judge, chooser: Chooser, samples: int) -> Thinking[list[Option]]:
    """The top of the stack, at the mean worth of a few tiles that it might be."""
    tries = []
    for tile in judge.setting.guesses[-samples:]:
        tries.append((yield from best_lay(judge, chooser, tile)))
    if not tries:
        return []
    tries = best_first(tries)
    keen = "surveyor" in chooser.position.ground.tricks
    typical = tries[0 if keen else len(tries) // 2]
    mean = typical.value if keen else sum([one.value for one in tries]) // len(tries)
    return [typical._replace(value=mean, luck=typical.value - mean)]


def options(
    judge: Judge, chooser: Chooser, samples: int, kinds: tuple[str, ...] = KINDS
) -> Thinking[list[Option]]:
    """The turns from the chooser's position, best first."""
    found = yield from valued(judge, [chooser.rest()])
    if "take" in kinds and chooser.position.ground.empty:
        shown = yield from valued(judge, lays.face_up(chooser))
        dearer = (step for lay in shown[:2] for step in lays.with_mini(chooser, lay.action))
        found += shown + (yield from valued(judge, dearer))
        if chooser.position.numbers[0] == 1 or not shown:
            found += yield from _blind_draw(judge, chooser, samples)
    if "build" in kinds:
        found += yield from valued(judge, builds(chooser))
    if "move" in kinds:
        found += yield from valued(judge, Walks(chooser))
    yield
    return best_first(found)


class _Path(NamedTuple):
    merit: int
    first: int  # which of the first options it began with
    position: Position
    luck: int


def look_ahead(judge: Judge, firsts: list[Option], level: Level) -> Thinking[int]:
    """Which of these options, all for the same turn, leads furthest."""
    paths = [_Path(one.value, n, one.position, one.luck) for n, one in enumerate(firsts)]
    for width in level.widths:
        paths = _narrowed(paths, width)
        if not paths[0].position.left or all(path.first == paths[0].first for path in paths):
            break
        longer = []
        for path in paths:
            chooser = Chooser(judge.setting, path.position, level.later_breadth)
            for one in (yield from options(judge, chooser, 1))[: width // 2 + 1]:
                # Earlier values keep a say, as later ones lean on guessed tiles.
                merit = (path.merit + 2 * (one.value - path.luck)) // 3
                longer.append(_Path(merit, path.first, one.position, path.luck + one.luck))
        paths = longer
    return max(paths, key=lambda path: path.merit).first


def _narrowed(paths: list[_Path], width: int) -> list[_Path]:
    kept: dict[object, _Path] = {}
    for path in sorted(paths, key=lambda path: -path.merit):
        ground = path.position.ground
        key = (ground[:2], tuple(sorted(ground.attractions)), ground[3:], path.position.numbers)
        kept.setdefault(key, path)
        if len(kept) == width:
            break
    return list(kept.values())
