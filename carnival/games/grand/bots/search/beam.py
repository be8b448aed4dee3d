"""A beam search over the seat's next few turns."""

from collections.abc import Iterable
from typing import NamedTuple

from carnival.core.thinking import Thinking
from carnival.games.grand.bots.context import Node
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.search import placing
from carnival.games.grand.bots.search.generator import Action, Option, Step, TurnGenerator
from carnival.games.grand.bots.search.levels import Level
from carnival.games.grand.bots.search.walks import Walks
from carnival.games.grand.rules.actions import foundations

KINDS = ("take", "build", "move")
_SLICE = 16  # nodes valued between pauses


def best_first(options: Iterable[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.value)


def valued(evaluation: Evaluation, steps: Iterable[Step]) -> Thinking[list[Option]]:
    options = []
    for action, node in steps:
        options.append(Option(evaluation.value(node), action, node))
        if len(options) % _SLICE == 0:
            yield
    return best_first(options)


def best_lay(evaluation: Evaluation, generator: TurnGenerator, tile: int) -> Thinking[Option]:
    """Where a tile would go, were it drawn blind with the lowest number."""
    number = generator.node.numbers[0]
    steps = placing.of_tile(generator, tile, Action(number, number, "take", 1))
    return (yield from valued(evaluation, steps))[0]


def _blind_draw(
    evaluation: Evaluation, generator: TurnGenerator, samples: int
) -> Thinking[list[Option]]:
    """The top of the stack, at the mean worth of a few tiles that it might be."""
    tries = []
    for tile in evaluation.context.guesses[::-1][:samples]:
        tries.append((yield from best_lay(evaluation, generator, tile)))
    if not tries:
        return []
    tries = best_first(tries)
    keen = foundations.tiles_seen_blind(generator.node.ground) > 1
    typical = tries[0 if keen else len(tries) // 2]
    mean = typical.value if keen else sum([one.value for one in tries]) // len(tries)
    return [typical._replace(value=mean, luck=typical.value - mean)]


def options(
    evaluation: Evaluation, generator: TurnGenerator, samples: int, kinds: tuple[str, ...] = KINDS
) -> Thinking[list[Option]]:
    """The turns from the generator's node, best first."""
    found = yield from valued(evaluation, [generator.rest()])
    if "take" in kinds and generator.node.ground.empty:
        shown = yield from valued(evaluation, placing.face_up(generator))
        dearer = (step for lay in shown[:2] for step in placing.with_mini(generator, lay.action))
        found += shown + (yield from valued(evaluation, dearer))
        if generator.node.numbers[0] == 1 or not shown:
            found += yield from _blind_draw(evaluation, generator, samples)
    if "build" in kinds:
        found += yield from valued(evaluation, placing.builds(generator))
    if "move" in kinds:
        found += yield from valued(evaluation, Walks(generator))
    yield
    return best_first(found)


class _Path(NamedTuple):
    merit: int
    first: int  # which of the first options it began with
    node: Node
    luck: int


def look_ahead(evaluation: Evaluation, firsts: list[Option], level: Level) -> Thinking[int]:
    """Which of these options, all for the same turn, leads furthest."""
    paths = [_Path(one.value, n, one.node, one.luck) for n, one in enumerate(firsts)]
    for width in level.widths:
        paths = _narrowed(paths, width)
        if all(path.first == paths[0].first for path in paths):
            break
        paths = yield from _extended(evaluation, paths, level)
    return max(paths, key=lambda path: path.merit).first


def outlook(evaluation: Evaluation, node: Node, level: Level) -> Thinking[int]:
    """A node's value, as corrected by the best of its next few turns."""
    paths = [_Path(evaluation.value(node), 0, node, 0)]
    for width in level.widths:
        paths = yield from _extended(evaluation, _narrowed(paths, width), level)
    return max(path.merit for path in paths)


def _extended(evaluation: Evaluation, paths: list[_Path], level: Level) -> Thinking[list[_Path]]:
    if not paths[0].node.left:
        return paths
    longer = []
    for path in paths:
        generator = TurnGenerator(evaluation.context, path.node, level.later_breadth)
        for one in (yield from options(evaluation, generator, 1))[: max(level.widths) // 2 + 1]:
            # Earlier values keep a say, as later ones lean on guessed tiles.
            merit = (path.merit + 2 * (one.value - path.luck)) // 3
            longer.append(_Path(merit, path.first, one.node, path.luck + one.luck))
    return longer


def _narrowed(paths: list[_Path], width: int) -> list[_Path]:
    kept: dict[object, _Path] = {}
    for path in sorted(paths, key=lambda path: -path.merit):
        kept.setdefault(path.node.identity, path)
        if len(kept) == width:
            break
    return list(kept.values())
