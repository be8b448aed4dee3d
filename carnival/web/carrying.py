"""What a screen tells static/js/carry.js, which keeps a piece under a finger and knows no rule.

Lengths are a board's own units. A screen is asked once for each board that a piece passes over,
and hears nothing more until the finger lifts.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from carnival.web.actions import Event
from carnival.web.html import NOTHING, Html


class Lift(NamedTuple):
    thing: str  # a `data-carry`, or the `data-spot` of a board
    seat: int  # the `data-board` that it is over
    turns: int  # how far the piece as it was lifted is turned from that board, clockwise


class Landing(NamedTuple):
    name: str  # nothing for where the piece came from
    x: float
    y: float
    outline: str
    look: int = 0  # a place in `Aim.looks`
    lag: int = 0  # added to its distance from the finger


class Aim(NamedTuple):
    looks: Sequence[Html]  # the piece, in each way that it may lie
    landings: Sequence[Landing]
    reach: int
    marks: Html = NOTHING  # drawn on the board meanwhile

    def to_json(self) -> str:
        looks = [look.markup for look in self.looks]
        return json.dumps([looks, self.landings, self.reach, self.marks.markup])


class Dropped(Event):
    thing: str
    seat: int
    landing: str  # nothing if none was in reach
