"""Scores a worksheet: each line from its count, from its points, or from the copied board."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from carnival.core.result import Result, SeatResult
from carnival.games.grand.cities import lines_of
from carnival.games.grand.formats.positions import MOST_TRICKS
from carnival.games.grand.lines.line import Line, Pieces, Working
from carnival.games.grand.lines.patterns import counted
from carnival.games.grand.lines.pieces import FINALES, TICKETS, TRICKS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import solo
from carnival.games.grand.scoring.scorer import Entry, SeatSheet, Sheet, winners
from carnival.games.grand.scoring.titles import title_for
from carnival.games.grand.ui.pad.worksheet import Figure, Worksheet
from carnival.games.grand.ui.sheet.score_sheet import sheet_for
from carnival.text import msg

MOST = 999
# Asked for only when there is a tie that no other line's count can break.
TIE_BREAK = counted(TICKETS, msg("It's a tie! Whoever has more tickets wins."), lambda _: 0)
TIE_BREAK = TIE_BREAK._replace(id="tie-break", label=msg("Tie-break"))


class Box(NamedTuple):
    """One player's place in a line."""

    points: int | None = None  # None while it is empty
    pieces: int | None = None  # where they were counted
    typed: bool = False


class Row(NamedTuple):
    line: Line
    boxes: tuple[Box, ...]


class Tally(NamedTuple):
    rows: tuple[Row, ...]
    sheet: Sheet

    @property
    def empty(self) -> int:
        return sum(box.points is None for row in self.rows for box in row.boxes)

    @property
    def result(self) -> Result:
        players = (
            SeatResult(s.name, s.total, {e.line.id: e.points for e in s.entries}, s.solo)
            for s in self.sheet.seats
        )
        return Result(tuple(players), self.sheet.winners)


def counting(line: Line) -> tuple[Pieces, Callable[[int], int]] | None:
    """What to count, and what so many are worth, if that settles the line."""
    return line.by_count or line.by_compared_count


def takes_points(line: Line, table: Position) -> bool:
    """Not where the count decides something more: a majority, a tie or a solo score."""
    judged = line.id == FINALES.id and table.finale_level
    return not (line.by_compared_count or line is TIE_BREAK or judged)


def bounds(line: Line, table: Position, points: bool) -> range:
    """The numbers that can be entered, which may be none."""
    if points:
        return range(-MOST, MOST + 1) if takes_points(line, table) else range(0)
    if not (count := counting(line)):
        return range(0)
    most = {TRICKS.id: MOST_TRICKS, FINALES.id: solo.finales_dealt(table.finale_level) or MOST}
    return range(most.get(count[0].id, MOST) + 1)


def fits(figure: Figure, table: Position) -> bool:
    lines = (line for line in (*lines_of(table), TIE_BREAK) if line.id == figure.line)
    return any(figure.value in bounds(line, table, figure.points) for line in lines)


def _row(line: Line, written: Worksheet, boards: Sheet) -> Row:
    count, players, table = counting(line), written.players, boards.position
    # A majority that has to be read off the boards needs all of them.
    comparable = not line.contests or all(player.reads(line.id) for player in players)
    boxes = []
    for player, seat in zip(players, boards.seats, strict=True):
        figure, box = player.figure(line.id), Box()
        if figure:
            box = Box(figure.value, None, True) if figure.points else Box(None, figure.value, True)
        elif player.reads(line.id) and count:
            box = Box(None, count[0].amount(Scene(seat.ground, table.modules, table.pack)))
        elif player.reads(line.id) and comparable:
            box = Box(next(entry.points for entry in seat.entries if entry.line.id == line.id))
        boxes.append(box)
    if count:
        worths = zip(boxes, line.from_counts([box.pieces for box in boxes]), strict=True)
        boxes = [box if worth is None else box._replace(points=worth) for box, worth in worths]
    return Row(line, tuple(boxes))


def _seat(seat: SeatSheet, table: Position, boxes: list[tuple[Line, Box]]) -> SeatSheet:
    points = {line.id: box.points or 0 for line, box in boxes}
    verdict = solo.verdict(table, points)
    return seat._replace(
        total=sum(points.values()),
        entries=tuple(Entry(line, points[line.id], Working("")) for line, _ in boxes),
        progress=tuple(solo.progress(table, points)),
        solo=verdict,
        title=verdict and title_for(verdict.score, table.difficulty, table.finale_level),
    )


@lru_cache(maxsize=8)
def tally_of(written: Worksheet) -> Tally:
    table = written.named
    boards = sheet_for(table)
    rows = [_row(line, written, boards) for line in lines_of(table)]
    seats = tuple(
        _seat(seat, table, [(row.line, row.boxes[n]) for row in rows])
        for n, seat in enumerate(boards.seats)
    )
    totals = [seat.total for seat in seats]
    won = winners(totals)
    if len(won) > 1 and all(box.points is not None for row in rows for box in row.boxes):
        tickets, asked = _tickets(rows, written, boards, won)
        rows += [tickets] * asked
        won = winners(totals, [box.pieces for box in tickets.boxes])
    return Tally(tuple(rows), boards._replace(seats=seats, majorities=(), winners=won))


def _tickets(
    rows: list[Row], written: Worksheet, boards: Sheet, tied: tuple[int, ...]
) -> tuple[Row, bool]:
    """The row that counts the tied players' tickets, and whether it is one more to fill."""
    for row in rows:
        count = counting(row.line)
        if count and count[0] is TICKETS and all(row.boxes[n].pieces is not None for n in tied):
            return row, False
    boxes = _row(TIE_BREAK, written, boards).boxes
    return Row(TIE_BREAK, tuple(b if n in tied else Box(0) for n, b in enumerate(boxes))), True


def scored(written: Worksheet) -> Sheet:
    """With no figure entered, the boards alone count, even one that is all walkway."""
    return tally_of(written).sheet if written.by_hand else sheet_for(written.named)
