"""Draws an attraction to its shape, however it lies.

A ride's floor is seen from above and turns with the shape. Its props are seen from the front: they
move with their squares but always stand upright, as on a pictorial map.
"""

from functools import lru_cache
from typing import NamedTuple

from carnival.games.grand.model.grid import canonical, drawn
from carnival.games.grand.ui.board.paths import INK, Point, corners, outline
from carnival.web.html import NOTHING, Html, fragment, h

# The ground and the border of a lot, for sizes 1 to 6.
LOT_INKS = (
    ("#fbd0c6", "#d9605a"),
    ("#fbdc86", "#d98a1f"),
    ("#c9e8b4", "#4d9a55"),
    ("#abdfe0", "#23898a"),
    ("#bccaf2", "#4a66b8"),
    ("#dcbce8", "#8b55a8"),
)
STALLS = ("popcorn", "ice-cream", "hot-dog", "lemonade", "cotton-candy", "pretzel")
# For a pack's own shapes, a prop to a square.
STRANGERS = ("tent-red", "balloons", "tent-teal", "elephant", "ticket-booth", "unicyclist")
# How a ticketed ride's props move, as in board.css. The rest bob.
MOTIONS = {
    **dict.fromkeys(("sunburst", "ferris-wheel", "spinner"), "spin"),
    **dict.fromkeys(("carousel", "flying-chairs", "tub-red", "tub-gold"), "twirl"),
    **dict.fromkeys(("teacup-red", "teacup-blue", "teacup-violet"), "twirl"),
    **dict.fromkeys(("pirate-ship", "air-balloon", "wire-walker", "unicyclist"), "sway"),
    **dict.fromkeys(("ferris-stand", "ticket-booth", "wire-mast", "castle", "grove"), ""),
}
# The eight turns and flips, as the a, b, c and d of an SVG matrix.
LIES = (
    (1, 0, 0, 1),
    (-1, 0, 0, 1),
    (1, 0, 0, -1),
    (-1, 0, 0, -1),
    (0, 1, -1, 0),
    (0, -1, 1, 0),
    (0, 1, 1, 0),
    (0, -1, -1, 0),
)


class Ride(NamedTuple):
    rows: str  # the shape as its floor is drawn, top row first
    floor: str = ""
    props: str = ""  # one for each square in reading order, or "-"
    centre: str = ""  # stands on the shape's 2x2 block
    whole: str = ""  # fills a rectangle, and has a -wide and a -tall drawing


RIDES = (
    Ride("##", whole="gallery"),
    Ride("###", "skittles", "bowler bowl skittles"),
    Ride("#./##", "ponies", "pony-white stable pony-rider"),
    Ride("####", whole="railway"),
    Ride("##/##", centre="carousel"),
    Ride("###/.#.", "teacups", "teacup-red teapot teacup-blue teacup-violet"),
    Ride("#../###", "dodgems", "dodgem-teal dodgem-red dodgem-gold dodgem-violet"),
    Ride(".##/##.", "love", "hearts love-arch swan swan-left"),
    Ride(".##/##./.#.", "haunted", "ghost bat-moon dead-tree haunted-house graves"),
    Ride("#####", whole="cannonball"),
    Ride("#.../####", "flume", "flume-tower log - log-left splash"),
    Ride("##../.###", "golf", "golfer lighthouse windmill golf-pond golf-flag"),
    Ride("##./###", "", "- - - - ticket-booth", "ferris-wheel ferris-stand"),
    Ride("###/.#./.#.", "wire", "wire-mast wire-walker wire-mast unicyclist wire-mast"),
    Ride("#.#/###", "speedway", "- race-flag"),
    Ride("#../#../###", "sideshow", "show-fire show-magic show-strongman show-fortune show-snake"),
    Ride("#../##./.##", "caterpillar", "caterpillar-head"),
    Ride(".#./###/.#.", "octopus", "tub-red tub-gold octopus-head tub-gold tub-red"),
    Ride(".#../####", "menagerie", "giraffe zebra elephant lion seal"),
    Ride("##./.#./.##", "fun", "spinner mirror-tall fun-face mirror-wide jack-in-box"),
    Ride("###/###", whole="coaster"),
    Ride("#../##./###", "", "balloons - - - - ticket-booth", "helter-skelter"),
    Ride(".#./###/##.", "", "ticket-booth - - grove", "flying-chairs"),
    Ride(".##./####", "pirate", "- - palm - - treasure", "pirate-ship"),
    Ride("###./.###", "", "small-balloon - - - - tent-red", "air-balloon"),
    Ride(".#./##./###", "", "grove - - - - dragon", "castle"),
)
BY_SHAPE = {canonical(drawn(ride.rows.split("/"))): ride for ride in RIDES}


@lru_cache(maxsize=256)
def attraction(mask: int, tickets: int = 0) -> Html:
    """The lot, the ride and its size, where the mask lies. One with tickets is lit, and moves.

    The picture fades under them, so that what is left of it shows the room for more.
    """
    running = bool(tickets)
    taken = running and h.path["taken"](d=outline(tickets, 6, 8), fill=_inks(mask)[0])
    floor, props = _ride(mask)
    bulbs = running and h.g["bulbs"]([h.path(d=outline(mask, 7, 12))] * 2)
    nearest_last = sorted(props, key=lambda prop: prop[1][1])
    drawn = [_prop(name, point, running) for name, point in nearest_last]
    edge = h.path["edge"](d=outline(mask, 10, 10), stroke=_inks(mask)[1])
    return fragment(lot(mask), h.g["art"](floor, drawn), taken, edge, bulbs, _size_badge(mask))


def _prop(name: str, point: Point, running: bool) -> Html:
    x, y = point
    motion = running and MOTIONS.get(name, "bob")
    pivot = f"transform-origin:{x}px {y - 10 * (name == 'ferris-wheel')}px" if motion else None
    return h.use[motion](href=f"#{name}", x=x, y=y, style=pivot)


def lot(mask: int) -> Html:
    ground, border = _inks(mask)
    return fragment(
        h.path["rim"](d=outline(mask, 3, 14), fill=border, stroke=INK, stroke_width=4),
        h.path(d=outline(mask, 9, 10), fill=ground),
    )


def _inks(mask: int) -> tuple[str, str]:
    return LOT_INKS[min(mask.bit_count(), len(LOT_INKS)) - 1]


def _ride(mask: int) -> tuple[Html, list[tuple[str, Point]]]:
    """Its floor, and each prop with its place."""
    middles = [(x + 50, y + 50) for x, y in corners(mask)]
    if len(middles) == 1:
        x, y = middles[0]
        stall = STALLS[(x // 100 + (800 - y) // 100 * 4) % len(STALLS)]
        return NOTHING, [(f"stall-{stall}", (x, y))]
    ride = BY_SHAPE.get(canonical(mask))
    if ride is None:
        return NOTHING, list(zip(STRANGERS, middles, strict=False))
    if ride.whole:
        xs, ys = zip(*middles, strict=True)
        lying = "wide" if max(xs) - min(xs) > max(ys) - min(ys) else "tall"
        return NOTHING, [(f"{ride.whole}-{lying}", (sum(xs) // len(xs), sum(ys) // len(ys)))]
    matrix, moved = _fitted(ride.rows, middles)
    props = [prop for prop in zip(ride.props.split(), moved, strict=False) if prop[0] != "-"]
    if ride.centre:
        x, y = min(p for p in moved if _heads_block(p, moved))
        props += [(name, (x + 50, y + 50)) for name in ("sunburst", *ride.centre.split())]
    floor = ride.floor and h.use(href=f"#floor-{ride.floor}", transform=f"matrix({matrix})")
    return floor or NOTHING, props


def _heads_block(point: Point, points: list[Point]) -> bool:
    x, y = point
    return all(other in points for other in ((x + 100, y), (x, y + 100), (x + 100, y + 100)))


def _fitted(rows: str, middles: list[Point]) -> tuple[str, list[Point]]:
    """The matrix that lays the rows on these squares, and where it takes each one's middle."""
    own = [
        (x * 100 + 50, y * 100 + 50)
        for y, row in enumerate(rows.split("/"))
        for x, mark in enumerate(row)
        if mark == "#"
    ]
    for a, b, c, d in LIES:
        turned = [(a * x + c * y, b * x + d * y) for x, y in own]
        dx, dy = min(middles)[0] - min(turned)[0], min(middles)[1] - min(turned)[1]
        moved = [(x + dx, y + dy) for x, y in turned]
        if sorted(moved) == sorted(middles):
            return f"{a} {b} {c} {d} {dx} {dy}", moved
    raise AssertionError(f"{rows} is another shape")


def _size_badge(mask: int) -> Html:
    """Sizes 1 and 2 are plain to see."""
    size = mask.bit_count()
    y, x = min((y, x) for x, y in corners(mask))
    return h.use(href=f"#size-{size}", x=x + 17, y=y + 17) if 3 <= size <= 6 else NOTHING
