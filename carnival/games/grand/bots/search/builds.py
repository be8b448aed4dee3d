"""The attractions worth trying."""

from collections.abc import Iterator
from itertools import combinations

from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation.terrain import crossings
from carnival.games.grand.bots.search.generator import Action, Step, TurnGenerator
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import beside, singles, union
from carnival.games.grand.model.state import SoFar
from carnival.games.grand.rules.actions import building, races

_GOOD_BONUS = 7  # Knoxville: a smaller size bonus is assumed to wait until the last round


def builds(generator: TurnGenerator) -> Iterator[Step]:
    ground = generator.node.ground
    for size, ranked in _placements(generator).items():
        numbers = _numbers(generator, size)
        for _, shape, squares in sorted(ranked)[: generator.breadth] if numbers else ():
            after = building.with_attraction(ground, squares)
            for covered, number in numbers:
                yield _build(generator, Action(covered, number, "build", shape, squares), after)


def _placements(generator: TurnGenerator) -> dict[int, list[tuple[int, int, int]]]:
    """(harm, shape, squares) by size. It harms to cut into other sites, or to cut one off."""
    context, ground = generator.context, generator.node.ground
    placements = context.placements
    fitting = placements.within(context.stocked(generator.node.supply), ground.sites)
    if paved := building.room_for(ground, 1) ^ ground.sites:
        fitting |= placements.within(
            context.stocked(generator.node.supply) & placements.singles, paved
        )
    by_walkway, by_built = beside(ground.walkways), beside(ground.built)
    through = paved and union(crossings(ground.walkways))
    by_size: dict[int, list[tuple[int, int, int]]] = {}
    for shape, squares in placements.listed(fitting):
        rest = ground.sites & ~squares
        near = beside(squares) & rest
        harm = near.bit_count() + (near & ~beside(rest)).bit_count()
        harm += 3 * bool(squares & paved & through)
        harm -= bool(squares & by_walkway) + bool(squares & by_built)
        by_size.setdefault(placements.sizes[shape], []).append((harm, shape, squares))
    return by_size


def _numbers(generator: TurnGenerator, size: int) -> list[tuple[int, int]]:
    """The least that builds it, and each number that would bring more clowns."""
    ground = generator.node.ground
    need = size
    while need > 1 and building.largest_size(ground, need - 1) >= size:
        need -= 1
    ways = generator.payments(need)
    if ground.clowns.bit_count() < generator.context.clowns:
        ways += [way for way in generator.payments(min(2 * size, 5)) if way[1] > size][:1]
        ways += [(n, n) for n in generator.node.numbers if size < n < 2 * size]
    return list(dict.fromkeys(ways))


def _build(generator: TurnGenerator, action: Action, ground: Fairground) -> Step:
    context, squares = generator.context, action.squares
    in_supply = context.clowns - ground.clowns.bit_count()
    if (count := building.most_clowns(action.number, squares.bit_count(), in_supply)) > 0:
        ground = ground._replace(clowns=ground.clowns | _clowns(context, ground, squares, count))
    if building.opens_with_ticket(ground, squares):
        ground = ground._replace(tickets=ground.tickets | squares & -squares)
    if context.deal.races and not ground.bonuses.size:
        prize = races.size_bonus(context.view._replace(grounds=context.view.grounds_with(ground)))
        if prize >= (_GOOD_BONUS if generator.node.left > 5 else 1):
            ground = ground._replace(bonuses=ground.bonuses._replace(size=(prize,)))
    return generator.step(action, ground, SoFar(built=squares))


def _clowns(context: Context, ground: Fairground, squares: int, count: int) -> int:
    """Where the clowns line would like them, were every attraction ticketed."""
    if count == squares.bit_count():
        return squares
    line, scene = context.lines.get("clowns"), context.scorer.scene(ground)
    scene.ticketed = scene.sizes
    by_clown, by_room = beside(ground.clowns), beside(ground.sites | scene.empty)

    def merit(clowns: int) -> tuple[int, int]:
        scene.clowns = ground.clowns | clowns
        company = 2 * (clowns & by_clown).bit_count() + (clowns & by_room).bit_count()
        return line.points(scene) if line else 0, company

    return max(map(sum, combinations(singles(squares), count)), key=merit)
