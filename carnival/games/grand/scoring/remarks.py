"""The sentences round a score sheet, as plain text for the page and the terminal alike."""

from carnival.games.grand.lines.patterns import listed, number, plural
from carnival.games.grand.lines.scene import Tale
from carnival.games.grand.model.grid import names
from carnival.games.grand.scoring.scorer import SeatSheet, Sheet
from carnival.games.grand.scoring.solo import Progress, finales_dealt


def heading(sheet: Sheet) -> str:
    position = sheet.position
    difficulty = position.difficulty and f", solo on {position.difficulty.capitalize()}"
    finales = position.finale_level and f" with {position.finale_level.capitalize()} finales"
    return sheet.city.name + difficulty + finales


def outcome(sheet: Sheet) -> str:
    best = sheet.seats[sheet.winners[0]]
    total = number(plural(best.total, "point"))
    if len(sheet.seats) == 1:
        return f"{best.name} scores {total}" + (f": {best.solo.title}." if best.solo else ".")
    who = listed(sheet.seats[seat].name for seat in sheet.winners)
    verb = "wins" if len(sheet.winners) == 1 else "share the win"
    return f"{who} {verb} with {total}{', by having more tickets' * sheet.won_on_tickets}."


def tale(use: Tale) -> str:
    own, square = use.attraction.bit_count(), names(use.attraction)[0]
    return f"Tall Tale: the size-{own} attraction at {square} counts as size {use.size}."


def row_label(seat: SeatSheet, row: Progress) -> str:
    labels = {entry.line.id: entry.line.label for entry in seat.entries}
    return " + ".join(labels[line] for line in row.lines)


def solo_sum(sheet: Sheet) -> str:
    seat = sheet.seats[0]
    if not seat.solo:
        return ""
    parts = [f"{plural(len(seat.solo.missed), 'goal')} missed"]
    if dealt := finales_dealt(sheet.position.finale_level):
        claimed = seat.ground.finales
        parts += [f"{plural(claimed, 'finale')} claimed", f"{dealt - claimed} unclaimed"]
    return f"Solo score {number(seat.solo.score)}: {listed(parts)}."
