"""A component pack: everything about the box that is data."""

from collections.abc import Iterable
from typing import NamedTuple

from carnival.text import Text, msg, msg_in

DOUBLE = 0x0F0F  # two plots side by side, a1 to d2


# What players read for the names that the built-in pack's file gives its shapes.
_NAMES = {
    "Food Stand": msg_in("shape", "Food Stand"),
    "Shooting Gallery": msg_in("shape", "Shooting Gallery"),
    "Skittle Alley": msg_in("shape", "Skittle Alley"),
    "Pony Ride": msg_in("shape", "Pony Ride"),
    "Little Railway": msg_in("shape", "Little Railway"),
    "Carousel": msg_in("shape", "Carousel"),
    "Teacups": msg_in("shape", "Teacups"),
    "Bumper Cars": msg_in("shape", "Bumper Cars"),
    "Tunnel of Love": msg_in("shape", "Tunnel of Love"),
    "Haunted House": msg_in("shape", "Haunted House"),
    "Human Cannonball": msg_in("shape", "Human Cannonball"),
    "Log Flume": msg_in("shape", "Log Flume"),
    "Miniature Golf": msg_in("shape", "Miniature Golf"),
    "Ferris Wheel": msg_in("shape", "Ferris Wheel"),
    "High Wire": msg_in("shape", "High Wire"),
    "Speedway": msg_in("shape", "Speedway"),
    "Sideshow Alley": msg_in("shape", "Sideshow Alley"),
    "Caterpillar": msg_in("shape", "Caterpillar"),
    "Octopus": msg_in("shape", "Octopus"),
    "Menagerie": msg_in("shape", "Menagerie"),
    "Fun House": msg_in("shape", "Fun House"),
    "Roller Coaster": msg_in("shape", "Roller Coaster"),
    "Helter Skelter": msg_in("shape", "Helter Skelter"),
    "Flying Chairs": msg_in("shape", "Flying Chairs"),
    "Pirate Ship": msg_in("shape", "Pirate Ship"),
    "Balloon Ascent": msg_in("shape", "Balloon Ascent"),
    "Enchanted Castle": msg_in("shape", "Enchanted Castle"),
    "Pair": msg_in("shape", "Pair"),
    "Line of three": msg_in("shape", "Line of three"),
    "Corner of three": msg_in("shape", "Corner of three"),
    "Block": msg_in("shape", "Block"),
    "T of four": msg_in("shape", "T of four"),
    "Plus of five": msg_in("shape", "Plus of five"),
    "Attraction": msg_in("shape", "Attraction"),
    # For a pack's own shapes that have no name:
    **{f"Shape of {size}": msg("Shape of {size}", size=size) for size in range(1, 7)},
}


class Shape(NamedTuple):
    name: str  # as in the file; players read `label`
    squares: int  # `grid.canonical`, so each shape stands once in a pack
    copies: int

    @property
    def label(self) -> Text:
        return _NAMES.get(self.name, self.name)


class ClownShape(NamedTuple):
    name: str  # as in the file; players read `label`
    squares: int  # normalised
    points: int

    @property
    def label(self) -> Text:
        return _NAMES.get(self.name, self.name)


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
