"""A goal as a picture, with how far each seat has got. Where room is short, a row of them."""

from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.text import Text, joined, msg, per_language
from carnival.web.html import NOTHING, Child, Html, h
from carnival.web.html.parts import part, shell
from carnival.web.html.widgets import control, drawing
from carnival.web.values import Action

_MOST_PIPS = 5


class Mark(NamedTuple):
    figure: str  # a count of pieces, or points with their sign
    share: float
    words: Text
    look: str = ""
    symbol: str = ""  # in place of the figure, for what still stands in the way
    target: int = 0

    @property
    def idle(self) -> bool:
        return not (self.share or self.look) and self.figure[:1] in ("", "0")


MET = Mark("", 1, msg("Done!"), "met")
MISSED = Mark("", 0, msg("Too late"), "missed")


class Tile(NamedTuple):
    topic: str  # a line's id, or a card's symbol
    symbol: str  # nothing for a set, whose picture is its size
    name: Text
    marks: tuple[Mark, ...]  # by seat
    note: str = ""  # the points to be won
    urgent: bool = False
    size: int = 0  # of the attractions that it is about
    raced: bool = False  # whether one seat's gain is another's loss

    @property
    def over(self) -> bool:
        return all(mark == MISSED for mark in self.marks)

    def said(self, seats: tuple[Seat, ...]) -> Text:
        each = [
            joined((shown_name(seat.name), mark.words)) if len(seats) > 1 else mark.words
            for seat, mark in zip(seats, self.marks, strict=True)
        ]
        return msg("{label}: {details}", label=self.name, details=joined(each, ", "))


def size_chip(size: int) -> Html:
    """In the colour of that size's attractions."""
    return h.i[f"gc-size size-{size}"](size)


def picture(tile: Tile) -> Html:
    return h.span["gc-picture"](
        tile.symbol and drawing(tile.symbol),
        tile.size > 0 and size_chip(tile.size),
        tile.note and h.small(tile.note),
    )


@per_language(512)
def marked(mark: Mark, colour: str, pips: bool = False) -> Html:
    emblem = drawing(f"seat-{colour}")
    inside: Child
    if pips and 0 < mark.target <= _MOST_PIPS:
        kind = "pips"
        inside = [emblem if n < int(mark.figure) else h.i() for n in range(mark.target)]
    else:
        kind = "counted" if mark.figure or mark.symbol or mark.look else ""
        out_of = pips and mark.target > 0 and h.small("/", mark.target)
        inside = emblem, h.b(drawing(mark.symbol) if mark.symbol else mark.figure, out_of)
    look = f"gc-mark seat-{colour}", kind, mark.look, mark.idle and "idle"
    return h.span[look](inside, style=f"--share:{mark.share:.2f};--of:{mark.target}")


@per_language(256)
def _tile(key: str, tile: Tile, seats: tuple[Seat, ...], shown: int) -> Html:
    drawn = h.span["gc-tile", tile.urgent and "urgent", tile.over and "over"](
        picture(tile),
        marked(tile.marks[shown], seats[shown].colour, pips=True),
        role="img",
        aria_label=tile.said(seats),
    )
    return part(key, drawn, aside=True)


@per_language(16)
def row(
    name: str,
    label: Text,
    act: Action,
    tiles: tuple[Tile, ...],
    seats: tuple[Seat, ...],
    shown: int,
) -> Html:
    """One control, which opens their words, with the marks of the seat `shown`."""
    if not tiles:
        return NOTHING
    drawn = [_tile(f"{name}-{n}", tile, seats, shown) for n, tile in enumerate(tiles)]
    body = h.span["unseen"](label), drawn
    return shell(control(body, act, f"gc-tiles gc-{name}", id=name, style=f"--count:{len(tiles)}"))
