"""SVG paths for sets of squares."""

from functools import lru_cache

from carnival.games.grand.model.grid import cells
from carnival.web.html import Html, h

Point = tuple[int, int]

INK = "#2a2233"
CREAM = "#fff7e3"


@lru_cache(maxsize=1024)
def corners(mask: int) -> tuple[Point, ...]:
    """The top left corner of each square, with a8's at the origin."""
    return tuple((x * 100, 700 - y * 100) for x, y in cells(mask))


@lru_cache(maxsize=2048)
def middle(mask: int) -> complex:
    """The mean of the squares' middles."""
    points = corners(mask)
    return sum(complex(x + 50, y + 50) for x, y in points) / len(points)


def view_box(mask: int) -> str:
    """The smallest box round the squares."""
    xs, ys = zip(*corners(mask), strict=True)
    return f"{min(xs)} {min(ys)} {max(xs) - min(xs) + 100} {max(ys) - min(ys) + 100}"


def stamped(mask: int, figure: str) -> str:
    """A relative path, repeated from the corner of each square."""
    return "".join([f"M{x} {y}{figure}" for x, y in corners(mask)])


@lru_cache(maxsize=1024)
def place(symbol: str, x: int, y: int, size: int, name: str | None = None, kind: str = "") -> Html:
    return h.use[kind](href=f"#{symbol}", x=x, y=y, width=size, height=size, id=name)


@lru_cache(maxsize=512)
def outline(mask: int, inset: int = 0, radius: int = 12) -> str:
    """The border of any set of squares, holes and all, drawn `inset` inside it."""
    edges = _edges(mask)
    loops = []
    while edges:
        loops.append("M" + "L".join(_bend(*turn, inset, radius) for turn in _loop(edges)) + "Z")
    return "".join(loops)


def _edges(mask: int) -> dict[tuple[Point, Point], None]:
    """(start, heading) of each outer edge, running with the inside on its right."""
    inside = set(corners(mask))
    edges: dict[tuple[Point, Point], None] = {}
    for left, top in corners(mask):
        x, y = left, top
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            if (left + 100 * dy, top - 100 * dx) not in inside:
                edges[(x, y), (dx, dy)] = None
            x, y = x + 100 * dx, y + 100 * dy
    return edges


def _loop(edges: dict[tuple[Point, Point], None]) -> list[tuple[Point, Point, Point]]:
    """Take one closed loop out of `edges`, and give (corner, heading in, heading out) for it."""
    first = (x, y), (dx, dy) = next(iter(edges))
    turns = []
    while True:
        x, y = x + 100 * dx, y + 100 * dy
        # Turning right first keeps apart squares that meet only at a corner.
        onward = next(way for way in ((-dy, dx), (dx, dy), (dy, -dx)) if ((x, y), way) in edges)
        del edges[(x, y), onward]
        if onward != (dx, dy):
            turns.append(((x, y), (dx, dy), onward))
        if ((x, y), onward) == first:
            return turns
        dx, dy = onward


def _bend(corner: Point, before: Point, after: Point, inset: int, radius: int) -> str:
    x = corner[0] - inset * (before[1] + after[1])
    y = corner[1] + inset * (before[0] + after[0])
    return (
        f"{x - radius * before[0]} {y - radius * before[1]}"
        f"Q{x} {y} {x + radius * after[0]} {y + radius * after[1]}"
    )
