"""Routes as text, for the tab to keep over a reload."""

import json
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from carnival.text import Message
from carnival.web.values import Route, Value

FORMAT = "carnival-place/1"
_COLLECTIONS: dict[str, Any] = {"tuple": tuple, "list": list, "frozenset": frozenset, "dict": dict}


def place_text(routes: Sequence[Route]) -> str:
    return json.dumps([FORMAT, *map(_plain, routes)], separators=(",", ":"))


def read_place(text: str) -> list[Route]:
    """As many of the routes as this version still knows."""
    routes: list[Route] = []
    try:
        version, *stored = json.loads(text)
        for route in map(_built, stored if version == FORMAT else ()):
            if not isinstance(route, Route):
                break
            routes.append(route)
    except (ValueError, TypeError, ImportError, AttributeError):
        pass
    return routes


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    kind = type(value)
    if isinstance(value, Message):
        return ["Message", *map(_plain, value.parts())]
    if kind.__name__ in _COLLECTIONS:
        return [kind.__name__, *map(_plain, value.items() if kind is dict else value)]
    parts = value.values() if isinstance(value, Value) else value
    return [f"{kind.__module__}:{kind.__name__}", *map(_plain, parts)]


def _built(plain: Any) -> Any:
    if not isinstance(plain, list):
        return plain
    name, *parts = plain
    if name in _COLLECTIONS:
        return _COLLECTIONS[name](map(_built, parts))
    if name == "Message":
        return Message(*map(_built, parts))
    module, _, name = name.partition(":")
    kind = getattr(import_module(module), name)
    if not issubclass(kind, Value | tuple) or len(parts) != len(kind._fields):
        raise TypeError(name)
    return kind(*map(_built, parts))
