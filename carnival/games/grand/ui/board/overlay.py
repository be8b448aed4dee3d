"""What a screen lays over a Fairground to point things out.

A spot is a square's name, "bigtop", "entry-1" or "entry-2".
"""

from typing import NamedTuple

from carnival.games.grand.model.grid import ALL, NAMES, union
from carnival.games.grand.ui.board.paths import Point, corners, outline, place, stamped
from carnival.web.html import Html, fragment, h

ENTRIES = ("entry-1", "entry-2")
MIDDLES: dict[str, Point] = {
    name: (index % 8 * 100 + 50, 750 - index // 8 * 100) for index, name in enumerate(NAMES)
} | {"bigtop": (400, -46), "entry-1": (200, 848), "entry-2": (600, 848)}
AREAS = {"bigtop": "M160-112h480v106h-480z", "entry-1": "M126 806h148v90h-148z"}
AREAS["entry-2"] = "M526 806h148v90h-148z"
TONES = 6


class Group(NamedTuple):
    """Squares outlined together."""

    squares: int
    label: str = ""  # a few characters, such as "+13"
    tone: int = 0  # groups of one tone share a colour and a dash


class Overlay(NamedTuple):
    lit: int = 0  # squares that can be chosen, each ringed
    lit_spots: tuple[str, ...] = ()  # the Bigtop and Entries, likewise
    chosen: tuple[str, ...] = ()  # spots ringed boldly
    earnings: tuple[tuple[str, tuple[tuple[str, int], ...]], ...] = ()  # spot, symbols and counts
    pending: int = 0  # squares of a move that is not yet played
    face_down: int = 0  # a plot with the back of a tile on it
    wrong: int = 0  # squares crossed out
    groups: tuple[Group, ...] = ()
    arrows: tuple[tuple[str, ...], ...] = ()  # each runs through its spots
    dim: bool = False  # shade every square that is not lit or in a group
    last: int = 0  # the squares of the last move
    walk: tuple[str, ...] = ()  # the guest now on the last of these spots walks in from the first
    landing: int = 0  # the tickets, clowns, barkers and attractions here drop in, after any walk


def waiting_at(guests: int, vacant: str = ENTRIES[1]) -> tuple[str, ...]:
    """The Entries that hold a guest. The rules only count them, so a screen says which is free."""
    return ENTRIES if guests > 1 else tuple(spot for spot in ENTRIES if guests and spot != vacant)


def drawn(overlay: Overlay) -> Html:
    parts = []
    if overlay.face_down:
        parts.append(place("tile-back", *min(corners(overlay.face_down)), 200))
    if overlay.pending:
        parts.append(_cased("pending", outline(overlay.pending, 4)))
    if overlay.dim:
        shown = overlay.lit | union(group.squares for group in overlay.groups)
        parts.append(h.path["mark-shade"](d=stamped(ALL ^ shown, "h100v100h-100z")))
    if overlay.last:
        parts.append(_cased("last", outline(overlay.last, 4)))
    if overlay.lit or overlay.lit_spots:
        rings = stamped(overlay.lit, "m9 9h82v82h-82z")
        parts.append(_cased("lit", rings + "".join(map(_ring, overlay.lit_spots))))
    parts += [_cased(f"group tone-{g.tone % TONES}", outline(g.squares, 6)) for g in overlay.groups]
    if overlay.chosen:
        parts.append(_cased("chosen", "".join(map(_ring, overlay.chosen))))
    if overlay.wrong:
        parts.append(_cased("wrong", stamped(overlay.wrong, "m28 28l44 44m0-44l-44 44")))
    parts += [_arrow(spots) for spots in overlay.arrows if len(spots) > 1]
    parts += [_group_label(group) for group in overlay.groups if group.label and group.squares]
    parts += [_earned(*MIDDLES[spot], gains) for spot, gains in overlay.earnings]
    return fragment(parts)


def _earned(x: int, y: int, gains: tuple[tuple[str, int], ...]) -> Html:
    """Each count stands beside the picture of its piece, so that none is taken for points."""
    top = y - 25 * len(gains)
    return h.g["mark-badge"](
        h.rect(x=x - 46, y=top, width=92, height=50 * len(gains), rx=16),
        [
            (place(symbol, x - 43, top + 50 * n, 50), h.text(count, x=x + 26, y=top + 50 * n + 40))
            for n, (symbol, count) in enumerate(gains)
        ],
    )


def _cased(kind: str, figure: str) -> Html:
    """A line in a dark case, so that it shows on any ground."""
    return h.g[f"mark mark-{kind}"]([h.path(d=figure)] * 2)


def _ring(spot: str) -> str:
    x, y = MIDDLES[spot]
    return AREAS.get(spot) or f"M{x - 43} {y - 43}h86v86h-86z"


def _arrow(spots: tuple[str, ...]) -> Html:
    points = route(spots)
    (x0, y0), (x, y) = points[-2:]
    length = max(((x - x0) ** 2 + (y - y0) ** 2) ** 0.5, 1)
    dx, dy = (x - x0) / length * 16, (y - y0) / length * 16
    head = f"M{x - dx - dy:.0f} {y - dy + dx:.0f}L{x} {y}L{x - dx + dy:.0f} {y - dy - dx:.0f}"
    return _cased("arrow", "M" + "L".join(f"{x} {y}" for x, y in points) + head)


def route(spots: tuple[str, ...]) -> list[Point]:
    """The points of a walk. It meets the Bigtop and leaves an Entry square on, not aslant."""
    points = [MIDDLES[spot] for spot in spots]
    if spots[0] in ENTRIES and len(points) > 1:
        points.insert(1, (points[1][0], points[0][1]))
    if spots[-1] == "bigtop" and len(points) > 1:
        points[-1] = (points[-2][0], points[-1][1])
    return points


def _group_label(group: Group) -> Html:
    """On the square nearest to the group's middle."""
    points = corners(group.squares)
    mx, my = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    x, y = min(points, key=lambda p: (p[0] - mx) ** 2 + (p[1] - my) ** 2)
    return _badge(x + 50, y + (50 if len(points) > 1 else 16), group.label)


def _badge(x: int, y: int, text: str) -> Html:
    width = 26 + 24 * len(text)
    return h.g["mark-badge"](
        h.rect(x=x - width // 2, y=y - 25, width=width, height=50, rx=25),
        h.text(text, x=x, y=y + 15),
    )
