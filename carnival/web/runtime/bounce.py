"""Tells a meant tap from a bounce, a held key or a stray. Times are in milliseconds."""

import re
from collections.abc import Callable
from typing import NamedTuple

from carnival.web.html.frame import Frame
from carnival.web.runtime.gestures import ARROWS, Point

WINDOW = 300  # nobody has seen a new screen and aimed at it sooner than this
NEAR = 24  # pixels by which a bouncing finger may miss its first touch
CALM = 800  # without a tap, before a screen that came by itself takes one
_CONFIRMING = ("Enter", " ", "Escape")
_SCENE = re.compile(r' data-scene="([^"]*)"( data-guarded)?')


class Scene(NamedTuple):
    """What is on show, as far as a finger that is already on its way is concerned.

    A view that changes wholly within one step names its scenes with `data-scene`. `data-guarded`,
    right after it, is for one that must not be tapped by mistake even when a tap has led to it.
    """

    place: tuple[int, str, str] = (-1, "", "")
    guarded: bool = False
    dialog: str | None = None

    def surprises(self, before: "Scene", asked: bool) -> bool:
        return self.guarded and self.place != before.place if asked else self != before


def scene_of(frame: Frame) -> Scene:
    body, dialog = _SCENE.search(frame.body.markup), _SCENE.search(frame.dialog.markup)
    place = frame.serial, frame.step, body[1] if body else ""
    over = (dialog[1] if dialog else "") if frame.dialog else None
    return Scene(place, bool(body and body[2]), over)


class Guard:
    """After a screen has come by itself, taps are for the one before until they pause."""

    def __init__(self) -> None:
        self.until = float("-inf")

    def rise(self, time: float) -> None:
        self.until = max(self.until, time + CALM)

    def stops(self, time: float) -> bool:
        """Whether a touch that began then is a stray."""
        if stray := time < self.until:
            self.rise(time)
        return stray


class Touch(NamedTuple):
    time: float
    point: Point
    box: tuple[float, ...]  # the control's left, top, right and bottom
    repeats: bool  # whether the control is meant to be tapped quickly


class Bounces:
    def __init__(self) -> None:
        self._touch: Touch | None = None
        self._key = (0.0, "", False)

    def tap(self, touch: Touch, was_there: Callable[[], bool]) -> bool:
        """Whether it counts. `was_there` tells if its control was on show at the last tap."""
        last = self._touch
        if last and 0 <= touch.time - last.time < WINDOW and not (last.repeats and touch.repeats):
            (x, y), (left, top, right, bottom) = touch.point, last.box
            near = abs(complex(x, y) - complex(*last.point)) < NEAR
            if (left < x < right and top < y < bottom) or (near and not was_there()):
                return False
        self._touch = touch
        return True

    def press(self, time: float, key: str, repeats: bool, *, held: bool = False) -> bool:
        """Whether it counts. Focus moves on to the next choice, so Enter twice would take both."""
        if held:
            return key in ARROWS
        then, last, repeated = self._key
        if key == last and key in _CONFIRMING and time - then < WINDOW:
            return repeats and repeated
        self._key = time, key, repeats
        return True


def key_name(key: str, code: str) -> str:
    """A letter in lower case; under a layout without Latin letters or digits, the key's place."""
    if len(key) > 1 or (key.isascii() and key.isalnum()):
        return key.lower() if len(key) == 1 else key
    placed = code.startswith("Digit") or (code.startswith("Key") and not key.isascii())
    return code[-1].lower() if placed else key
