"""The page's listeners: one for each kind of event, added once."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from carnival.web.actions import Close
from carnival.web.browser.bridge import listen, options
from carnival.web.browser.page import Page
from carnival.web.carrying import Dropped, Lift
from carnival.web.runtime.app import App
from carnival.web.runtime.bounce import CALM, Bounces, Guard, Touch, key_name
from carnival.web.runtime.gestures import ARROWS, Fingers, Point, neighbour
from carnival.web.storage.store import PREFIX

FIELDS = ("INPUT", "TEXTAREA", "SELECT")
NOT_OURS = ("Tab", "Shift", "Control", "Alt", "Meta")
DATE_CHECK = 20_000  # milliseconds; one timer set for midnight would sleep with the device


def _closest(event: Any, selector: str) -> Any:
    closest = getattr(event.target, "closest", None)
    return closest(selector) if closest else None


def _spot_at(x: float, y: float) -> str:
    for element in js.document.elementsFromPoint(x, y):
        if spot := element.closest("[data-spot]"):
            return str(spot.getAttribute("data-spot"))
    return ""


def _rename(old: str, new: str) -> None:
    for element in js.document.querySelectorAll(f"[{old}]"):
        element.removeAttribute(old)
        element.setAttribute(new, "")


def _scrolls(element: Any) -> bool:
    return str(js.getComputedStyle(element).touchAction).startswith("pan")


def _centre(element: Any) -> Point:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2


class Events:
    def __init__(self, app: App, page: Page) -> None:
        self.app = app
        self.page = page
        self.fingers = Fingers(_spot_at, app.send)
        self.bounces = Bounces()
        self.guard = Guard()
        self._stray = False  # the latest touch
        self._guard_timer, self._guard_over = 0, create_proxy(self._lower_guard)
        app.on_arrival = self._raise_guard
        self._before = app.frame  # as it was at the last tap
        self._on_backdrop = False
        # Listened for only while a finger may be dragging, as they slow every scroll and hover.
        self._while_dragging = {
            "pointermove": create_proxy(self._pointer_move),
            "touchmove": create_proxy(self._touch_move),
        }
        self._may_prevent = options(passive=False)

    def listen(self) -> None:
        app, document, window = self.app, js.document, js.window
        listen(document, "click", self._click)
        listen(document, "pointerdown", self._pointer_down)
        listen(document, "pointerup", self._pointer_up)
        listen(document, "pointercancel", self._cancel)
        listen(document, "keydown", self._key)
        listen(document, "input", self._input)
        listen(document, "visibilitychange", self._visibility)
        listen(window, "orientationchange", self._cancel)
        listen(window, "resize", self._interrupt)
        listen(window, "blur", self._interrupt)
        listen(window, "popstate", self._popped)
        listen(window, "storage", self._stored)
        listen(window, "carnival-change", lambda _: app.refresh())
        if hasattr(getattr(js, "speechSynthesis", None), "addEventListener"):
            listen(js.speechSynthesis, "voiceschanged", lambda _: app.refresh())
        js.carnival.aim = create_proxy(lambda *lift: app.aimed(Lift(*lift)))
        js.carnival.drop = create_proxy(lambda *drop: app.send(Dropped(*drop)))
        js.carnival.tap = create_proxy(self._tap)
        js.setInterval(create_proxy(app.check_date), DATE_CHECK)

    def _raise_guard(self) -> None:
        self._stray = True  # a finger that is down came for what was there before
        self.guard.rise(js.Event.new("now").timeStamp)
        self._show_guard()

    def _show_guard(self) -> None:
        _rename("data-forward", "data-waiting")
        js.clearTimeout(self._guard_timer)
        self._guard_timer = js.setTimeout(self._guard_over, CALM)

    def _lower_guard(self) -> None:
        _rename("data-waiting", "data-forward")

    def _strays(self, event: Any) -> bool:
        if stray := bool(event.isTrusted) and self.guard.stops(event.timeStamp):
            self._show_guard()
        return stray

    def _click(self, event: Any) -> None:
        # A click from a keyboard or a screen reader has no pointer before it, and a detail of 0.
        allowed = self.fingers.tap_allowed or not event.detail
        self.fingers.tap_allowed = True
        if not event.detail:
            self.page.keyboard, self._on_backdrop = True, False
        stray = self._stray if event.detail else self._strays(event)
        if not allowed or (stray and event.isTrusted):
            return
        self.page.hold_awake()  # a lock that was refused may be granted to a tap
        if control := _closest(event, "[data-act]"):
            name = control.getAttribute("data-act")
            if self._counts(event, control, name):
                self._send(name)
        elif self._on_backdrop and self._counts(event, event.target, ""):
            self.app.send(Close())

    def _counts(self, event: Any, control: Any, name: str) -> bool:
        if not event.isTrusted:
            return True  # a script has no finger to bounce
        repeats = control.hasAttribute("data-repeat")
        if not event.detail:
            return self.bounces.press(event.timeStamp, "Enter", repeats)
        point = (event.clientX, event.clientY)
        box = control.getBoundingClientRect()
        edges = (box.left, box.top, box.right, box.bottom) if name else point * 2
        touch = Touch(event.timeStamp, point, edges, repeats)
        if not self.bounces.tap(touch, lambda: self._before.action_named(name) is not None):
            return False
        self._before = self.app.frame
        return True

    def _tap(self, act: str) -> None:
        """One that the browser makes no click of, as while another finger is down."""
        if not self._stray:
            self._send(act)

    def _send(self, act: str) -> None:
        self.page.typing = False
        self.app.tapped(act)

    def _pointer_down(self, event: Any) -> None:
        self.page.keyboard, self._stray = False, self._strays(event)
        # A selection dragged out of a dialog also ends in a click on the backdrop.
        self._on_backdrop = event.target.matches(".backdrop")
        point = (event.clientX, event.clientY)
        draggable = not event.button and _closest(event, "[data-drag]")
        self.fingers.down(
            event.pointerId, event.isPrimary, point, _spot_at(*point) if draggable else ""
        )
        if self.fingers.tracking:
            for kind, handler in self._while_dragging.items():
                js.document.addEventListener(kind, handler, self._may_prevent)

    def _pointer_move(self, event: Any) -> None:
        if self.fingers.tracking:
            self.fingers.move(event.pointerId, (event.clientX, event.clientY))
        else:
            for kind, handler in self._while_dragging.items():
                js.document.removeEventListener(kind, handler)

    def _touch_move(self, event: Any) -> None:
        # Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
        # It decides at the first move, which is also where a row that scrolls must be let go.
        if event.cancelable and (
            not self.fingers.tap_allowed or (self.fingers.wandered and not _scrolls(event.target))
        ):
            event.preventDefault()

    def _pointer_up(self, event: Any) -> None:
        self.fingers.up(event.pointerId, (event.clientX, event.clientY))

    def _cancel(self, _: Any) -> None:
        self.fingers.cancel()

    def _interrupt(self, _: Any) -> None:
        if self.fingers.tracking:
            self.fingers.cancel()

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")
        self.page.keyboard = True
        if not key or event.ctrlKey or event.metaKey or event.altKey:
            return
        key = key_name(key, event.code)
        repeats = event.target.hasAttribute("data-repeat")
        counts = self.bounces.press(event.timeStamp, key, repeats, held=event.repeat)
        if key in ("Enter", " ") and event.target.tagName not in FIELDS:
            counts = not self._strays(event) and counts
        if key not in NOT_OURS and self._used(event, key, counts):
            event.preventDefault()

    def _used(self, event: Any, key: str, counts: bool) -> bool:
        target = event.target
        if target.tagName in FIELDS and key != "Escape":
            act = key == "Enter" and not event.isComposing and target.getAttribute("data-enter")
            if act and counts:
                self._send(act)
            return bool(act)
        if key in ("Enter", " ") and target.hasAttribute("data-act"):
            if counts:
                self._send(target.getAttribute("data-act"))
            return True
        if key in ARROWS and (grid := target.closest("[data-grid]")):
            every = grid.querySelectorAll("[tabindex]:not([disabled])")
            cells = [cell for cell in every if js.getComputedStyle(cell).visibility == "visible"]
            place = neighbour([_centre(cell) for cell in cells], _centre(target), key)
            if place is not None:
                cells[place].focus()
            return True
        return counts and self.app.pressed(key)

    def _input(self, event: Any) -> None:
        if name := event.target.getAttribute("data-field"):
            self.page.typing = True
            self.app.edited(name, event.target.value)

    def _visibility(self, event: Any) -> None:
        self.page.hold_awake()
        if js.document.hidden:
            self._interrupt(event)
            self.app.hidden()
        else:
            self.app.shown()

    def _popped(self, event: Any) -> None:
        self._interrupt(event)
        depth = self.page.history.popped()
        if depth is not None:
            self.app.travelled(depth)
        elif self.page.history.strayed():
            self.app.followed(self.page.link())

    def _stored(self, event: Any) -> None:
        if not isinstance(event.key, str) or event.key.startswith(PREFIX):
            self.app.refresh()
