"""What each change does to a pack."""

from collections.abc import Iterable
from typing import Any

from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model.pack import ClownShape, Pack, Shape, in_order
from carnival.games.grand.ui.packs import actions as a

NEW_DOUBLE = (0x0303, 0x0C0C)


def with_section(pack: Pack, section: str, items: Iterable[Any]) -> Pack:
    changes: dict[str, Any] = {section: tuple(items)}
    return pack._replace(**changes)


def changed(pack: Pack, section: str, change: a.Change) -> Pack:
    """`section` is the one on show, to which the change belongs."""
    return with_section(pack, section, _items(pack, section, change))


def _items(pack: Pack, section: str, change: a.Change) -> Iterable[Any]:
    built_in: tuple[Any, ...] = getattr(BUILT_IN, section)
    match change:
        case a.Tile(sites, copies):
            counts = dict(pack.foundations) | {sites: copies}
            return sorted(pair for pair in counts.items() if pair[1])
        case a.Face(index, side, bit):
            return (
                tuple(sites ^ ((n, s) == (index, side)) << bit for s, sites in enumerate(faces))
                for n, faces in enumerate(pack.doubles)
            )
        case a.AddDouble():
            return *pack.doubles, NEW_DOUBLE
        case a.DropDouble(index):
            return pack.doubles[:index] + pack.doubles[index + 1 :]
        case a.Tulsa(index, points):
            return (points if n == index else old for n, old in enumerate(pack.tulsa))
        case a.Copies(squares, copies):
            shapes = pack.attractions
            return (s._replace(copies=copies) if s.squares == squares else s for s in shapes)
        case a.Points(squares, points):
            clowns = pack.clown_shapes
            return (s._replace(points=points) if s.squares == squares else s for s in clowns)
        case a.Trick(card) | a.Finale(card):
            held = {*getattr(pack, section)} ^ {card}
            return (known for known in built_in if known in held)
        case a.Reshape():
            return _reshaped(getattr(pack, section), change)
    return built_in


def _reshaped(before: Iterable[Any], change: a.Reshape) -> Iterable[Any]:
    shapes = {shape.squares: shape for shape in before}
    _, _, number = shapes.get(change.old, ("", 0, 1))
    shapes[change.old] = (ClownShape if change.clowns else Shape)(
        change.name, change.squares, number
    )
    # By their squares again, since another tab may have drawn the same shape meanwhile.
    kept = {shape.squares: shape for shape in shapes.values() if shape.squares}.values()
    return kept if change.clowns else in_order(kept)
