"""The foundations worth trying."""

from collections.abc import Iterator

from carnival.games.grand.bots.evaluation.terrain import BOTTOM
from carnival.games.grand.bots.search.turn import Action, Chooser, Step
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import beside
from carnival.games.grand.rules.actions import foundations
from carnival.games.grand.rules.actions.railyard import FACE_UP


def face_up(chooser: Chooser) -> Iterator[Step]:
    tiles = chooser.position.tiles[:FACE_UP]
    freight = "express-freight" in chooser.position.ground.tricks
    for place, tile in enumerate(tiles):
        if tile not in tiles[:place]:
            slot = place + 2
            for covered, number in chooser.payments(1 if freight else slot)[:1]:
                yield from of_tile(chooser, tile, Action(covered, number, "take", slot))


def of_tile(chooser: Chooser, tile: int, take: Action) -> Iterator[Step]:
    for plot, sites in _plots_for(chooser.position.ground, tile)[: 2 * chooser.breadth]:
        yield _lay(chooser, Action(*take[:4], plot, sites))


def with_mini(chooser: Chooser, action: Action) -> Iterator[Step]:
    """The same foundation for a higher number, which brings a mini."""
    for number in chooser.position.numbers:
        if number > action.number and _brings_mini(chooser, number):
            yield _lay(chooser, action._replace(covered=number, number=number))


def _brings_mini(chooser: Chooser, number: int) -> bool:
    ground = chooser.position.ground
    enough = number >= (4 if "free-peanuts" in ground.tricks else 5)
    return enough and ground.spare_minis + ground.minis.bit_count() < chooser.setting.minis


def _lay(chooser: Chooser, action: Action) -> Step:
    ground = chooser.position.ground
    walkways, sites = ground.walkways | action.squares ^ action.sites, ground.sites | action.sites
    ground = Fairground._make((walkways, sites, *ground[2:]))
    if action.number > 3 and _brings_mini(chooser, action.number):
        ground = ground._replace(spare_minis=ground.spare_minis + 1)
    return chooser.step(action, ground)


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
