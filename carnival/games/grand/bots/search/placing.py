"""The foundations and the attractions worth trying."""

from collections.abc import Iterator
from itertools import combinations

from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation.terrain import BOTTOM, crossings
from carnival.games.grand.bots.search.generator import Action, Step, TurnGenerator
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import PLOTS, beside, singles, union
from carnival.games.grand.model.state import SoFar
from carnival.games.grand.rules.actions import building, foundations, races
from carnival.games.grand.rules.actions.railyard import FACE_UP

_GOOD_BONUS = 7  # Knoxville: a smaller size bonus is assumed to wait until the last round


def face_up(generator: TurnGenerator) -> Iterator[Step]:
    tiles = generator.node.tiles[:FACE_UP]
    cheap = foundations.highest_slot(generator.node.ground, 1)
    for place, tile in enumerate(tiles):
        if tile not in tiles[:place]:
            slot = place + 2
            for covered, number in generator.payments(1 if slot <= cheap else slot)[:1]:
                yield from of_tile(generator, tile, Action(covered, number, "take", slot))


def of_tile(generator: TurnGenerator, tile: int, take: Action) -> Iterator[Step]:
    for plot, sites in _plots_for(generator.node.ground, tile)[: 2 * generator.breadth]:
        yield _lay(generator, Action(*take[:4], plot, sites))


def with_mini(generator: TurnGenerator, action: Action) -> Iterator[Step]:
    """The same foundation for a higher number, which brings a mini."""
    for number in generator.node.numbers:
        if number > action.number and _brings_mini(generator, number):
            yield _lay(generator, action._replace(covered=number, number=number))


def _brings_mini(generator: TurnGenerator, number: int) -> bool:
    ground = generator.node.ground
    return foundations.brings_mini(ground, number) and generator.context.minis_left(ground) > 0


def _lay(generator: TurnGenerator, action: Action) -> Step:
    ground = foundations.laid(generator.node.ground, action.squares, action.sites)
    if _brings_mini(generator, action.number):
        ground = ground._replace(spare_minis=ground.spare_minis + 1)
    return generator.step(action, ground)


def _plots_for(ground: Fairground, tile: int) -> list[tuple[int, int]]:
    """(plot, sites), first where sites would meet sites and walkways would meet walkways."""
    empty, by_site, by_built = ground.empty, beside(ground.sites), beside(ground.built)
    by_walkway = beside(ground.walkways & ~ground.barkers) | BOTTOM
    ranked = []
    for turned in foundations.allowed_turns(tile, ground.tricks):
        for plot in PLOTS:
            if plot & empty:
                sites = turned * (plot & -plot)
                paved = plot ^ sites
                merit = 2 * (sites & by_site).bit_count() + (sites & by_built).bit_count()
                merit += 3 * bool(paved & by_walkway) + bool(paved & by_built)
                merit -= (sites & by_walkway & ~BOTTOM).bit_count() > 1
                ranked.append((-merit, plot, sites))
    return [(plot, sites) for _, plot, sites in sorted(ranked)]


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
    stocked = context.stocked(generator.node.supply)
    fitting = placements.within(stocked, ground.sites)
    if paved := building.room_for(ground, 1) ^ ground.sites:
        fitting |= placements.within(stocked & placements.singles, paved)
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
