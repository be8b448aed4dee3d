"""The explained score sheet: tap a line, and what earns it lights up on the board."""

from collections.abc import Sequence
from functools import lru_cache

from carnival.core.setup import COLOURS
from carnival.games.grand.lines.line import Working
from carnival.games.grand.model.grid import flood, names, union
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import remarks, scorer
from carnival.games.grand.scoring.scorer import SeatSheet, Sheet
from carnival.games.grand.ui.board.fairground import Group, Overlay, board, thumbnail
from carnival.games.grand.ui.sheet import sheet_parts as parts
from carnival.web.html.widgets import control, emblem, escape, icon
from carnival.web.screen import Host, Panel

# A page paints many times for each change of the table.
sheet_for = lru_cache(maxsize=8)(scorer.score)


def overlay(working: Working) -> Overlay:
    """What to lay over a board to show how a line earns its points."""
    captions = sorted({caption for _, caption in working.groups})
    # Pieces of equal worth look alike, but sets that lie among each other must not.
    apart = any(not _whole(squares) for squares, _ in working.groups)
    groups = tuple(
        Group(squares, caption, index if apart else captions.index(caption))
        for index, (squares, caption) in enumerate(working.groups)
    )
    outlined = union(group.squares for group in groups if group.label[:1] != "×")
    return Overlay(
        lit=working.squares & ~outlined,
        lit_spots=("bigtop",) * working.bigtop + ("entry-1", "entry-2") * working.entry,
        groups=groups,
        arrows=tuple((names(start)[0], names(end)[0]) for start, end in working.arrows),
        dim=bool(working.squares or working.bigtop),
    )


def _whole(squares: int) -> bool:
    return flood(squares & -squares, squares) == squares


def line_overlay(seat: SeatSheet, line_id: str) -> Overlay:
    """The overlay for one of a seat's lines, or for `parts.TALE`. Any other id gives none."""
    if line_id == parts.TALE and seat.tale:
        return Overlay(groups=(Group(seat.tale.attraction, f"size {seat.tale.size}"),), dim=True)
    found = [overlay(entry.working) for entry in seat.entries if entry.line.id == line_id]
    return found[0] if found else Overlay()


class ScoreSheet(Panel):
    """Set `table` whenever it changes. A `live` sheet names no winner and does not count up.

    Its verbs are `sheet-seat` and `sheet-line`.
    """

    def __init__(
        self,
        host: Host,
        table: Position,
        colours: Sequence[str] = COLOURS,
        seat: int = 0,
        *,
        live: bool = False,
    ) -> None:
        super().__init__(host)
        self.table, self.colours, self.seat, self.live = table, colours, seat, live
        self.line = ""

    @property
    def sheet(self) -> Sheet:
        return sheet_for(self.table)

    def overlay(self) -> Overlay:
        return line_overlay(self.sheet.seats[self.seat], self.line)

    def on_sheet_seat(self, seat: str) -> None:
        self.seat = int(seat)

    def on_sheet_line(self, line_id: str) -> None:
        self.line = "" if line_id == self.line else line_id
        self.host.sound("tap")

    def view(self) -> str:
        seat = self.sheet.seats[self.seat]
        label = f"{seat.name}'s Fairground"
        drawn = board(
            seat.ground, self.overlay(), key="sheet-board", label=label, pack=self.table.pack
        )
        return (
            f'<div class="sheet">{self.seats()}<div class="sheet-body">'
            f'<div class="sheet-board">{drawn}</div>{self.card(self.majorities())}</div></div>'
        )

    def card(self, below: str = "") -> str:
        """The lines alone, for a screen that lays `overlay()` on a board of its own."""
        sheet = self.sheet
        return (
            f'<div class="sheet-card{"" if self.live else " counting"}">'
            f"{parts.verdict(sheet, self.live)}{parts.lines(sheet, self.seat, self.line)}"
            f"{below}</div>"
        )

    def majorities(self) -> str:
        return parts.majorities(self.sheet, self.colours, self.live)

    def seats(self) -> str:
        """A button for each player, with their total. Nothing for a lone player."""
        sheet = self.sheet
        if len(sheet.seats) == 1:
            return ""
        buttons = "".join(map(self._seat_button, range(len(sheet.seats))))
        return f'<div class="sheet-seats" role="group" aria-label="Whose sheet">{buttons}</div>'

    def _seat_button(self, index: int) -> str:
        seat, colour = self.sheet.seats[index], self.colours[index]
        won = not self.live and index in self.sheet.winners
        cup = f'{icon("trophy")}<span class="unseen">winner</span>' if won else ""
        body = (
            f'{emblem(colour)}<bdi class="sheet-name">{escape(seat.name)}</bdi>{cup}'
            f"<b>{parts.counter(seat.total)}</b>"
        )
        kind = f"sheet-seat seat-{colour}{'' if self.live else ' counting'}"
        return control(body, f"sheet-seat {index}", kind, aria_pressed=index == self.seat)

    def printout(self) -> str:
        """Every seat at once, shown on paper only."""
        sheet, pages = self.sheet, []
        for index, seat in enumerate(sheet.seats):
            drawn = thumbnail(seat.ground, seat.name)  # full boards, even hidden, slow each tap
            pages.append(
                f"<section><h2>{emblem(self.colours[index])} {escape(seat.name)}</h2>"
                f'<div class="sheet-board">{drawn}</div>'
                f"<div>{parts.printed_lines(sheet, index)}</div></section>"
            )
        return (
            f'<div class="sheet-print"><p><b>{escape(remarks.outcome(sheet))}</b></p>'
            f"{''.join(pages)}{parts.majorities(sheet, self.colours, False)}</div>"
        )
