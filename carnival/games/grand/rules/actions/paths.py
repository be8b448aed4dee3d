"""Where a guest can walk. A start of 0 is an Entry."""

from collections.abc import Iterator

from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground

_BOTTOM, _TOP = grid.ROWS[0], grid.ROWS[7]


def steps_allowed(ground: Fairground, number: int) -> int:
    return number + ground.barkers.bit_count() + abilities(ground.tricks).extra_steps


def _around(squares: int, diagonally: bool) -> int:
    return grid.beside(squares) | grid.diagonal(squares) if diagonally else grid.beside(squares)


def spread(ground: Fairground, start: int, steps: int) -> Iterator[tuple[int, int]]:
    """The squares reached so far as the walk widens, and the steps still in hand."""
    able = abilities(ground.tricks)
    paid = ground.walkways & ~ground.barkers if able.crosses_guests else ground.free_walkways
    if able.crosses_sites:
        paid |= ground.sites
    free = ground.barkers if able.crosses_barkers else 0
    doorway, reached = 0 if start else _BOTTOM, start
    while steps:
        near = (_around(reached, able.diagonal_steps) | doorway) & ~reached
        if near & free:
            reached |= near & free
        elif near & paid:
            reached |= near & paid
            steps -= 1
        else:
            return
        yield reached, steps


def reach(ground: Fairground, start: int, steps: int) -> tuple[int, bool]:
    """The walkways where the guest can end, and whether it can reach the Bigtop."""
    reached, bigtop = start, bool(start & _TOP)
    for reached, in_hand in spread(ground, start, steps):
        if in_hand and reached & _TOP:
            bigtop = True
    return reached & ground.free_walkways, bigtop


def way_open(ground: Fairground, paved: int = 0) -> bool:
    """Whether a guest could yet get from an Entry to the Bigtop, with these squares paved."""
    hoped = ground._replace(guests=0, walkways=ground.walkways | ground.empty | paved)
    return reach(hoped, 0, len(grid.NAMES) + 1)[1]


def route(ground: Fairground, start: int, end: int, steps: int) -> list[int]:
    """The squares of a shortest walk after `start`, up to `end`, or to row 8 for an `end` of 0."""
    goal, waves = end or _TOP, [start]
    for reached, _ in spread(ground, start, steps):
        if waves[-1] & goal:
            break
        waves.append(reached)
    here = waves[-1] & goal & -(waves[-1] & goal)
    walked, diagonally = [], abilities(ground.tricks).diagonal_steps
    while here and here != start:
        walked.append(here)
        if not start and here & _BOTTOM:
            break
        earlier = next(wave for wave in waves if wave & _around(here, diagonally))
        before = earlier & grid.beside(here) or earlier & _around(here, diagonally)
        here = before & -before
    return walked[::-1]
