"""The explained score sheet: tap a line, and what earns it lights up on the board."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from carnival.core.names import shown_name
from carnival.core.setup import COLOURS
from carnival.games.grand.lines.line import Working
from carnival.games.grand.model.grid import flood, names, union
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import remarks, scorer
from carnival.games.grand.scoring.scorer import TALL_TALE, SeatSheet, Sheet
from carnival.games.grand.ui.board.fairground import board
from carnival.games.grand.ui.board.overlay import Group, Overlay
from carnival.games.grand.ui.board.thumbnail import thumbnail
from carnival.games.grand.ui.sheet import lines
from carnival.games.grand.ui.sheet.lines import SheetLine
from carnival.text import msg
from carnival.web.html import Html, h
from carnival.web.html.widgets import control, emblem, icon
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

# A page paints many times for each change of the position.
sheet_for = lru_cache(maxsize=8)(scorer.score)


class SheetSeat(Action):
    seat: int


class ScoreSheet(NamedTuple):
    position: Position
    colours: tuple[str, ...] = COLOURS
    seat: int = 0
    live: bool = False  # of a game in progress, which has no winner yet
    line: str = ""

    @property
    def sheet(self) -> Sheet:
        return sheet_for(self.position)

    def overlay(self) -> Overlay:
        return line_overlay(self.sheet.seats[self.seat], self.line)

    def update(self, action: Action, fx: Effects) -> Self | None:
        match action:
            case SheetSeat(seat):
                return self._replace(seat=seat)
            case SheetLine(line):
                fx.audio.sound("tap")
                return self._replace(line="" if line == self.line else line)
        return None

    def view(self) -> Html:
        sheet, live, seat = self.sheet, self.live, self.sheet.seats[self.seat]
        label, pack = msg("{name}'s Fairground", name=shown_name(seat.name)), self.position.pack
        drawn = board(seat.ground, self.overlay(), key="sheet-board", label=label, pack=pack)
        card = h.div["sheet-card"](
            lines.verdict(sheet, live),
            lines.lines(sheet, self.seat, self.line, live=live),
            lines.majorities(sheet, self.colours, live),
        )
        buttons = seat_buttons(sheet, self.colours, self.seat, SheetSeat, crowned=not live)
        seats = h.div["sheet-seats"](buttons, role="group", aria_label=msg("Whose sheet"))
        body = h.div["sheet-body"](h.div["sheet-board"](drawn), card)
        return h.div["sheet"](len(sheet.seats) > 1 and seats, body)

    def printout(self) -> Html:
        """Every seat at once, shown on paper only. Full boards, even hidden, would slow a tap."""
        sheet = self.sheet
        pages = (
            h.section(
                h.h2(emblem(self.colours[index]), " ", shown_name(seat.name)),
                h.div["sheet-board"](thumbnail(seat.ground, shown_name(seat.name))),
                h.div(lines.printed_lines(sheet, index)),
            )
            for index, seat in enumerate(sheet.seats)
        )
        most = lines.majorities(sheet, self.colours, False)
        return h.div["sheet-print"](h.p(h.b(remarks.outcome(sheet))), pages, most)


def seat_buttons(
    sheet: Sheet, colours: Sequence[str], chosen: int, tap: Callable[[int], Action], crowned: bool
) -> Iterator[Html]:
    """One for each player, with their total."""
    for n, (seat, colour) in enumerate(zip(sheet.seats, colours, strict=False)):
        cup = crowned and n in sheet.winners and (icon("trophy"), h.span["unseen"](msg("winner")))
        body = emblem(colour), h.bdi["sheet-name"](shown_name(seat.name)), cup, h.b(seat.total)
        yield control(body, tap(n), f"sheet-seat seat-{colour}", aria_pressed=n == chosen)


def line_overlay(seat: SeatSheet, line_id: str) -> Overlay:
    """For one of a seat's lines, or for `TALL_TALE`. Any other id gives none."""
    if line_id == TALL_TALE and seat.tale:
        size = str(msg("size {size}", size=seat.tale.size))
        return Overlay(groups=(Group(seat.tale.attraction, size),), dim=True)
    found = (_overlay(entry.working) for entry in seat.entries if entry.line.id == line_id)
    return next(found, Overlay())


def _overlay(working: Working) -> Overlay:
    captions = sorted({caption for _, caption in working.groups})
    # Pieces of equal worth look alike, but sets that lie among each other must not.
    apart = any(not _whole(squares) for squares, _ in working.groups)
    groups = tuple(
        Group(squares, caption, index if apart else captions.index(caption))
        for index, (squares, caption) in enumerate(working.groups)
    )
    outlined = union(squares for squares, caption in working.groups if caption[:1] != "×")
    return Overlay(
        lit=working.squares & ~outlined,
        lit_spots=("bigtop",) * working.bigtop + ("entry-1", "entry-2") * working.entry,
        groups=groups,
        arrows=tuple((names(start)[0], names(end)[0]) for start, end in working.arrows),
        dim=bool(working.squares or working.bigtop),
    )


def _whole(squares: int) -> bool:
    return flood(squares & -squares, squares) == squares
