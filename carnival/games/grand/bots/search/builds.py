"""The attractions worth trying."""

from collections.abc import Iterator
from itertools import combinations

from carnival.games.grand.bots.position import Setting
from carnival.games.grand.bots.search.turn import Action, Chooser, Step
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import beside, singles
from carnival.games.grand.model.state import Turn
from carnival.games.grand.rules.actions import building, races

_GOOD_BONUS = 7  # Knoxville: a smaller size bonus is assumed to wait until the last round


def builds(chooser: Chooser) -> Iterator[Step]:
    ground = chooser.position.ground
    for size, ranked in _placements(chooser).items():
        numbers = _numbers(chooser, size)
        for _, shape, squares in sorted(ranked)[: chooser.breadth] if numbers else ():
            after = building.with_attraction(ground, squares)
            for covered, number in numbers:
                yield _build(chooser, Action(covered, number, "build", shape, squares), after)


def _placements(chooser: Chooser) -> dict[int, list[tuple[int, int, int]]]:
    """(harm, shape, squares) by size. It harms to cut into other sites, or to cut one off."""
    setting, ground = chooser.setting, chooser.position.ground
    catalogue = setting.catalogue
    fitting = catalogue.within(setting.stocked(chooser.position.supply), ground.sites)
    by_walkway, by_built = beside(ground.walkways), beside(ground.built)
    by_size: dict[int, list[tuple[int, int, int]]] = {}
    for shape, squares in catalogue.listed(fitting):
        rest = ground.sites ^ squares
        near = beside(squares) & rest
        harm = near.bit_count() + (near & ~beside(rest)).bit_count()
        harm -= bool(squares & by_walkway) + bool(squares & by_built)
        by_size.setdefault(catalogue.sizes[shape], []).append((harm, shape, squares))
    return by_size


def _numbers(chooser: Chooser, size: int) -> list[tuple[int, int]]:
    """The least that builds it, and each number that would bring more clowns."""
    ground = chooser.position.ground
    ways = chooser.payments(size - (1 < size <= 5 and "master-builder" in ground.tricks))
    if ground.clowns.bit_count() < chooser.setting.clowns:
        ways += [way for way in chooser.payments(min(2 * size, 5)) if way[1] > size][:1]
        ways += [(n, n) for n in chooser.position.numbers if size < n < 2 * size]
    return list(dict.fromkeys(ways))


def _build(chooser: Chooser, action: Action, ground: Fairground) -> Step:
    setting, squares = chooser.setting, action.squares
    size = squares.bit_count()
    if (count := min(action.number - size, size, setting.clowns - ground.clowns.bit_count())) > 0:
        ground = ground._replace(clowns=ground.clowns | _clowns(setting, ground, squares, count))
    if "opening-day" in ground.tricks and beside(squares) & ground.guests:
        ground = ground._replace(tickets=ground.tickets | squares & -squares)
    if setting.deal.races and not ground.bonuses.size:
        prize = races.size_bonus(setting.view._replace(grounds=setting.view.grounds_with(ground)))
        if prize >= (_GOOD_BONUS if chooser.position.left > 5 else 1):
            ground = ground._replace(bonuses=ground.bonuses._replace(size=(prize,)))
    return chooser.step(action, ground, Turn(built=squares))


def _clowns(setting: Setting, ground: Fairground, squares: int, count: int) -> int:
    """Where the clowns line would like them, were every attraction ticketed."""
    if count == squares.bit_count():
        return squares
    line, scene = setting.lines.get("clowns"), setting.scorer.scene(ground)
    scene.ticketed = scene.sizes
    by_clown, by_room = beside(ground.clowns), beside(ground.sites | scene.empty)

    def merit(clowns: int) -> tuple[int, int]:
        scene.clowns = ground.clowns | clowns
        company = 2 * (clowns & by_clown).bit_count() + (clowns & by_room).bit_count()
        return line.points(scene) if line else 0, company

    return max(map(sum, combinations(singles(squares), count)), key=merit)
