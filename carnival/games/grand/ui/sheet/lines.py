"""A score sheet's lines, solo verdict and majorities."""

from collections.abc import Sequence

from carnival.core.names import shown_name
from carnival.games.grand.lines.line import HOUSE, REPORTED, Line
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import remarks
from carnival.games.grand.scoring.scorer import TALL_TALE, Entry, Majority, SeatSheet, Sheet
from carnival.games.grand.scoring.solo import Progress
from carnival.games.grand.ui.board import running
from carnival.text import Text, joined, msg, plus
from carnival.web.html import NOTHING, Html, fragment, h
from carnival.web.html.widgets import classes, control, drawing, emblem, icon
from carnival.web.values import Action

_SYMBOLS = {
    "bigtop": "bigtop",
    "bigtop-bonus": "line-bigtop-race",
    "tickets": "ticket",
    "ticket-bonus": "line-ticket-race",
    "busy": "ticket",
    "golden-tickets": "golden-ticket",
    "barkers": "barker",
    "guests": "guest",
    "clowns": "clown",
    "peanuts": "peanut",
    "mallets": "mallet",
    "tricks": "trick",
    "finale": "finale",
    "sets": "line-sets",
    "squares": "line-block",
    "missing-sizes": "line-missing",
    **dict.fromkeys(("variety", "sizes", "size-bonus"), "line-sizes"),
}
ORIGINS = {HOUSE: msg("House rule"), REPORTED: msg("From reviews")}


class SheetLine(Action):
    line: str


def symbol_of(line_id: str) -> str:
    return _SYMBOLS.get(line_id, "attraction")


def points(value: int) -> Html:
    return h.b["sheet-points", "minus" if value < 0 else not value and "nought"](value)


def lines(
    sheet: Sheet, seat_index: int, chosen: str, counted: int | None = None, *, live: bool = False
) -> Html:
    """While they are `counted` up, only so many tell their points. `live` ones tell their rules."""
    seat = sheet.seats[seat_index]
    rows = [
        _line(sheet, seat, entry, chosen, counted is None, live) for entry in seat.entries[:counted]
    ]
    rows += [_uncounted(entry.line) for entry in seat.entries[len(rows) :]]
    if seat.tale and counted is None:
        body = drawing("trick"), h.span["sheet-what"](remarks.tale(seat.tale))
        told = chosen == TALL_TALE
        rows.append(h.li(control(body, SheetLine(TALL_TALE), "sheet-line", aria_pressed=told)))
    advice = h.small(counted is None and msg("Tap a line to see what earns it."))
    total = h.b(sum(entry.points for entry in seat.entries[:counted]))
    return fragment(
        h.ul["sheet-lines plain", len(seat.entries) > 7 and "long"](rows),
        h.p["sheet-total"](advice, h.span(msg("Total")), " ", total),
    )


def _uncounted(line: Line) -> Html:
    body = drawing(symbol_of(line.id)), h.span["sheet-what"](h.b(line.label))
    return h.li(h.div["sheet-line uncounted"](body), id=f"sheet-{line.id}")


def _line(
    sheet: Sheet, seat: SeatSheet, entry: Entry, chosen: str, tappable: bool, live: bool
) -> Html:
    line, opened = entry.line, entry.line.id == chosen
    # A row that adds two lines stands beside the second.
    row = next((row for row in seat.progress if row.lines[-1] == line.id), None)
    told = line.rule if live and not opened else entry.working.text
    body = (
        drawing(symbol_of(line.id)),
        h.span["sheet-what"](h.b(line.label), " ", h.small(told)),
        row and _threshold(seat, row),
        " ",
        points(entry.points),
    )
    kind, name = classes("sheet-line", opened and "chosen"), f"sheet-{line.id}"
    if not tappable:
        return h.li(h.div[kind](body), id=name)
    button = control(body, SheetLine(line.id), kind, aria_expanded=opened)
    need = msg("Alone, your goal for {line} is {points}. Each goal missed costs one rank.")
    goal = row and [
        ("", need.filled(line=remarks.row_label(seat, row), points=row.needed)),
        (HOUSE, row.house),
    ]
    return h.li[opened and "opened"](button, opened and rule(sheet, line, goal or ()), id=name)


def rule(sheet: Sheet, line: Line, more: Sequence[tuple[str, Text]] = ()) -> Html:
    """What the line scores, with whatever of that is not printed marked as such."""
    return tagged([(line.origin, line.rule), (HOUSE, line.ruling(sheet.position.pack)), *more])


def tagged(texts: Sequence[tuple[str, Text]]) -> Html:
    """Each text after its origin, unless that is the rulebook."""
    return h.div["sheet-rule"](
        h.p(origin in ORIGINS and (h.span["tag"](ORIGINS[origin]), " "), text)
        for origin, text in texts
        if text
    )


def _threshold(seat: SeatSheet, row: Progress) -> Html:
    """A bar that fills as the row nears its threshold, also where both are below nought."""
    span = row.needed if row.needed > 0 else 20
    share = 100 if row.met else max(0, 100 - 100 * (row.needed - row.points) // span)
    figures, shared = msg("Goal {needed}", needed=row.needed), None
    if len(row.lines) > 1:
        first = next(entry.line for entry in seat.entries if entry.line.id == row.lines[0])
        figures = msg("{points} of {needed}", points=row.points, needed=row.needed)
        shared = h.small(msg("with {line}", line=first.label), " ")
    said = h.span["unseen"](", ", figures if row.met else msg("Goal not met"), ", ")
    if row.met:  # the table told it in pieces, so its points would only puzzle
        figures = msg("Goal met")
    return h.span["sheet-goal", row.met and "met"](
        shared, h.span(row.met and icon("check"), said, figures), style=f"--share:{share}%"
    )


def verdict(sheet: Sheet, live: bool = False, *, titled: bool = True, typed: bool = False) -> Html:
    """A lone player's stars and nearest miss. A `typed` sheet has no board to count that on."""
    seat = sheet.seats[0]
    if not seat.title:
        return NOTHING
    met = sorted((row.met for row in seat.progress), reverse=True)
    stars = h.span["sheet-stars"](h.i[won and "met"](icon("star")) for won in met)
    count = msg("{met} of {goals} goals met so far") if live else msg("{met} of {goals} goals met")
    return h.div["sheet-verdict"](
        titled and not live and h.p["display"](seat.title.words),
        h.p["sheet-met"](stars, h.b(count.filled(met=sum(met), goals=len(met)))),
        not live and (not typed and h.p(_nearest(sheet.position)), h.p(_extremes(seat))),
        not live and sheet.position.finale_level and h.p(remarks.solo_sum(sheet)),
    )


def _extremes(seat: SeatSheet) -> Text:
    """The two lines that say most about the total, which a phone would have to scroll to."""
    worst, *_, best = sorted(seat.entries, key=lambda entry: entry.points)
    won = msg("Most won: {line}, {points}.", line=best.line.label, points=plus(best.points))
    lost = msg("Most lost: {line}, {points}.", line=worst.line.label, points=worst.points)
    return joined([best.points > 0 and won, worst.points < 0 and lost])


def _nearest(position: Position) -> Text:
    """In the words that the table gave its star."""
    missed = [star for star in running.stars(position) if not star.met]
    if not missed:
        return msg("What a show!")
    star = min(missed, key=lambda star: (not star.counts, star.need - star.have))
    nearest = msg("Nearest missed goal: {goal}.", goal=star.words)
    return joined([len(missed) == 1 and msg("So close!"), nearest])


def majorities(sheet: Sheet, colours: Sequence[str], live: bool) -> Html:
    if not sheet.majorities:
        return NOTHING
    heads = (
        h.th(emblem(colour), h.span["unseen"](shown_name(seat.name)), scope="col")
        for seat, colour in zip(sheet.seats, colours, strict=False)
    )
    corner = h.th(msg("Majorities so far") if live else msg("Majorities"), scope="col")
    return h.table["ledger sheet-majorities", len(sheet.seats) > 2 and "crowded"](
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
