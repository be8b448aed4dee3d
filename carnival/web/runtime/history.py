"""Keeps the tab's history and the stack of screens in step, so a reload finds its place."""

from carnival.web import routes
from carnival.web.device import Page
from carnival.web.runtime.navigator import Layer, Navigator
from carnival.web.runtime.places import place_text, read_place
from carnival.web.storage.profile import Profile
from carnival.web.values import Route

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
