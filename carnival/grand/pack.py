"""A component pack: everything about the box that is data."""

from typing import NamedTuple


class Shape(NamedTuple):
    name: str
    squares: int  # `grid.canonical`, so each shape stands once in a pack
    copies: int


class ClownShape(NamedTuple):
    name: str
    squares: int  # normalised
    points: int


class Pack(NamedTuple):
    foundations: tuple[tuple[int, int], ...]  # (sites within grid.PLOT, copies), by rising mask
    doubles: tuple[tuple[int, int], ...]  # each tile's two faces: sites within a1 to d2
    attractions: tuple[Shape, ...]  # by rising size, then mask
    tulsa: tuple[int, ...]  # for 1 to 5 ticketed attractions of a size
    clown_shapes: tuple[ClownShape, ...]
    tricks: tuple[str, ...]
    finales: tuple[str, ...]
