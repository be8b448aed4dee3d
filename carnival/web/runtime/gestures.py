"""Turns pointer events into taps and drags, and arrow keys into steps across a grid."""

from collections.abc import Callable, Sequence

from carnival.web.actions import Drag

Point = tuple[float, float]

SLOP = 10  # pixels that a tapping finger may wander
STRIDE = 12  # pixels between the points looked at along a fast stroke
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Fingers:
    """Only a lone finger that lands, stays down and lifts makes a tap or a drag."""

    def __init__(
        self, spot_at: Callable[[float, float], str], send: Callable[[Drag], None]
    ) -> None:
        self._spot_at = spot_at
        self._send = send
        self._finger: int | None = None
        self._path: tuple[str, ...] = ()
        self._origin = self._last = (0.0, 0.0)
        self.tap_allowed = True

    @property
    def tracking(self) -> bool:
        return bool(self._path)

    @property
    def wandered(self) -> bool:
        """Whether a tracked finger has moved further than a tap does, even within its spot."""
        return self._last != self._origin

    def down(self, finger: int, first: bool, point: Point, spot: str) -> None:
        """`first` is False for a finger joining another. `spot` is where a drag may start."""
        self.cancel()
        if first:
            self.tap_allowed = True
            self._finger = finger
            self._path = (spot,) if spot else ()
            self._origin = self._last = point

    def move(self, finger: int, point: Point) -> None:
        if finger != self._finger or not self._path:
            return
        if len(self._path) == 1 and _distance(self._origin, point) < SLOP:
            return
        before = self._path
        for x, y in _stroke(self._last, point):
            spot = self._spot_at(x, y)
            if spot and spot != self._path[-1]:
                self._path += (spot,)
        self._last = point
        if self._path != before:
            self.tap_allowed = False
            self._send(Drag("move", self._path))

    def up(self, finger: int, point: Point) -> None:
        if finger == self._finger:
            self.move(finger, point)
            self._finish("end" if len(self._path) > 1 and self._spot_at(*point) else "cancel")

    def cancel(self) -> None:
        self.tap_allowed = False
        self._finish("cancel")

    def _finish(self, phase: str) -> None:
        path, self._path, self._finger = self._path, (), None
        if len(path) > 1:
            self._send(Drag(phase, path))


def _distance(a: Point, b: Point) -> float:
    return abs(complex(*a) - complex(*b))


def _stroke(start: Point, end: Point) -> list[Point]:
    count = int(_distance(start, end) / STRIDE) + 1
    return [
        (start[0] + (end[0] - start[0]) * n / count, start[1] + (end[1] - start[1]) * n / count)
        for n in range(1, count + 1)
    ]


def neighbour(centres: Sequence[Point], here: Point, key: str) -> int | None:
    """The nearest centre in an arrow's direction, much preferring the same row or column."""
    dx, dy = ARROWS[key]
    costs = []
    for index, (x, y) in enumerate(centres):
        ahead = (x - here[0]) * dx + (y - here[1]) * dy
        aside = abs((x - here[0]) * dy + (y - here[1]) * dx)
        if ahead > 4:
            costs.append((ahead + 10 * aside, index))
    return min(costs)[1] if costs else None
