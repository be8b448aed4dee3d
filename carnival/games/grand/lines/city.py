"""What a city is made of."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.games.grand.lines.line import Line
from carnival.games.grand.model.editions import Edition
from carnival.text import Message, Text


class Threshold(NamedTuple):
    """A row of a solo card: these lines together must reach the difficulty's points."""

    lines: tuple[str, ...]
    points: tuple[int, ...]  # in the order of `position.DIFFICULTIES`
    house: Text = ""


class Poster(NamedTuple):
    """The lettering under the drawing `poster-<id>` of static/art."""

    name: Text
    state: Message
    tagline: Message


class Place(NamedTuple):
    """On the campaign's map, 800 wide and 690 high. Pins must not touch on a phone."""

    x: int
    y: int
    bow: int = 0  # how far the road here bows to its right, to keep clear of other cities


class City(NamedTuple):
    id: str
    name: Text
    theme: Message
    poster: Poster
    place: Place | None  # None keeps it out of the campaign
    modules: tuple[str, ...]  # on by default
    required: tuple[str, ...]
    lines: tuple[Line, ...]
    reads: tuple[str, ...]  # which of guests, barkers, entry, peanuts and tricks its lines count
    thresholds: tuple[Threshold, ...] = ()
    rules: tuple[tuple[str, Message], ...] = ()  # (origin, text) of what it changes in play
    components: tuple[str, ...] = ()  # the sections of a pack that its lines read
    solo: bool = True  # whether one player may sit down alone
    races: bool = False
    gifts: bool = False
    ticket_squares: bool = False  # whether it matters which square of an attraction has a ticket
    sightlines: bool = False  # whether a line other than the mallets looks along walkways
    revised: "Callable[[City, Edition], City] | None" = None  # by an edition's rulings

    def with_line(self, line: Line) -> "City":
        """With this line in place of the one of its id, or else added."""
        return self._replace(lines=tuple({x.id: x for x in (*self.lines, line)}.values()))


def row(lines: str, *points: int, house: Text = "") -> Threshold:
    return Threshold(tuple(lines.split(" + ")), points, house)
