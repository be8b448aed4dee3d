"""A score sheet for a terminal."""

import sys

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from carnival.cli.terminal import harmless
from carnival.games.grand.model.grid import names
from carnival.games.grand.scoring import remarks
from carnival.games.grand.scoring.scorer import Entry, SeatSheet, Sheet

_PLAIN_SIGNS = str.maketrans({"−": "-", "×": "x", "·": "-"})
_LONGEST_NAME = 60


def _text(said: object, style: str = "") -> Text:
    """Never markup, and nothing that this terminal cannot show."""
    words, encoding = str(said), sys.stdout.encoding or "ascii"
    if not encoding.lower().startswith("utf"):
        words = words.translate(_PLAIN_SIGNS).encode(encoding, "backslashreplace").decode(encoding)
    return Text(harmless(words), style, overflow="fold")


def _how(entry: Entry) -> str:
    working = entry.working
    places = [f"{names(start)[0]} to {names(end)[0]}" for start, end in working.arrows]
    places += working.places
    return f"{working.text} ({', '.join(places)})" if places else str(working.text)


def _seat_table(seat: SeatSheet) -> Table:
    table = Table(box=box.SIMPLE, show_footer=True, show_edge=False, pad_edge=False)
    table.add_column(_text(seat.name), "Total", max_width=24)
    table.add_column("Points", str(seat.total), justify="right", no_wrap=True)
    table.add_column("How")
    for entry in seat.entries:
        table.add_row(str(entry.line.label), str(entry.points), _text(_how(entry)))
    return table


def _solo_table(seat: SeatSheet) -> Table:
    table = Table("Solo row", box=box.SIMPLE, show_edge=False, pad_edge=False)
    for heading in ("Points", "Needed", "Verdict"):
        table.add_column(heading, justify="right")
    for row in seat.progress:
        verdict = "met" if row.met else "missed"
        table.add_row(str(remarks.row_label(seat, row)), str(row.points), str(row.needed), verdict)
    return table


def _majority_table(sheet: Sheet) -> Table:
    table = Table("Majority (* leads)", box=box.SIMPLE, show_edge=False, pad_edge=False)
    for seat in sheet.seats:
        table.add_column(_text(seat.name), justify="right", max_width=16)
    for majority in sheet.majorities:
        amounts = (f"{'*' * (n in majority.leaders)}{x}" for n, x in enumerate(majority.amounts))
        table.add_row(str(majority.label), *amounts)
    return table


def print_sheet(sheet: Sheet, source: str) -> None:
    short = tuple(seat._replace(name=harmless(seat.name[:_LONGEST_NAME])) for seat in sheet.seats)
    sheet, console = sheet._replace(seats=short), Console(highlight=False)
    rules = f"by the rules of edition {sheet.position.edition.number}"
    console.print(_text(f"{source}: {remarks.heading(sheet)}, {rules}", "bold"), "", sep="\n")
    for seat in sheet.seats:
        console.print(_seat_table(seat))
        if seat.tale:
            console.print(_text(remarks.tale(seat.tale)))
        if seat.solo:
            console.print("", _solo_table(seat), _text(remarks.solo_sum(sheet)))
        console.print()
    if sheet.majorities:
        console.print(_majority_table(sheet), "")
    console.print(_text(remarks.outcome(sheet), "bold"), "", sep="\n")
