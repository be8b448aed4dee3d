"""Where everything stands on the two boards, which are 1000 units square."""

from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise
from math import atan2, degrees, dist
from typing import NamedTuple

from carnival.games.clue.rules.board import Lane
from carnival.games.clue.rules.variants import VARIANTS

Point = tuple[float, float]
SAMPLES = 40


class Plan(NamedTuple):
    ride: int  # the width of a ride's drawing
    stone: int  # the radius of a plain space
    places: dict[str, Point]
    bends: dict[str, Point]  # the point that the lane "a b" leans towards
    slides: dict[str, int]  # how far along its lane a stone moves, to be a finger from other stops
    scenery: tuple[tuple[str, int, int, int], ...]  # symbol, middle and size
    envelope: tuple[int, int, int]


class Arrow(NamedTuple):
    at: Point
    angle: float


class Layout(NamedTuple):
    plan: Plan
    spots: dict[str, Point]
    paths: str  # SVG path data for every lane
    arrows: tuple[Arrow, ...]


# fmt: off
PLANS = {
    "clue-simple": Plan(
        ride=216,
        stone=27,
        places={
            "wheel": (245, 150), "red": (500, 125), "slide": (755, 150), "blue": (915, 315),
            "carousel": (860, 515), "yellow": (920, 715), "teacups": (750, 850),
            "gate": (500, 900), "dodgems": (250, 850), "green": (80, 715), "coaster": (145, 515),
            "purple": (80, 290), "northwest": (400, 345), "northeast": (635, 335),
            "east": (670, 530), "southeast": (595, 700), "southwest": (405, 700),
            "west": (335, 550),
        },
        bends={
            "wheel red": (390, 110), "red slide": (610, 110), "slide blue": (950, 130),
            "blue carousel": (900, 400), "yellow teacups": (950, 890), "teacups gate": (610, 915),
            "gate dodgems": (390, 915), "dodgems green": (50, 890), "coaster purple": (60, 430),
            "purple wheel": (90, 180), "northwest northeast": (515, 280),
            "northwest west": (325, 430), "west southwest": (345, 640),
            "southwest southeast": (500, 755), "southeast east": (665, 635),
            "east northeast": (690, 420),
        },
        slides={"slide-blue-1": -16},
        scenery=(
            ("tree", 68, 100, 96), ("blossom", 935, 92, 86), ("tent", 232, 345, 100),
            ("balloons", 775, 338, 92), ("flowers", 500, 228, 84), ("flowers", 500, 818, 84),
            ("blossom", 245, 690, 72), ("tree", 765, 690, 72), ("tree", 62, 925, 84),
            ("blossom", 940, 928, 80),
        ),
        envelope=(502, 535, 150),
    ),
    "clue-clever": Plan(
        ride=176,
        stone=22,
        places={
            "wheel": (275, 128), "red": (500, 100), "slide": (725, 128), "oak": (928, 220),
            "carousel": (885, 505), "yellow": (930, 775), "teacups": (750, 885),
            "elm": (500, 925), "dodgems": (240, 885), "green": (80, 765), "coaster": (118, 515),
            "ash": (75, 245), "swings": (500, 295), "purple": (322, 385), "funhouse": (335, 610),
            "south": (500, 745), "train": (668, 625), "blue": (690, 385),
        },
        bends={
            "wheel red": (400, 85), "red slide": (600, 85), "slide oak": (965, 25),
            "oak carousel": (960, 390), "carousel yellow": (960, 620),
            "yellow teacups": (920, 910), "teacups elm": (610, 940), "elm dodgems": (390, 940),
            "dodgems green": (80, 890), "green coaster": (50, 640), "coaster ash": (40, 390),
            "ash wheel": (50, 50), "swings purple": (370, 300), "purple funhouse": (285, 480),
            "funhouse south": (380, 740), "south train": (620, 745), "train blue": (725, 490),
            "blue swings": (635, 300), "yellow train": (790, 765), "green funhouse": (210, 755),
            "oak blue": (765, 255), "purple ash": (210, 290),
        },
        slides={"oak-blue-2": -18, "oak-carousel-1": 14, "oak-carousel-2": 7, "elm-south-1": 6},
        scenery=(
            ("tree", 385, 205, 76), ("blossom", 615, 205, 76), ("balloons", 822, 368, 72),
            ("tent", 188, 385, 76), ("flowers", 390, 830, 76), ("flowers", 615, 830, 76),
            ("tree", 825, 668, 70), ("blossom", 180, 660, 68), ("tree", 62, 928, 76),
            ("blossom", 945, 935, 66),
        ),
        envelope=(502, 510, 116),
    ),
}
# fmt: on
PLANS["clue-team"] = PLANS["clue-simple"]


class Curve:
    """A lane's line, measured by distance from its start."""

    def __init__(self, start: Point, bend: Point, end: Point) -> None:
        self.data = "M{} {}Q{} {} {} {}".format(*start, *bend, *end)
        times = [n / SAMPLES for n in range(SAMPLES + 1)]
        self.points = [_mix(_mix(start, bend, t), _mix(bend, end, t), t) for t in times]
        self.marks = [0.0, *accumulate(dist(a, b) for a, b in pairwise(self.points))]

    def at(self, mark: float) -> Arrow:
        n = min(bisect(self.marks, mark), SAMPLES)
        a, b = self.points[n - 1 : n + 1]
        t = (mark - self.marks[n - 1]) / (self.marks[n] - self.marks[n - 1])
        return Arrow(_mix(a, b, t), degrees(atan2(b[1] - a[1], b[0] - a[0])))


def _mix(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def _curve(plan: Plan, lane: Lane) -> Curve:
    start, end = plan.places[lane.start], plan.places[lane.end]
    bend = plan.bends.get(f"{lane.start} {lane.end}") or plan.bends.get(f"{lane.end} {lane.start}")
    return Curve(start, bend or _mix(start, end, 0.5), end)


@cache
def layout(game: str) -> Layout:
    """Plain spaces are spread over the part of each lane that shows, with arrows between."""
    plan, board = PLANS[game], VARIANTS[game].board
    spots, paths, arrows = dict(plan.places), [], []
    for lane in board.lanes:
        curve = _curve(plan, lane)
        head, tail = (
            plan.ride / 2 if place in board.rides else plan.stone * 1.2
            for place in (lane.start, lane.end)
        )
        gap = (curve.marks[-1] - head - tail - 2 * plan.stone * lane.stones) / (lane.stones + 1)
        edges = [head]
        for n, stone in enumerate(lane.spaces[1:-1], 1):
            mark = head + n * (gap + 2 * plan.stone) - plan.stone + plan.slides.get(stone, 0)
            spots[stone] = curve.at(mark).at
            edges += [mark - plan.stone, mark + plan.stone]
        edges.append(curve.marks[-1] - tail)
        arrows += [curve.at((a + b) / 2) for a, b in zip(edges[::2], edges[1::2], strict=True)]
        paths.append(curve.data)
    return Layout(plan, spots, "".join(paths), tuple(arrows))
