"""The tab's history: an entry for home, and one more for each screen or dialog over it."""

from typing import Any

import js
from pyodide.ffi import JsException

from carnival.web.browser.bridge import options
from carnival.web.device import Entry

PLACE = "carnival-place"


def _depth(state: Any) -> int | None:
    depth = getattr(state, "depth", None)
    return depth if isinstance(depth, int) else None


class TabHistory:
    """Browsers limit how often history may be written, so a tap's work goes to sessionStorage."""

    def __init__(self) -> None:
        state = js.history.state
        self._at = _depth(state) or 0
        self._visit = str(getattr(state, "visit", "") or js.Date.now())
        self._wanted = (0, "", "")
        self._going = False

    def entry(self) -> Entry | None:
        state = js.history.state
        if (depth := _depth(state)) is None:
            return None
        try:
            visit, _, place = str(js.sessionStorage.getItem(PLACE)).partition(" ")
        except (JsException, AttributeError):
            visit = place = ""
        return Entry(depth, place if visit == self._visit else str(state.place))

    def keep(self, place: str) -> None:
        try:
            js.sessionStorage.setItem(PLACE, f"{self._visit} {place}")
        except (JsException, AttributeError):
            pass  # the entry itself still knows its screen

    def locate(self, depth: int, link: str, place: str) -> None:
        self._wanted = depth, link, place
        if self._going:
            return
        if depth < self._at:
            self._going = True
            js.history.go(depth - self._at)
            return
        plain = js.location.pathname + js.location.search

        def entry(at: int) -> tuple[Any, str, str]:
            return options(depth=at, visit=self._visit, place=place), "", plain + link * (at > 0)

        try:
            js.history.replaceState(*entry(self._at))
            for at in range(self._at + 1, depth + 1):
                js.history.pushState(*entry(at))
        except JsException:
            pass  # Safari refuses more than a hundred changes in a short time
        self._at = _depth(js.history.state) or 0

    def popped(self) -> int | None:
        """The depth that the player has gone to, or None if they went to none of our entries."""
        depth, ours, self._going = _depth(js.history.state), self._going, False
        self._at = self._at + 1 if depth is None else depth
        if ours and depth is not None:
            self.locate(*self._wanted)
            return None
        return depth

    def strayed(self) -> bool:
        """Whether the address was changed by hand, or by a link."""
        return _depth(js.history.state) is None
