"""The sheet itself: a row for each line and a column for each player."""

from collections.abc import Iterator

from carnival.core.names import shown_name
from carnival.core.setup import COLOURS
from carnival.games.grand.scoring.scorer import Sheet
from carnival.games.grand.ui.pad.tally import TIE_BREAK, Box, Row, Tally, counting
from carnival.games.grand.ui.sheet.lines import symbol_of
from carnival.text import Text, joined, msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import classes, control, drawing, emblem, icon
from carnival.web.values import Action


class Cell(Action):
    line: str
    seat: int


def grid(tally: Tally, cursor: Cell | None = None, *, final: bool = False) -> Html:
    """A `final` one has no buttons, and shows who won."""
    sheet = tally.sheet
    heads = (
        h.th(emblem(colour), h.bdi(shown_name(seat.name)), scope="col")
        for seat, colour in zip(sheet.seats, COLOURS, strict=False)
    )
    won = sheet.winners if final and len(sheet.seats) > 1 else ()
    totals = (
        h.td[n in won and "won"](n in won and icon("trophy"), h.b(seat.total))
        for n, seat in enumerate(sheet.seats)
    )
    return h.table["tally", final and "settled"](
        h.thead(h.tr(h.th(h.span["unseen"](msg("Line")), scope="col"), heads)),
        (_line(row, sheet, cursor, final) for row in tally.rows),
        h.tfoot(h.tr(h.th(msg("Total"), scope="row"), totals)),
        style=f"--seats:{len(sheet.seats)}",
    )


def _line(row: Row, sheet: Sheet, cursor: Cell | None, final: bool) -> Html:
    line = row.line
    here = cursor is not None and cursor.line == line.id
    symbol = symbol_of("tickets" if line is TIE_BREAK else line.id)
    label = h.th(h.div(drawing(symbol), h.span(line.label, _goal(row, sheet))), scope="row")
    words = here and joined((line.rule, line.figures and line.ruling(sheet.position.pack)))
    rule = here and h.tr["tally-rule"](h.td(words, colspan=len(sheet.seats) + 1))
    boxes = h.tr(label, map(h.td, _boxes(row, sheet, cursor, final)))
    return h.tbody[here and "here"](boxes, rule, id=f"tally-{line.id}", data_reveal=here)


def _goal(row: Row, sheet: Sheet) -> Child:
    """A solo card's row that adds two lines stands beside the second."""
    for goal in sheet.seats[0].progress:
        if goal.lines[-1] == row.line.id:
            text = msg("goal {needed}", needed=goal.needed)
            if len(goal.lines) > 1:
                text = msg("{points} of {needed}", points=goal.points, needed=goal.needed)
            met = goal.met and row.boxes[0].points is not None
            return h.small["tally-goal", met and "met"](met and icon("check"), text)
    return None


def _boxes(row: Row, sheet: Sheet, cursor: Cell | None, final: bool) -> Iterator[Html]:
    for seat, box in enumerate(row.boxes):
        cell, tie = Cell(row.line.id, seat), row.line is TIE_BREAK
        worth = not tie and h.b(box.points, aria_hidden=True)
        count = box.pieces is not None and h.small(box.pieces, aria_hidden=True)
        name = shown_name(sheet.seats[seat].name)
        said = joined((joined((name, row.line.label), ", "), _said(row, box)), ": ")
        body = h.span["unseen"](said), worth, count
        kind = classes("tally-box", box.points is not None and not box.typed and "from-board")
        if final or (tie and box.points is not None and box.pieces is None):
            yield h.div[kind](body)
        else:
            yield control(body, cell, kind, aria_pressed=cell == cursor)


def _said(row: Row, box: Box) -> Text:
    if box.points is None:
        return msg("empty")
    count = counting(row.line)
    pieces = count and box.pieces is not None and count[0].counted(box.pieces)
    return joined((pieces, plural("{count} point", "{count} points", box.points)), ", ")
