"""A score sheet's lines, solo verdict and majorities."""

from collections.abc import Sequence

from carnival.games.grand.lines.line import HOUSE, REPORTED
from carnival.games.grand.scoring import remarks
from carnival.games.grand.scoring.scorer import TALL_TALE, Entry, Majority, SeatSheet, Sheet
from carnival.games.grand.scoring.solo import Progress
from carnival.text import Text, joined, msg, number, plus
from carnival.web.html import NOTHING, Html, fragment, h
from carnival.web.html.widgets import control, drawing, emblem, icon
from carnival.web.values import Action

_SYMBOLS = {
    "bigtop": "bigtop",
    "bigtop-bonus": "bigtop",
    "tickets": "ticket",
    "ticket-bonus": "ticket",
    "busy": "ticket",
    "golden-tickets": "golden-ticket",
    "barkers": "barker",
    "guests": "guest",
    "clowns": "clown",
    "peanuts": "peanut",
    "mallets": "mallet",
    "tricks": "trick",
    "finale": "finale",
}
_COUNT_STEPS = 12  # as in sheet.css
_ORIGINS = {HOUSE: msg("House rule"), REPORTED: msg("Reported rule")}


class SheetLine(Action):
    line: str


def symbol_of(line_id: str) -> str:
    return _SYMBOLS.get(line_id, "attraction")


def counter(points: int) -> Html:
    """A number that counts up from nought within a `.counting` element."""
    strip = "\n".join(number(round(points * step / _COUNT_STEPS)) for step in range(_COUNT_STEPS))
    return h.span["counter"](h.span(points), h.span(aria_hidden=True, data_strip=strip))


def lines(sheet: Sheet, seat_index: int, chosen: str) -> Html:
    seat = sheet.seats[seat_index]
    rows = [_line(sheet, seat, entry, entry.line.id == chosen) for entry in seat.entries]
    if seat.tale:
        body = drawing("trick"), h.span["sheet-what"](remarks.tale(seat.tale))
        told = chosen == TALL_TALE
        rows.append(h.li(control(body, SheetLine(TALL_TALE), "sheet-line", aria_pressed=told)))
    advice = h.small(msg("Tap a line to see what earns it."))
    total = h.p["sheet-total"](advice, h.span(msg("Total")), " ", h.b(counter(seat.total)))
    return fragment(h.ul["sheet-lines plain"](rows), total)


def _line(sheet: Sheet, seat: SeatSheet, entry: Entry, chosen: bool) -> Html:
    line = entry.line
    # A row that adds two lines stands beside the second.
    row = next((row for row in seat.progress if row.lines[-1] == line.id), None)
    tone = "minus" if entry.points < 0 else "plus" if entry.points else "nought"
    body = (
        drawing(symbol_of(line.id)),
        h.span["sheet-what"](h.b(line.label), " ", h.small(entry.working.text)),
        row and _threshold(seat, row),
        " ",
        h.b["sheet-points", tone](counter(entry.points)),
    )
    button = control(body, SheetLine(line.id), "sheet-line", aria_expanded=chosen)
    return h.li(button, chosen and _rule(sheet, seat, entry, row), id=f"sheet-{line.id}")


def _rule(sheet: Sheet, seat: SeatSheet, entry: Entry, row: Progress | None) -> Html:
    line = entry.line
    texts: list[tuple[str, Text]] = [
        (line.origin, line.rule),
        (HOUSE, line.ruling(sheet.position.pack)),
    ]
    if row:
        need = msg("Alone, {line} must reach {points}, or the solo score drops by 1.")
        texts += [("", need.filled(line=remarks.row_label(seat, row), points=row.needed))]
        texts += [(HOUSE, row.house)]
    return h.div["sheet-rule"](
        h.p(origin in _ORIGINS and (h.span["tag"](_ORIGINS[origin]), " "), text)
        for origin, text in texts
        if text
    )


def _threshold(seat: SeatSheet, row: Progress) -> Html:
    """A bar that fills as the row nears its threshold, also where both are below nought."""
    span = row.needed if row.needed > 0 else 20
    share = 100 if row.met else max(0, 100 - 100 * (row.needed - row.points) // span)
    figures, shared = msg("goal {needed}", needed=row.needed), None
    if len(row.lines) > 1:
        first = next(entry.line for entry in seat.entries if entry.line.id == row.lines[0])
        figures = msg("{points} of {needed}", points=row.points, needed=row.needed)
        shared = h.small(msg("with {line}", line=first.label), " ")
    said = h.span["unseen"](", ", msg("solo row met") if row.met else msg("solo row not met"), ", ")
    return h.span["sheet-goal", row.met and "met"](
        shared, h.span(row.met and icon("check"), said, figures), style=f"--share:{share}%"
    )


def verdict(sheet: Sheet, live: bool) -> Html:
    if not (title := sheet.seats[0].title):
        return NOTHING
    words = msg("So far: {title}", title=title.words) if live else title.words
    return h.div["sheet-verdict", live and "live"](
        h.p["display"](words), h.p(remarks.solo_sum(sheet))
    )


def majorities(sheet: Sheet, colours: Sequence[str], live: bool) -> Html:
    if not sheet.majorities:
        return NOTHING
    heads = (
        h.th(emblem(colour), h.span["unseen"](seat.name), scope="col")
        for seat, colour in zip(sheet.seats, colours, strict=False)
    )
    corner = h.th(msg("Majorities so far") if live else msg("Majorities"), scope="col")
    return h.table["ledger sheet-majorities"](
        h.thead(h.tr(corner, heads)), h.tbody(map(_majority, sheet.majorities))
    )


def _majority(majority: Majority) -> Html:
    prize = h.span["tag"](plus(majority.prize) if majority.prize else msg("most"))
    cells = (
        h.td(prize, " ", h.b(amount)) if seat in majority.leaders else h.td(amount)
        for seat, amount in enumerate(majority.amounts)
    )
    return h.tr(h.th(majority.label, scope="row"), cells)


def printed_lines(sheet: Sheet, seat_index: int) -> Html:
    seat = sheet.seats[seat_index]
    rows = (
        h.tr(h.th(h.b(entry.line.label), " ", entry.working.text, scope="row"), h.td(entry.points))
        for entry in seat.entries
    )
    missed = (
        msg("Missed: {line}, which needs {points}.").filled(
            line=remarks.row_label(seat, row), points=row.needed
        )
        for row in seat.progress
        if not row.met
    )
    total = h.tfoot(h.tr(h.th(msg("Total"), scope="row"), h.td(seat.total)))
    notes = joined([seat.tale and remarks.tale(seat.tale), *missed, remarks.solo_sum(sheet)])
    return fragment(h.table["ledger"](h.tbody(rows), total), h.p(notes))
