"""A row of pictures, each with how far every seat has got. A seat's mark lies where it sits."""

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


MET = Mark("", 1, msg("Done!"), "met")
MISSED = Mark("", 0, msg("Too late"), "missed")


class Tile(NamedTuple):
    symbol: str  # nothing for a set, whose picture is its size
    name: Text
    marks: tuple[Mark, ...]  # by seat
    note: str = ""  # the points to be won
    urgent: bool = False
    size: int = 0  # of the attractions that it is about


def _idle(mark: Mark) -> bool:
    return not (mark.share or mark.look) and mark.figure[:1] in ("", "0")


@per_language(512)
def _mark(mark: Mark, index: int, colour: str) -> Html:
    """A few pieces are counted in the seat's own emblems, which read from any side of the table."""
    emblem = drawing(f"seat-{colour}")
    inside: Child
    if 0 < mark.target <= _MOST_PIPS:
        kind = "pips"
        inside = [emblem if n < int(mark.figure) else h.i() for n in range(mark.target)]
    elif mark.target:
        kind, inside = "counted towards", h.b(mark.figure, h.small("/", mark.target))
    else:
        kind = "counted" if mark.figure or mark.symbol or mark.look else ""
        inside = emblem, h.b(drawing(mark.symbol) if mark.symbol else mark.figure)
    look = f"gc-mark at-{index} seat-{colour}", kind, mark.look, _idle(mark) and "idle"
    return h.span[look](inside, style=f"--share:{mark.share:.2f};--of:{mark.target}")


@per_language(256)
def _tile(key: str, tile: Tile, seats: tuple[Seat, ...]) -> Html:
    marks = [_mark(mark, n, seats[n].colour) for n, mark in enumerate(tile.marks)]
    said = [
        joined((shown_name(seat.name), mark.words)) if len(seats) > 1 else mark.words
        for seat, mark in zip(seats, tile.marks, strict=True)
    ]
    over = all(mark in (MET, MISSED) for mark in tile.marks) and MET not in tile.marks
    picture = h.span["gc-picture", tile.size and f"size-{tile.size}"](
        tile.symbol and drawing(tile.symbol),
        tile.size > 0 and h.i(tile.size),
        tile.note and h.small(tile.note),
    )
    untouched = all(map(_idle, tile.marks))
    caption = untouched and not tile.size and h.span["gc-caption"](tile.name)
    drawn = h.span["gc-tile", tile.urgent and "urgent", over and "over"](
        picture,
        h.span["gc-seats", untouched and "untouched"](caption, marks),
        role="img",
        aria_label=msg("{label}: {details}", label=tile.name, details=joined(said, ", ")),
    )
    return part(key, drawn, aside=True)


@per_language(16)
def tiles_button(
    name: str,
    label: Text,
    act: Action,
    tiles: tuple[Tile, ...],
    seats: tuple[Seat, ...],
    shown: int,
) -> Html:
    """One control, which opens their words. A phone shows only the marks of the seat `shown`."""
    if not tiles:
        return NOTHING
    drawn = [_tile(f"{name}-{n}", tile, seats) for n, tile in enumerate(tiles)]
    body = h.span["unseen"](label), drawn
    kind = f"gc-tiles gc-{name} showing-{shown}"
    return shell(control(body, act, kind, id=name, style=f"--count:{len(tiles)}"))
