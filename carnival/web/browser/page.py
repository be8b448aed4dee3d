"""The document: painting, focus and the wake lock."""

from itertools import chain
from typing import Any

import js
from pyodide.ffi import create_proxy

from carnival.web.browser.bridge import options, when_settled
from carnival.web.browser.tab_history import TabHistory
from carnival.web.html.frame import Frame
from carnival.web.html.parts import patches

FIRST_CHOICES = ("[data-autofocus]", '[data-forward][tabindex="0"]', "[data-forward]")
LEFT_ALONE = 10 * 60_000  # milliseconds without a tap or a move before the display may sleep


class Page:
    def __init__(self) -> None:
        self.typing = False  # the focused field has the last word on its own value
        self.keyboard = False
        self.history = history = TabHistory()
        self.entry, self.keep_place, self.locate = history.entry, history.keep, history.locate
        self._shown: Frame | None = None
        self._opener: Any = None
        self._revealed: Any = None
        self._lock: Any = None
        self._locking = False
        self._doze_timer, self._doze = 0, create_proxy(lambda: self.hold_awake(in_use=False))
        self._without_scrolling = options(preventScroll=True)
        self._log = js.document.createElement("div")
        self._log.id, self._log.className = "announcer", "unseen"
        self._log.setAttribute("role", "log")
        self._log.setAttribute("aria-live", "polite")
        js.document.body.append(self._log)

    def paint(self, frame: Frame) -> None:
        old, self._shown = self._shown, frame
        if frame == old:
            return
        focused = js.document.activeElement
        if old is None:
            js.document.getElementById("app").innerHTML = frame.markup()
        else:
            self._repaint(old, frame)
        if old is None or old.language != frame.language:
            js.document.documentElement.lang = frame.language
        if old is None or (old.title, old.theme) != (frame.title, frame.theme):
            js.document.title = f"{frame.title} · Carnival" if frame.title else "Carnival"
            js.document.documentElement.setAttribute("data-theme", frame.theme)
        if old is None or (old.awake, old.moves) != (frame.awake, frame.moves):
            self.hold_awake()
        if old is not None:
            self._place_focus(old, frame, focused)
        if old is None or not frame.follows(old):
            self._revealed = None
        if " data-reveal" in frame.body.markup:
            self._reveal(js.document.querySelector("[data-reveal]"))

    def _reveal(self, element: Any) -> None:
        if element and element != self._revealed:
            self._revealed = element
            element.scrollIntoView(options(block="nearest"))

    def _repaint(self, old: Frame, frame: Frame) -> None:
        find = js.document.getElementById
        main, changes = find("main"), []
        if frame.follows(old):
            changes = patches(old.body.markup, frame.body.markup)
        else:
            main.innerHTML = frame.body.markup
            main.scrollTop = 0
        if frame.name != old.name:
            main.setAttribute("data-screen", frame.name)
        if frame.moves is None:
            main.removeAttribute("data-moves")
        elif frame.moves != old.moves:
            main.setAttribute("data-moves", frame.moves)
        for part in ("banner", "dialog", "toast"):
            if getattr(frame, part) != getattr(old, part):
                changes.append((part, getattr(frame, part).markup))
        js.carnival.patch(self.typing, *chain.from_iterable(changes))
        if bool(frame.dialog) != bool(old.dialog):
            main.inert = find("banner").inert = bool(frame.dialog)

    def _place_focus(self, old: Frame, frame: Frame, focused: Any) -> None:
        document = js.document
        lost = document.activeElement == document.body or not document.activeElement
        if frame.dialog:
            if not old.dialog:
                self._opener = focused
            if lost or not old.dialog:
                self._focus("#dialog [data-autofocus]", "#dialog .dialog")
        elif not frame.follows(old):
            self._focus("#main h1")
        elif old.dialog and self._opener and self._opener.isConnected:
            self._opener.focus(self._without_scrolling)
        elif self.keyboard and (lost or getattr(document.activeElement, "disabled", False)):
            # While a bot moves there is nothing to choose, so this is tried again at each paint.
            self._focus(*(f"#main {choice}" for choice in FIRST_CHOICES))

    def _focus(self, *selectors: str) -> None:
        for selector in selectors:
            if element := js.document.querySelector(selector):
                if element.tabIndex < 0:
                    element.setAttribute("tabindex", "-1")
                element.focus(self._without_scrolling)
                return

    def hold_awake(self, in_use: bool = True) -> None:
        """Also to be called when the tab comes back, as hiding it lets the lock go."""
        wanted = in_use and bool(self._shown and self._shown.awake) and not js.document.hidden
        js.clearTimeout(self._doze_timer)
        self._doze_timer = js.setTimeout(self._doze, LEFT_ALONE) if wanted else 0
        held = bool(self._lock) and not self._lock.released
        if held and not wanted:
            when_settled(self._lock.release(), lambda _: None)
            self._lock = None
        elif wanted and not held and not self._locking and hasattr(js.navigator, "wakeLock"):
            self._locking = True
            when_settled(js.navigator.wakeLock.request("screen"), self._locked, self._not_locked)

    def _locked(self, lock: Any) -> None:
        self._lock, self._locking = lock, False
        if not (self._shown and self._shown.awake):
            self.hold_awake()

    def _not_locked(self) -> None:
        self._locking = False

    def announce(self, text: str) -> None:
        # Only the latest stays, so that what one player heard is not left for the next.
        line = js.document.createElement("p")
        line.textContent = text
        self._log.replaceChildren(line)

    def keep_picture(self, markup: str) -> None:
        js.carnival.keep(markup)

    def site_url(self) -> str:
        return str(js.location.origin + js.location.pathname)

    def link(self) -> str:
        return str(js.location.hash)
