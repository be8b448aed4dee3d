"""Sets of Fairground squares as 64-bit masks: bit 0 is a1, bit 7 is h1, bit 63 is h8."""

from collections.abc import Iterable
from functools import cache, lru_cache

ALL = (1 << 64) - 1
ROWS = tuple(0xFF << 8 * row for row in range(8))
COLUMNS = tuple(0x0101010101010101 << column for column in range(8))
NOT_A = ALL ^ COLUMNS[0]
NOT_H = ALL ^ COLUMNS[7]

PLOT = 0x0303  # the plot at a1; a foundation tile is the mask of its sites there
PLOTS = tuple(PLOT << 16 * row + 2 * column for row in range(4) for column in range(4))
PLOT_ROWS = tuple(ROWS[2 * n] | ROWS[2 * n + 1] for n in range(4))
PLOT_COLUMNS = tuple(COLUMNS[2 * n] | COLUMNS[2 * n + 1] for n in range(4))

NAMES = tuple(f"{column}{row}" for row in range(1, 9) for column in "abcdefgh")
SQUARES = {name: 1 << index for index, name in enumerate(NAMES)}


def beside(mask: int) -> int:
    """Every square adjacent to one in the mask, which may include the mask's own."""
    return (mask << 8 & ALL) | mask >> 8 | (mask & NOT_H) << 1 | (mask & NOT_A) >> 1


def diagonal(mask: int) -> int:
    sideways = (mask & NOT_H) << 1 | (mask & NOT_A) >> 1
    return (sideways << 8 & ALL) | sideways >> 8


def singles(mask: int) -> list[int]:
    """The mask's squares as one-bit masks, in the order a1, b1 … h8."""
    found = []
    while mask:
        found.append(low := mask & -mask)
        mask ^= low
    return found


def first_index(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def cells(mask: int) -> list[tuple[int, int]]:
    """(column, row) from 0 for each square."""
    return [((index := bit.bit_length() - 1) & 7, index >> 3) for bit in singles(mask)]


def names(mask: int) -> list[str]:
    return [NAMES[bit.bit_length() - 1] for bit in singles(mask)]


def union(masks: Iterable[int]) -> int:
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


def flood(start: int, within: int) -> int:
    """`start` and all of `within` that a chain of adjacent squares links to it."""
    while (grown := start | beside(start) & within) != start:
        start = grown
    return start


def groups(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(group := flood(mask & -mask, mask))
        mask ^= group
    return found


def _cornered(points: list[tuple[int, int]]) -> int:
    left, bottom = min(x for x, _ in points), min(y for _, y in points)
    return union(1 << (y - bottom) * 8 + x - left for x, y in points)


def normalised(shape: int) -> int:
    """The shape slid down and left until it touches row 1 and column a."""
    return _cornered(cells(shape))


def turned(shape: int) -> int:
    """The shape after a quarter turn clockwise, normalised."""
    return _cornered([(y, -x) for x, y in cells(shape)])


def flipped(shape: int) -> int:
    """The shape mirrored left to right, normalised."""
    return _cornered([(-x, y) for x, y in cells(shape)])


@lru_cache(maxsize=4096)
def orientations(shape: int, flips: bool = True) -> tuple[int, ...]:
    """The shape's different normalised turns and flips, in rising order."""
    found = []
    for face in (shape, flipped(shape)) if flips else (shape,):
        for _ in range(4):
            found.append(face := turned(face))
    return tuple(sorted(set(found)))


def canonical(shape: int) -> int:
    """One mask for a shape wherever and however it lies."""
    return orientations(shape)[0]


@cache
def _stencil(shape: int) -> tuple[int, tuple[int, ...]]:
    width = max(x for x, _ in cells(shape)) + 1
    return union(COLUMNS[: 9 - width]), tuple(bit.bit_length() - 1 for bit in singles(shape))


def anchors(shape: int, room: int) -> int:
    """The squares `s` for which the normalised `shape * s` lies wholly in `room`."""
    fitting, offsets = _stencil(shape)
    for offset in offsets:
        fitting &= room >> offset
    return fitting


@lru_cache(maxsize=256)
def _stencils(shape: int) -> tuple[tuple[int, tuple[int, ...]], ...]:
    return tuple(map(_stencil, orientations(shape)))


@lru_cache(maxsize=4096)
def fits(shape: int, room: int) -> bool:
    """Whether the shape can lie in `room` any way round."""
    for fitting, offsets in _stencils(shape):
        for offset in offsets:
            fitting &= room >> offset
        if fitting:
            return True
    return False


def placements(shape: int, room: int) -> list[int]:
    """Every way to lay the shape wholly in `room`."""
    return [
        lying * anchor for lying in orientations(shape) for anchor in singles(anchors(lying, room))
    ]


def drawn(rows: Iterable[str]) -> int:
    """The mask of the `#` in rows of text, top row first, with the last row on row 1."""
    return union(
        1 << y * 8 + x
        for y, row in enumerate(reversed(list(rows)))
        for x, mark in enumerate(row)
        if mark == "#"
    )
