"""What can be done with a pack, and what each change does to it."""

from collections.abc import Iterable
from typing import Any

from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model.pack import ClownShape, Pack, Shape, in_order
from carnival.web.values import Action, Edit

NEW_DOUBLE = (0x0303, 0x0C0C)


class PackName(Edit):
    pass


class Section(Action):
    section: str


class Undo(Action):
    pass


class Export(Action):
    key: str = ""  # here and below, only in the list, where empty is the built-in pack


class Use(Action):
    key: str = ""


class Attraction(Action):
    """Sketch the attraction with these squares, or a new one."""

    squares: int = 0


class Clowns(Action):
    squares: int = 0


class Change(Action):
    """Alters one section of the pack."""


class Reset(Change):
    pass


class Tile(Change):
    sites: int
    copies: int


class Face(Change):
    index: int
    side: int
    bit: int


class AddDouble(Change):
    pass


class DropDouble(Change):
    index: int


class Tulsa(Change):
    index: int
    points: int


class Copies(Change):
    squares: int
    copies: int


class Points(Change):
    squares: int
    points: int


class Card(Change):
    card: str


class Reshape(Change):
    """The shape `old`, or a new one for 0, takes these squares, or goes for 0."""

    clowns: bool
    old: int
    name: str = ""
    squares: int = 0


def with_section(pack: Pack, section: str, items: Iterable[Any]) -> Pack:
    changes: dict[str, Any] = {section: tuple(items)}
    return pack._replace(**changes)


def changed(pack: Pack, section: str, change: Change) -> Iterable[Any]:
    """What the section on show holds after a change, which belongs to that section."""
    built_in: tuple[Any, ...] = getattr(BUILT_IN, section)
    match change:
        case Tile(sites, copies):
            counts = dict(pack.foundations) | {sites: copies}
            return sorted(pair for pair in counts.items() if pair[1])
        case Face(index, side, bit):
            return (
                tuple(sites ^ ((n, s) == (index, side)) << bit for s, sites in enumerate(faces))
                for n, faces in enumerate(pack.doubles)
            )
        case AddDouble():
            return *pack.doubles, NEW_DOUBLE
        case DropDouble(index):
            return pack.doubles[:index] + pack.doubles[index + 1 :]
        case Tulsa(index, points):
            return (points if n == index else old for n, old in enumerate(pack.tulsa))
        case Copies(squares, copies):
            shapes = pack.attractions
            return (s._replace(copies=copies) if s.squares == squares else s for s in shapes)
        case Points(squares, points):
            clowns = pack.clown_shapes
            return (s._replace(points=points) if s.squares == squares else s for s in clowns)
        case Card(card):
            held = {*getattr(pack, section)} ^ {card}
            return (known for known in built_in if known in held)
        case Reshape():
            return _reshaped(getattr(pack, section), change)
    return built_in


def _reshaped(before: Iterable[Any], change: Reshape) -> Iterable[Any]:
    shapes = {shape.squares: shape for shape in before}
    _, _, number = shapes.get(change.old, ("", 0, 1))
    kind = ClownShape if change.clowns else Shape
    shapes[change.old] = kind(change.name, change.squares, number)
    # By their squares again, since another tab may have drawn the same shape meanwhile.
    kept = {shape.squares: shape for shape in shapes.values() if shape.squares}.values()
    return kept if change.clowns else in_order(kept)
