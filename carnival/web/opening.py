"""The ways into a game: a new one, a saved one, a link, and a reload."""

from typing import TYPE_CHECKING

from carnival.core.errors import CarnivalError
from carnival.core.setup import Setup
from carnival.web.screen import SCREENS, Screen

if TYPE_CHECKING:
    from carnival.web.app import App
    from carnival.web.storage.slot import Slot

LAST_PLACE = "last-place"


def start(app: "App", setup: Setup, notes: dict[str, str]) -> None:
    from carnival.registry import begin
    from carnival.web.storage.slot import Slot

    slot = Slot.create(app.library, begin(setup), notes)
    app.device.storage.persist()
    app.link = ""
    _sit(app, slot, 1)


def resume(app: "App", game_id: str) -> None:
    from carnival.web.storage.slot import Slot

    try:
        slot = Slot.open(app.library, game_id)
    except CarnivalError:
        app.screen.refresh()
        raise
    _sit(app, slot, len(app.screens))


def _sit(app: "App", slot: "Slot", over: int) -> None:
    app.opening = slot
    if slot.match.over:
        from carnival.web.screens.result import saved_result

        app.restack(over, saved_result(app, slot))
    else:
        from carnival.web.screens.play import Play

        app.restack(over, Play(app, slot))
    app.opening = None


def follow(app: "App", link: str) -> None:
    """Open the link in the address, or say on a screen what is wrong with it."""
    from carnival.web.screens import links

    try:
        links.open_text(app, link)
    except CarnivalError as error:
        app.restack(1, links.Refused(app, error))
    app.link = link


def arrive(app: "App") -> None:
    """Return to where a reload left off; else open the link; else go on from the last visit."""
    link, route = app.device.page.link(), app.device.page.route()
    if link and not route:
        return follow(app, link)
    name, _, argument = (route if route is not None else _last_place(app)).partition(" ")
    if name in ("game", "result") and app.library.text(argument) is not None:
        resume(app, argument)
    elif name in SCREENS:
        app.open(name, argument)
    elif link:
        follow(app, link)
    app.link = link


def reload_screen(app: "App") -> Screen:
    """The screen that a reload leads to: the highest that has a route, or home."""
    return next((screen for screen in reversed(app.screens) if screen.route), app.screens[0])


def remember(app: "App", route: str) -> None:
    """Only a game in progress is worth opening unasked on a new visit."""
    place = route if route.startswith("game ") else ""
    if place != (app.store.get(LAST_PLACE) or ""):
        app.store.put_if_room(LAST_PLACE, place)


def _last_place(app: "App") -> str:
    place = app.store.get(LAST_PLACE) or ""
    return place if place.startswith("game ") else ""
