"""A quicker `_replace`, which is most of what playing a move costs."""

from typing import Any


def speed_up_replace(*classes: Any) -> None:
    """The standard one visits every field; this visits only those that change."""
    for cls in classes:
        cls._replace = _replacer(cls)


def _replacer(cls: Any) -> Any:
    places, new = {name: place for place, name in enumerate(cls._fields)}, tuple.__new__

    def replace(self: tuple[object, ...], /, **changes: object) -> object:
        items = [*self]
        for name in changes:
            items[places[name]] = changes[name]
        return new(cls, items)

    return replace
