"""The foundations worth trying."""

from collections.abc import Iterator

from carnival.games.grand.bots.evaluation.terrain import BOTTOM
from carnival.games.grand.bots.search.generator import Action, Step, TurnGenerator
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import beside
from carnival.games.grand.rules.actions import foundations
from carnival.games.grand.rules.actions.railyard import FACE_UP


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
        for plot in grid.PLOTS:
            if plot & empty:
                sites = turned * (plot & -plot)
                paved = plot ^ sites
                merit = 2 * (sites & by_site).bit_count() + (sites & by_built).bit_count()
                merit += 3 * bool(paved & by_walkway) + bool(paved & by_built)
                merit -= (sites & by_walkway & ~BOTTOM).bit_count() > 1
                ranked.append((-merit, plot, sites))
    return [(plot, sites) for _, plot, sites in sorted(ranked)]
