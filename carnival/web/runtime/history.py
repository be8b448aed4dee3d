"""Keeps the tab's history and the stack of screens in step, so a reload finds its place."""

import json
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from carnival.text import Message
from carnival.web import routes
from carnival.web.device import Page
from carnival.web.runtime.navigator import Layer, Navigator
from carnival.web.storage.profile import Profile
from carnival.web.values import Route, Value

LAST_PLACE = "last-place"


class History:
    def __init__(self, page: Page, nav: Navigator, profile: Profile) -> None:
        self._page, self._nav, self._profile = page, nav, profile
        self._routes: list[Route] = []
        self._place = ""
        self._located: object = None

    def arrive(self) -> None:
        """Return to where a reload left off; else open the link; else go on from the last visit."""
        link, entry, nav = self._page.link(), self._page.entry(), self._nav
        if entry and (kept := read_place(entry.place)):
            # Home stands first, and once more between the stack and what lies ahead of it.
            height = [*kept, routes.Front()].index(routes.Front(), 1)
            places = [*kept[:height], *kept[height + 1 :]]
            height = min(entry.depth + 1, height) if entry.depth <= height else entry.depth + 1
            nav.layers = [Layer(route) for route in places[:height]]
            nav.ahead, nav.link = places[height:], link
        elif link:
            self.follow(link)
        elif game := self._last_game():
            nav.layers.append(Layer(routes.Game(game)))

    def follow(self, link: str) -> None:
        self._nav.restart(routes.Link(link))
        self._nav.link = link

    def moved(self) -> None:
        """The browser is no longer at the entry that it was told of."""
        self._located = None

    def keep(self) -> None:
        nav = self._nav
        places = [*(layer.route for layer in nav.layers), routes.Front(), *nav.ahead]
        if places != self._routes:
            self._routes, self._place = places, place_text(places)
            self._page.keep_place(self._place)
        front = places[len(nav.layers) - 1]
        game = front.id if isinstance(front, routes.Game) else ""
        if (located := (nav.serial, nav.depth, nav.link, game)) != self._located:
            self._located = located
            self._page.locate(nav.depth, nav.link, self._place)
            self._remember(f"game {game}" if game else "")

    def _remember(self, place: str) -> None:
        if place != (self._profile.store.get(LAST_PLACE) or ""):
            self._profile.store.put_if_room(LAST_PLACE, place)

    def _last_game(self) -> str:
        """Only a game in progress is worth opening unasked on a new visit."""
        game = (self._profile.store.get(LAST_PLACE) or "").removeprefix("game ")
        return game if game and self._profile.games.in_progress(game) else ""


FORMAT = "carnival-place/1"
_UNKNOWN = (ValueError, TypeError, ImportError, AttributeError)
_COLLECTIONS: dict[str, Any] = {"tuple": tuple, "list": list, "frozenset": frozenset, "dict": dict}


def place_text(places: Sequence[Route]) -> str:
    return json.dumps([FORMAT, *map(_plain, places)], separators=(",", ":"))


def read_place(text: str) -> list[Route]:
    """As many of the routes as this version still knows."""
    places: list[Route] = []
    try:
        version, *stored = json.loads(text)
        places.extend(map(_route, stored if version == FORMAT else ()))
    except _UNKNOWN:
        pass
    return places


def _route(plain: Any) -> Route:
    """Without its unconfirmed work, if an update has changed the shape of that."""
    name, *parts = plain
    if not issubclass(kind := _kind(name), Route):
        raise TypeError(name)
    try:
        route: Route = _built(plain)
    except _UNKNOWN:
        if "work" not in kind._fields or len(parts) != len(kind._fields):
            raise
        parts[kind._fields.index("work")] = None
        route = _built([name, *parts])
    return route


def _kind(name: str) -> Any:
    module, _, name = name.partition(":")
    return getattr(import_module(module), name)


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
    kind = _kind(name)
    if not issubclass(kind, Value | tuple) or len(parts) != len(kind._fields):
        raise TypeError(name)
    return kind(*map(_built, parts))
