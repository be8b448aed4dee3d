"""The sentences round a score sheet, for the page and the terminal alike."""

from carnival.core.names import shown_name
from carnival.games.grand.about import LEVELS, points
from carnival.games.grand.lines.pieces import FINALES
from carnival.games.grand.lines.scene import Tale
from carnival.games.grand.model.grid import names
from carnival.games.grand.model.position import FINALE_LEVEL_NAMES
from carnival.games.grand.scoring.scorer import SeatSheet, Sheet
from carnival.games.grand.scoring.solo import Progress, finales_dealt
from carnival.text import Message, Text, joined, listed, msg, plural


def heading(sheet: Sheet) -> Text:
    position = sheet.position
    if not position.difficulty:
        return sheet.city.name
    text = msg("{city}, solo on {difficulty}")
    if position.finale_level:
        level = FINALE_LEVEL_NAMES[position.finale_level]
        text = msg("{city}, solo on {difficulty} with {level} finales", level=level)
    return text.filled(city=sheet.city.name, difficulty=LEVELS[position.difficulty])


def outcome(sheet: Sheet) -> Message:
    best, alone = sheet.seats[sheet.winners[0]], len(sheet.winners) == 1
    if best.title:
        text = msg("{who} scores {points}: {title}.", title=best.title.words)
    elif len(sheet.seats) == 1:
        text = msg("{who} scores {points}.")
    elif not sheet.won_on_tickets and alone:
        text = msg("{who} wins with {points}.")
    elif not sheet.won_on_tickets:
        text = msg("{who} share the win with {points}.")
    elif alone:
        text = msg("{who} wins with {points}, by having more tickets.")
    else:
        text = msg("{who} share the win with {points}, by having more tickets.")
    who = listed(shown_name(sheet.seats[seat].name) for seat in sheet.winners)
    return text.filled(who=who, points=points(best.total))


def tale(use: Tale) -> Message:
    text = msg("Tall Tale: the size-{own} attraction at {square} counts as size {size}.")
    own, square = use.attraction.bit_count(), names(use.attraction)[0]
    return text.filled(own=own, square=square, size=use.size)


def row_label(seat: SeatSheet, row: Progress) -> Text:
    labels = {entry.line.id: entry.line.label for entry in seat.entries}
    return joined([labels[line] for line in row.lines], " + ")


def solo_sum(sheet: Sheet) -> Text:
    seat = sheet.seats[0]
    if not seat.solo:
        return ""
    parts = [plural("{count} goal missed", "{count} goals missed", len(seat.solo.missed))]
    if dealt := finales_dealt(sheet.position.finale_level):
        parts.append(FINALES.counted(claimed := seat.ground.finales))
        parts.append(plural("{count} unclaimed", "{count} unclaimed", dealt - claimed))
    return msg("Solo score {score}: {parts}.", score=seat.solo.score, parts=listed(parts))
