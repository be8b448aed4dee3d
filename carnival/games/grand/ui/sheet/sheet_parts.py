"""The markup of a score sheet's lines, solo verdict and majorities."""

from collections.abc import Sequence

from carnival.games.grand.lines.line import HOUSE, REPORTED
from carnival.games.grand.scoring import remarks
from carnival.games.grand.scoring.scorer import TALL_TALE, Entry, Majority, SeatSheet, Sheet
from carnival.games.grand.scoring.solo import Progress
from carnival.web.html.widgets import control, drawing, emblem, escape, icon, signed

TALE = TALL_TALE  # chosen like a line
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
_ORIGINS = {HOUSE: "House rule", REPORTED: "Reported rule"}


def counter(points: int) -> str:
    """A number that counts up from nought within a `.counting` element."""
    strip = "\n".join(signed(round(points * step / _COUNT_STEPS)) for step in range(_COUNT_STEPS))
    return (
        f'<span class="counter"><span>{signed(points)}</span>'
        f'<span aria-hidden="true" data-strip="{strip}"></span></span>'
    )


def lines(sheet: Sheet, seat_index: int, chosen: str) -> str:
    seat = sheet.seats[seat_index]
    rows = [_line(sheet, seat, entry, entry.line.id == chosen) for entry in seat.entries]
    if seat.tale:
        body = f'{drawing("trick")}<span class="sheet-what">{remarks.tale(seat.tale)}</span>'
        button = control(body, f"sheet-line {TALE}", "sheet-line", aria_pressed=chosen == TALE)
        rows.append(f"<li>{button}</li>")
    return (
        f'<ul class="sheet-lines plain">{"".join(rows)}</ul>'
        f'<p class="sheet-total"><small>Tap a line to see what earns it.</small>'
        f"<span>Total</span> <b>{counter(seat.total)}</b></p>"
    )


def _line(sheet: Sheet, seat: SeatSheet, entry: Entry, chosen: bool) -> str:
    line = entry.line
    # A row that adds two lines stands beside the second.
    row = next((row for row in seat.progress if row.lines[-1] == line.id), None)
    tone = "minus" if entry.points < 0 else "plus" if entry.points else "nought"
    body = (
        f"{drawing(_SYMBOLS.get(line.id, 'attraction'))}"
        f'<span class="sheet-what"><b>{line.label}</b> <small>{escape(entry.working.text)}</small>'
        f'</span>{_threshold(seat, row) if row else ""} <b class="sheet-points {tone}">'
        f"{counter(entry.points)}</b>"
    )
    button = control(body, f"sheet-line {line.id}", "sheet-line", aria_expanded=chosen)
    return (
        f'<li id="sheet-{line.id}">{button}{_rule(sheet, seat, entry, row) if chosen else ""}</li>'
    )


def _rule(sheet: Sheet, seat: SeatSheet, entry: Entry, row: Progress | None) -> str:
    line = entry.line
    texts = [(line.origin, line.rule), (HOUSE, line.ruling(sheet.position.pack))]
    if row:
        need = f"{remarks.row_label(seat, row)} must reach {signed(row.needed)}"
        texts += [("", f"Alone, {need}, or the solo score drops by 1."), (HOUSE, row.house)]
    paragraphs = [
        f'<p><span class="tag">{_ORIGINS[origin]}</span> {escape(text)}</p>'
        if origin in _ORIGINS
        else f"<p>{escape(text)}</p>"
        for origin, text in texts
        if text
    ]
    return f'<div class="sheet-rule">{"".join(paragraphs)}</div>'


def _threshold(seat: SeatSheet, row: Progress) -> str:
    """A bar that fills as the row nears its threshold, also where both are below nought."""
    span = row.needed if row.needed > 0 else 20
    share = 100 if row.met else max(0, 100 - 100 * (row.needed - row.points) // span)
    figures, shared = "goal", ""
    if len(row.lines) > 1:
        first = next(entry.line for entry in seat.entries if entry.line.id == row.lines[0])
        figures, shared = f"{signed(row.points)} of", f"<small>with {first.label} </small>"
    return (
        f'<span class="sheet-goal{" met" if row.met else ""}" style="--share:{share}%">'
        f'{shared}<span>{icon("check") if row.met else ""}<span class="unseen">, solo row '
        f"{'met' if row.met else 'not met'}, </span>{figures} {signed(row.needed)}</span>"
        "</span>"
    )


def verdict(sheet: Sheet, live: bool) -> str:
    solo = sheet.seats[0].solo
    if not solo:
        return ""
    return (
        f'<div class="sheet-verdict{" live" if live else ""}">'
        f'<p class="display">{"So far: " if live else ""}{solo.title}</p>'
        f"<p>{remarks.solo_sum(sheet)}</p></div>"
    )


def majorities(sheet: Sheet, colours: Sequence[str], live: bool) -> str:
    if not sheet.majorities:
        return ""
    heads = "".join(
        f'<th scope="col">{emblem(colour)}<span class="unseen">{escape(seat.name)}</span></th>'
        for seat, colour in zip(sheet.seats, colours, strict=False)
    )
    return (
        f'<table class="ledger sheet-majorities"><thead><tr>'
        f'<th scope="col">Majorities{" so far" if live else ""}</th>{heads}</tr></thead>'
        f"<tbody>{''.join(map(_majority, sheet.majorities))}</tbody></table>"
    )


def _majority(majority: Majority) -> str:
    prize = f"{majority.prize:+}".replace("-", "−") if majority.prize else "most"
    cells = "".join(
        f'<td><span class="tag">{prize}</span> <b>{amount}</b></td>'
        if seat in majority.leaders
        else f"<td>{amount}</td>"
        for seat, amount in enumerate(majority.amounts)
    )
    return f'<tr><th scope="row">{majority.label}</th>{cells}</tr>'


def printed_lines(sheet: Sheet, seat_index: int) -> str:
    seat = sheet.seats[seat_index]
    rows = "".join(
        f'<tr><th scope="row"><b>{entry.line.label}</b> {escape(entry.working.text)}</th>'
        f"<td>{signed(entry.points)}</td></tr>"
        for entry in seat.entries
    )
    notes = [str(remarks.tale(seat.tale))] if seat.tale else []
    notes += [
        f"Missed: {remarks.row_label(seat, row)}, which needs {signed(row.needed)}."
        for row in seat.progress
        if not row.met
    ]
    return (
        f'<table class="ledger"><tbody>{rows}</tbody><tfoot><tr><th scope="row">Total</th>'
        f"<td>{signed(seat.total)}</td></tr></tfoot></table>"
        f"<p>{' '.join(notes)} {remarks.solo_sum(sheet)}</p>"
    )
