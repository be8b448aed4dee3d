"""A worksheet with its undo and redo."""

from typing import NamedTuple

from carnival.games.grand.ui.pad.worksheet import Worksheet

MOST_UNDOS = 300

Stack = tuple[tuple[Worksheet, int], ...]  # each with the seat that was then changed


class Edits(NamedTuple):
    now: Worksheet
    seat: int = 0
    past: Stack = ()
    future: Stack = ()
    cause: str = ""

    def changed(self, sheet: Worksheet, cause: str = "") -> "Edits":
        """Changes in a row with one `cause`, such as typing a name, are undone together."""
        if sheet == self.now:
            return self
        past = self.past
        if not cause or cause != self.cause:
            past = (*past[1 - MOST_UNDOS :], (self.now, self.seat))
        return _showing(sheet, self.seat, past, ())._replace(cause=cause)

    def undone(self) -> "Edits":
        if not self.past:
            return self
        sheet, seat = self.past[-1]
        return _showing(sheet, seat, self.past[:-1], (*self.future, (self.now, seat)))

    def redone(self) -> "Edits":
        if not self.future:
            return self
        sheet, seat = self.future[-1]
        return _showing(sheet, seat, (*self.past, (self.now, seat)), self.future[:-1])


def _showing(sheet: Worksheet, seat: int, past: Stack, future: Stack) -> Edits:
    return Edits(sheet, min(seat, len(sheet.players) - 1), past, future)
