"""A component pack: everything about the box that is data."""

from collections.abc import Iterable
from typing import NamedTuple

from carnival.games.grand.model.shape_names import SHAPE_NAMES
from carnival.text import Text

DOUBLE = 0x0F0F  # two plots side by side, a1 to d2


class Shape(NamedTuple):
    name: str  # as in the file; players read `label`
    squares: int  # `grid.canonical`, so each shape stands once in a pack
    copies: int

    @property
    def label(self) -> Text:
        return SHAPE_NAMES.get(self.name, self.name)


class ClownShape(NamedTuple):
    name: str  # as in the file; players read `label`
    squares: int  # normalised
    points: int

    @property
    def label(self) -> Text:
        return SHAPE_NAMES.get(self.name, self.name)


class Pack(NamedTuple):
    foundations: tuple[tuple[int, int], ...]  # (sites within grid.PLOT, copies), by rising mask
    doubles: tuple[tuple[int, int], ...]  # each tile's two faces: sites within a1 to d2
    attractions: tuple[Shape, ...]  # by rising size, then mask
    tulsa: tuple[int, ...]  # for 1 to 5 ticketed attractions of a size
    clown_shapes: tuple[ClownShape, ...]
    tricks: tuple[str, ...]
    finales: tuple[str, ...]


def in_order(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    """One order however a file lists them, since moves name a shape by its place."""
    return tuple(sorted(shapes, key=lambda shape: (shape.squares.bit_count(), shape.squares)))
