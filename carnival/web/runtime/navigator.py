"""The stack of screens, its dialog, and what Forward would bring back."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.web import routes
from carnival.web.actions import Concealed, Entered, Refreshed, Reopened
from carnival.web.html import Html
from carnival.web.runtime.screen import Effects, Panel, Screen
from carnival.web.values import Action, Route


class Layer:
    """Where one screen's latest model is kept. After a reload it is opened only when needed."""

    def __init__(self, route: Route, screen: Screen | None = None) -> None:
        self._route, self.screen = route, screen
        self.errand: Callable[[Navigator], None] | None = None  # for when it is in front again

    @property
    def route(self) -> Route:
        return self._route if self.screen is None else self.screen.route


class Offstage(NamedTuple):
    """The navigation of a screen that is not in front. Where it wants to go waits until it is."""

    layer: Layer
    covered: bool = True

    def open(self, route: Route) -> None:
        self.layer.errand = lambda nav: nav.open(route)

    def replace(self, route: Route) -> None:
        self.layer.errand = lambda nav: nav.replace(route)

    def restart(self, *places: Route) -> None:
        self.layer.errand = lambda nav: nav.restart(*places)

    def back(self) -> None:
        self.layer.errand = lambda nav: nav.back()

    def show(self, dialog: Panel | Html) -> None:
        self.layer.errand = lambda nav: nav.show(dialog)

    def close(self) -> None:
        pass


class FixedDialog(NamedTuple):
    body: Html

    def view(self) -> Html:
        return self.body

    def update(self, action: Action, fx: Effects) -> None:
        return None


class Navigator:
    def __init__(
        self,
        build: Callable[[Route], Screen],
        post: Callable[[Layer, Action], None],
        closed: Callable[[Layer], None],
    ) -> None:
        self._build, self._post, self._closed = build, post, closed
        self.layers = [Layer(routes.Front())]
        self.ahead: list[Route] = []  # the next first
        self.dialog: Panel | None = None
        self.dismissed: Panel | None = None  # what Forward brings back, until the next input
        self.link = ""  # the "#..." that led to what is on show
        self.serial = 0

    @property
    def front(self) -> Layer:
        return self.layers[-1]

    @property
    def covered(self) -> bool:
        return self.dialog is not None

    @property
    def depth(self) -> int:
        """How many Backs lead home. Each has an entry in the browser's history."""
        return len(self.layers) - 1 + self.covered

    def open(self, route: Route) -> None:
        self._restack(len(self.layers), route)

    def replace(self, route: Route) -> None:
        self._restack(max(1, len(self.layers) - 1), route)

    def restart(self, *places: Route) -> None:
        self._restack(1, *places)
        self.link = ""

    def back(self) -> None:
        if len(self.layers) > 1:
            ahead = [self.front.route, *self.ahead]
            self._restack(len(self.layers) - 1)
            self.ahead = ahead

    def forward(self) -> None:
        ahead = self.ahead
        if self.dismissed is not None:
            self.show(self.dismissed)
            self._post(self.front, Reopened())
        elif ahead:
            self.open(ahead[0])
            self.ahead = ahead[1:]

    def show(self, dialog: Panel | Html) -> None:
        self.dialog = FixedDialog(dialog) if isinstance(dialog, Html) else dialog
        self.dismissed, self.ahead = None, []

    def close(self) -> None:
        if self.dialog is not None:
            self.dialog = None
            self._post(self.front, Refreshed())

    def dismiss(self) -> None:
        """Close a dialog unanswered. An answered one must not come back to be answered twice."""
        self.dismissed = self.dialog
        self.close()

    def _restack(self, kept: int, *places: Route) -> None:
        """Keep the lowest few screens, and put others over them. A refusal changes nothing."""
        added = [Layer(route) for route in places[:-1]]
        added += [Layer(route, self._build(route)) for route in places[-1:]]
        if kept == len(self.layers) and added:
            self._post(self.front, Concealed())
        for layer in self.layers[kept:]:
            self._closed(layer)
        self.layers[kept:] = added
        if len(self.layers) == 1:
            self.link = ""
        self.dialog = self.dismissed = None
        self.ahead = []
        self.serial += 1
        if not added:
            self._post(self.front, Refreshed())
        self._post(self.front, Entered())
