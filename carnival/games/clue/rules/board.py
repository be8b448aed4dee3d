"""A board as a directed graph, and where a roll can take a mover on it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from carnival.games.clue.rules.cards import RIDES

Route = tuple[str, ...]


class Lane(NamedTuple):
    """A one-way stretch of path between two places, with plain spaces on the way."""

    start: str
    end: str
    stones: int
    room: int  # the most stones that fit in the drawing

    @property
    def spaces(self) -> Route:
        stones = (f"{self.start}-{self.end}-{n + 1}" for n in range(self.stones))
        return (self.start, *stones, self.end)


class Board:
    """Places are named for a ride, a start's colour, a Secret Path or a landmark."""

    def __init__(self, lanes: tuple[Lane, ...], secret_paths: tuple[str, ...] = ()) -> None:
        self.lanes = lanes
        self.secret_paths = secret_paths
        self.exits: dict[str, Route] = {space: () for lane in lanes for space in lane.spaces}
        for lane in lanes:
            for here, there in pairwise(lane.spaces):
                self.exits[here] += (there,)
        self.rides = tuple(ride for ride in RIDES if ride in self.exits)
        self._routes: dict[tuple[str, int], dict[str, Route]] = {}
        self._distances: dict[str, dict[str, int]] = {}

    def routes(self, start: str, roll: int) -> dict[str, Route]:
        """Each legal stop, in order of name, with the plainest way there from `start`."""
        if (start, roll) not in self._routes:
            found: dict[str, Route] = {}
            for route in sorted(self._walks((start,), roll, True), key=self._effort):
                found.setdefault(route[-1], route)
            if start in self.rides:
                found.pop(start, None)
            self._routes[start, roll] = dict(sorted(found.items()))
        return self._routes[start, roll]

    def is_jump(self, here: str, there: str) -> bool:
        return there not in self.exits[here]

    def distances(self, start: str) -> dict[str, int]:
        """The fewest steps on foot to every space that can be reached."""
        if start not in self._distances:
            steps, queue = {start: 0}, [start]
            for here in queue:
                for there in self.exits[here]:
                    if there not in steps:
                        steps[there] = steps[here] + 1
                        queue.append(there)
            self._distances[start] = steps
        return self._distances[start]

    def _effort(self, route: Route) -> tuple[bool, int]:
        return any(self.is_jump(*step) for step in pairwise(route)), len(route)

    def _walks(self, route: Route, steps: int, may_jump: bool) -> Iterator[Route]:
        here = route[-1]
        if not steps or here in self.rides:
            yield route
        if may_jump and here in self.secret_paths and here != route[0]:
            for there in self.secret_paths:
                if there != here:
                    yield from self._walks((*route, there), steps, False)
        if steps:
            for there in self.exits[here]:
                yield from self._walks((*route, there), steps - 1, may_jump)
