"""Where a guest can walk. A start of 0 is an Entry."""

from collections.abc import Iterator

from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground

_BOTTOM, _TOP = grid.ROWS[0], grid.ROWS[7]


def steps_allowed(ground: Fairground, number: int) -> int:
    return number + ground.barkers.bit_count() + ("word-of-mouth" in ground.tricks)


def crossable(ground: Fairground) -> int:
    """The squares that a guest may spend a step on."""
    squares = ground.walkways & ~ground.barkers
    if "excuse-me" not in ground.tricks:
        squares &= ~ground.guests
    return squares | ground.sites if "backstage-pass" in ground.tricks else squares


def _around(ground: Fairground, squares: int) -> int:
    near = grid.beside(squares)
    return near | grid.diagonal(squares) if "shortcuts" in ground.tricks else near


def _spread(ground: Fairground, start: int, steps: int) -> Iterator[tuple[int, bool]]:
    """The squares reached so far as the walk widens, and whether a step is still in hand."""
    paid = crossable(ground)
    free = ground.barkers if "gather-round" in ground.tricks else 0
    doorway, reached = 0 if start else _BOTTOM, start
    while steps:
        near = (_around(ground, reached) | doorway) & ~reached
        if near & free:
            reached |= near & free
        elif near & paid:
            reached |= near & paid
            steps -= 1
        else:
            return
        yield reached, steps > 0


def reach(ground: Fairground, start: int, steps: int) -> tuple[int, bool]:
    """The walkways where the guest can end, and whether it can reach the Bigtop."""
    reached, bigtop = start, bool(start & _TOP)
    for reached, can_go_on in _spread(ground, start, steps):
        if can_go_on and reached & _TOP:
            bigtop = True
    return reached & ground.free_walkways, bigtop


def route(ground: Fairground, start: int, end: int, steps: int) -> list[int]:
    """The squares of a shortest walk after `start`, up to `end`, or to row 8 for an `end` of 0."""
    goal, waves = end or _TOP, [start]
    for reached, _ in _spread(ground, start, steps):
        if waves[-1] & goal:
            break
        waves.append(reached)
    here = waves[-1] & goal & -(waves[-1] & goal)
    walked = []
    while here and here != start:
        walked.append(here)
        if not start and here & _BOTTOM:
            break
        earlier = next(wave for wave in waves if wave & _around(ground, here))
        before = earlier & grid.beside(here) or earlier & _around(ground, here)
        here = before & -before
    return walked[::-1]
