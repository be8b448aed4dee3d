"""Filling the sheet in. One tap enters a number and moves on, line by line round the table."""

from collections.abc import Iterator
from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.core.setup import COLOURS
from carnival.games.grand.lines.line import Line
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.ui.pad.actions import CopyBoard, Step, Write
from carnival.games.grand.ui.pad.grid import Cell, grid
from carnival.games.grand.ui.pad.stored import SHEET
from carnival.games.grand.ui.pad.tally import Row, bounds, counting, tally_of
from carnival.games.grand.ui.pad.worksheet import Figure, Worksheet
from carnival.text import Message, Text, joined, msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, control, emblem, icon
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

KEYS = 20  # the numbers on show at once
RANGES = 4


class Enter(Action):
    value: int


class Range(Action):
    start: int


class Minus(Action):
    pass


class Points(Action):
    on: bool


class Erase(Action):
    pass


class Digit(Action):
    digit: int


class Move(Action):
    boxes: int


class Keypad(NamedTuple):
    line: str = ""  # empty once every box is filled
    seat: int = 0
    points: bool = False
    start: int = 0  # of the numbers on show
    minus: bool = False
    typing: bool = False  # a keyboard's next digit joins the number in the box

    def _row(self, written: Worksheet) -> Row | None:
        return next((row for row in tally_of(written).rows if row.line.id == self.line), None)

    def settled(self, written: Worksheet) -> "Keypad":
        """On a box that this sheet has, which is its first empty one if this one has gone."""
        row = self._row(written)
        if row and self.seat < len(row.boxes) and bounds(row.line, written.position, self.points):
            return self
        return Keypad()._onward(written)

    def update(self, action: Action, written: Worksheet, fx: Effects) -> "Keypad | None":
        if isinstance(action, Cell):
            return self.at(written, action.line, action.seat)
        if not (row := self._row(written)):
            return None
        match action:
            case Enter(value):
                after = self._written(value, written, fx)
                onward = self._onward(after)
                fx.messages.announce(onward._spoken(after))
                return onward
            case Digit(digit):
                before = abs(self._value(row) or 0) if self.typing else 0
                value = (10 * before + digit) * (-1 if self.minus else 1)
                if value in bounds(row.line, written.position, self.points):
                    self._written(value, written, fx)
                    return self._replace(typing=True, start=abs(value) // KEYS * KEYS)
                return self
            case Erase():
                player = written.players[self.seat].without(self.line)
                fx.tasks.send(Write(written.with_player(self.seat, player)))
                return self._replace(typing=False)
            case Move(boxes):
                places = [(r.line.id, seat) for r, seat in _places(written)]
                place = places.index((self.line, self.seat)) + boxes
                moved = self.at(written, *places[place]) if 0 <= place < len(places) else Keypad()
                fx.messages.announce(moved._spoken(written))
                return moved
            case Range(start):
                return self._replace(start=start)
            case Minus():
                return self._replace(minus=self.points and not self.minus, typing=False)
            case Points(on):
                return Keypad(self.line, self.seat, on, minus=on and _costs(row.line, written))
        return None

    def at(self, written: Worksheet, line: str, seat: int) -> "Keypad":
        """Along a line numbers are alike, so an empty box leaves the keys as they are."""
        keypad = self._replace(line=line, seat=seat, typing=False)
        if not (row := keypad._row(written)):
            return Keypad()
        if line != self.line:
            points = not counting(row.line)
            keypad = Keypad(line, seat, points, minus=points and _costs(row.line, written))
        box = row.boxes[seat]
        if box.points is None:
            return keypad
        value = box.points if box.pieces is None else box.pieces
        minus = value < 0 or (not value and box.pieces is None and keypad.minus)
        return Keypad(line, seat, box.pieces is None, abs(value) // KEYS * KEYS, minus)

    def _onward(self, written: Worksheet) -> "Keypad":
        places = _places(written)
        here = [(row.line.id, seat) == (self.line, self.seat) for row, seat in places]
        first = here.index(True) + 1 if True in here else 0
        for row, seat in places[first:] + places[:first]:
            if row.boxes[seat].points is None:
                return self.at(written, row.line.id, seat)
        return Keypad()

    def _written(self, value: int, written: Worksheet, fx: Effects) -> Worksheet:
        player = written.players[self.seat].with_figure(Figure(self.line, value, self.points))
        after = written.with_player(self.seat, player)
        fx.tasks.send(Write(after))
        fx.audio.sound("tap")
        return after

    def _value(self, row: Row) -> int | None:
        box = row.boxes[self.seat]
        return box.points if self.points else box.pieces

    def _question(self, row: Row, blank: Child) -> Message:
        count, value = counting(row.line), self._value(row)
        many = 5 if value is None else value
        if count and not self.points:
            return count[0].counted(many).filled(count=blank)
        text = plural("{count} point for {line}", "{count} points for {line}", many)
        return text.filled(count=blank, line=row.line.label)

    def _spoken(self, written: Worksheet) -> Text:
        if not (row := self._row(written)):
            return msg("That's everything!")
        return joined((shown_name(written.named.names[self.seat]), row.line.label), ": ")

    def keys(self, written: Worksheet) -> dict[str, Action]:
        if not self.line:
            return {}
        seats = len(written.players)
        arrows = {"ArrowRight": 1, "ArrowLeft": -1, "ArrowDown": seats, "ArrowUp": -seats}
        keys: dict[str, Action] = {"-": Minus(), "Backspace": Erase(), "Delete": Erase()}
        keys |= {str(digit): Digit(digit) for digit in range(10)}
        return keys | {"Enter": Move(1)} | {key: Move(boxes) for key, boxes in arrows.items()}

    def view(self, written: Worksheet) -> Html:
        row, onward = self._row(written), msg("See the scores")
        boxes = grid(tally_of(written), Cell(self.line, self.seat))
        sheet = h.div["tally-sheet"](boxes, row and button(onward, Step(SHEET)))
        keys: Child = (
            h.p["display"](msg("That's everything!")),
            h.p["soft"](msg("Tap any box to change it.")),
            button(onward, Step(SHEET), "primary big", icon_name="trophy", data_autofocus=True),
        )
        if row:
            keys = self._asking(row, written), self._ranges(row, written), self._keys(row, written)
        return h.div["tally-desk"](sheet, h.div["keypad", not row and "done"](keys))

    def _asking(self, row: Row, written: Worksheet) -> Html:
        table, value = written.named, self._value(row)
        blank = h.b["keypad-blank"]("?" if value is None else value)
        other = msg("Count") if self.points else msg("Points")
        switch = (icon("edit"), h.span(other)), Points(not self.points), "keypad-way"
        copy = (icon("tiles"), h.span(msg("Board"))), CopyBoard(self.seat, self.line), "keypad-way"
        return h.div["keypad-ask", f"seat-{COLOURS[self.seat]}"](
            h.p(
                h.strong(emblem(COLOURS[self.seat]), h.bdi(shown_name(table.names[self.seat]))),
                h.span(self._question(row, blank)),
            ),
            bool(bounds(row.line, table, not self.points)) and control(*switch),
            control(*copy, aria_label=msg("Copy the board, and let the pad count")),
        )

    def _ranges(self, row: Row, written: Worksheet) -> Html:
        allowed, page = bounds(row.line, written.position, self.points), KEYS * RANGES
        first = self.start // page * page

        def tabs() -> Iterator[Html]:
            if self.points:
                label = msg("Minus")
                yield control(icon("minus"), Minus(), aria_pressed=self.minus, aria_label=label)
            if first:
                yield control(icon("previous"), Range(first - KEYS), aria_label=msg("Lower"))
            for start in (n for n in range(first, first + page, KEYS) if n in allowed):
                words = msg("{number}+", number=start)
                yield control(words, Range(start), aria_pressed=start == self.start)
            if first + page in allowed:
                yield control(icon("next"), Range(first + page), aria_label=msg("Higher"))

        return h.div["keypad-ranges"](tabs(), role="group", aria_label=msg("Numbers on show"))

    def _keys(self, row: Row, written: Worksheet) -> Html:
        allowed, chosen = bounds(row.line, written.position, self.points), self._value(row)
        values = (n * (-1 if self.minus else 1) for n in range(self.start, self.start + KEYS))
        # No key repeats: the next box has taken its place, so a bounce would fill that too.
        keys = (
            control(n, Enter(n), aria_pressed=n == chosen, disabled=n not in allowed)
            for n in values
        )
        typed = row.boxes[self.seat].typed
        erase = control(icon("erase"), Erase(), aria_label=msg("Rub out"), disabled=not typed)
        return h.div["keypad-keys"](keys, erase)


def _places(written: Worksheet) -> list[tuple[Row, int]]:
    return [(row, seat) for row in tally_of(written).rows for seat in range(len(row.boxes))]


def _costs(line: Line, written: Worksheet) -> bool:
    """Whether it takes points from a bare Fairground, and so most likely from these."""
    table = written.position
    return line.points(Scene(Fairground(), table.modules, table.pack)) < 0
