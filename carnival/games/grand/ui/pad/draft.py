"""The table being copied, with undo, saved after every change."""

from typing import Any

from carnival.core.errors import CarnivalError
from carnival.games.grand.formats.packfile import BUILT_IN, differences, pack_for
from carnival.games.grand.formats.positions import position_from_json, position_json
from carnival.games.grand.model.position import Position
from carnival.games.grand.ui.packs import chosen_pack
from carnival.games.grand.ui.pad.brush import BLANK
from carnival.games.grand.ui.pad.changes import named
from carnival.games.grand.ui.sheet.score_sheet import sheet_for
from carnival.web.screen import Host

STEPS = OPTIONS, COPYING, SHEET = "options", "copying", "sheet"
MOST_UNDOS = 300
LONGEST_NAME = 60


class Draft:
    def __init__(self, host: Host) -> None:
        self.host, self._shelf = host, host.shelf("pad")
        self.chosen = chosen_pack(host)  # the table's too, unless it came with its own
        self.table = Position("base", (), ("",), (BLANK,), self.chosen)
        self.step, self.seat = OPTIONS, 0
        self.past: list[tuple[Position, int]] = []  # each with the seat that was then changed
        self.future: list[tuple[Position, int]] = []
        self.trouble = ""  # why the saved table could not be opened
        self._last_cause = ""
        self.load()

    @property
    def used(self) -> bool:
        return any(ground != BLANK for ground in self.table.grounds)

    def _read(self, saved: Any) -> Position:
        saved = saved if isinstance(saved, dict) else {}
        pack = pack_for(saved["pack"]) if isinstance(saved.get("pack"), str) else self.chosen
        table = _unnamed(position_from_json(saved.get("position"), pack))
        sheet_for(named(table))
        return table

    def _written(self) -> dict[str, Any]:
        position = position_json(self.table._replace(pack=BUILT_IN))
        pack = None if self.table.pack == self.chosen else differences(self.table.pack)
        return {"position": position, "pack": pack, "step": self.step, "seat": self.seat}

    def load(self) -> None:
        saved = self._shelf.get("draft")
        if saved is None or saved == self._written():
            return
        try:
            self.table, self.past, self.future = self._read(saved), [], []
        except CarnivalError as error:
            self._shelf.put("unreadable", saved)
            self.trouble = f"The saved table could not be opened, and has been set aside. {error}"
            return
        self.step = next((step for step in STEPS if step == saved.get("step")), OPTIONS)
        self.seat = next((n for n in range(len(self.table.grounds)) if n == saved.get("seat")), 0)

    def save(self) -> None:
        self._shelf.put("draft", self._written())

    def follow_pack(self) -> None:
        """Another pack may have been chosen since."""
        before, self.chosen = self.chosen, chosen_pack(self.host)
        if self.table.pack == before:
            self.change(self.table._replace(pack=self.chosen))

    def go(self, step: str, seat: int = 0) -> None:
        self.step, self.seat = step, seat
        self.save()

    def change(self, table: Position, cause: str = "") -> None:
        """Changes in a row with one `cause`, such as typing a name, are undone together."""
        if table == self.table:
            return
        sheet_for(named(table))  # what cannot be scored is refused before it is kept
        if not cause or cause != self._last_cause:
            self.past = [*self.past[1 - MOST_UNDOS :], (self.table, self.seat)]
        self.future = []
        self._show(table, self.seat, cause)

    def open(self, table: Position) -> None:
        """Put another table in this one's place. This one is kept, even over a reload."""
        displaced = self._written() if self.used and table != self.table else None
        self.change(table._replace(names=tuple(name[:LONGEST_NAME] for name in table.names)))
        if displaced:
            self._shelf.put("previous", displaced)

    @property
    def has_previous(self) -> bool:
        return self._shelf.get("previous") is not None

    def reopen(self) -> None:
        self.open(self._read(self._shelf.get("previous")))

    def undo(self) -> None:
        self._shift(self.past, self.future)

    def redo(self) -> None:
        self._shift(self.future, self.past)

    def _shift(
        self, source: list[tuple[Position, int]], target: list[tuple[Position, int]]
    ) -> None:
        if source:
            table, seat = source.pop()
            target.append((self.table, seat))
            self._show(table, seat)

    def _show(self, table: Position, seat: int, cause: str = "") -> None:
        self.table, self.seat, self._last_cause = table, min(seat, len(table.grounds) - 1), cause
        self.save()


def _unnamed(table: Position) -> Position:
    """With stock names blank again, so that they can be typed over."""
    names = (name * (name != f"Player {seat}") for seat, name in enumerate(table.names, 1))
    return table._replace(names=tuple(names))
