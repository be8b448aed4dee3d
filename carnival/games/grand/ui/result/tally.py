"""The finished Fairgrounds side by side, and their points line by line."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.grand.scoring import remarks
from carnival.games.grand.scoring.scorer import Entry, SeatSheet, Sheet
from carnival.games.grand.ui.board.fairground import board
from carnival.games.grand.ui.sheet import lines
from carnival.games.grand.ui.sheet.lines import SheetLine, symbol_of
from carnival.games.grand.ui.sheet.score_sheet import line_overlay
from carnival.text import Text, msg, plus
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, classes, control, drawing, emblem, icon, player
from carnival.web.play.ending import SkipCount
from carnival.web.values import Action


class Enlarge(Action):
    seat: int


class Entrant(NamedTuple):
    number: int  # its seat, from 0
    seat: Seat
    scored: SeatSheet


class Tally(NamedTuple):
    sheet: Sheet
    entrants: Sequence[Entrant]
    line: str  # the one that is lit
    counted: int | None  # how many lines are in, or None once all are
    round_table: bool = False  # whether people sit on its far side too

    def view(self) -> Html:
        many, counting = len(self.entrants), self.counted is not None
        if many == 1:
            card = h.div["sheet-card"](lines.lines(self.sheet, 0, self.line, self.counted))
        else:
            card = self._ledger()
        caption = self._counting() if counting else self._caption()
        return h.div[
            "final", f"of-{many}", counting and "counting", self.round_table and "both-ways"
        ](
            h.div["final-boards"](map(self._entrant, range(many), self.entrants)),
            h.div["final-words"](h.div["final-caption"](self._for_the_far_side(), caption), card),
            style=f"--players:{many}",
        )

    def _for_the_far_side(self) -> Child:
        if not self.round_table or (self.line and self.counted is None):
            return None
        words: Text = remarks.outcome(self.sheet)
        if self.counted is not None:
            entry = self._entry(self.entrants[0].scored)
            words = entry.line.label if entry else msg("The gates are closed.")
        return h.p["final-far final-cry display"](words, aria_hidden=True)

    def _entry(self, scored: SeatSheet) -> Entry | None:
        return next((entry for entry in scored.entries if entry.line.id == self.line), None)

    def _total(self, scored: SeatSheet) -> int:
        return sum(entry.points for entry in scored.entries[: self.counted])

    def _counting(self) -> Child:
        entry = self._entry(self.entrants[0].scored)
        words = h.p(h.b["display"](msg("The gates are closed.")))
        if entry:
            words = h.p(h.b["display"](entry.line.label), " ", h.span(entry.line.rule))
        picture = drawing(symbol_of(self.line) if entry else "megaphone")
        total = len(self.entrants) == 1 and h.strong(self._total(self.entrants[0].scored))
        skip = button(msg("Skip"), SkipCount(), icon_name="last")
        return h.div["final-call"](picture, words, total, skip, id=f"call-{self.line}")

    def _caption(self) -> Child:
        if len(self.entrants) == 1:
            untitled = msg("The base game is played for points. Pick a city to earn a title.")
            return lines.verdict(self.sheet, titled=False) or h.p["soft"](untitled)
        if entry := self._entry(self.entrants[0].scored):
            return lines.rule(self.sheet, entry.line)
        advice = msg("Tap a line to see what earns it, or a board for its whole sheet.")
        return h.p["soft"](h.b["final-cry display"](remarks.outcome(self.sheet)), " ", advice)

    def _entrant(self, place: int, entrant: Entrant) -> Html:
        number, seat, scored = entrant
        label, entry = msg("{name}'s Fairground", name=shown_name(seat.name)), self._entry(scored)
        lit, pack = line_overlay(scored, self.line), self.sheet.position.pack
        # A board that stayed bright among shaded ones would seem to score most.
        lit = lit._replace(dim=any(line_overlay(e.scored, self.line).dim for e in self.entrants))
        drawn = board(scored.ground, lit, key=f"end-{place}", label=label, pack=pack)
        gain = entry and h.b["final-gain", entry.points < 0 and "minus"](
            plus(entry.points) if entry.points else 0, id=f"gain-{place}-{self.line}"
        )
        picture = h.span["fitted"](drawn, gain, data_board=number)
        if len(self.entrants) == 1:
            return h.div["final-entrant"](picture)
        won = self.counted is None and number in self.sheet.winners
        cup = won and (icon("trophy"), h.span["unseen"](msg("winner")))
        plate = player(seat), cup, h.strong(self._total(scored))
        far = self.round_table and h.span["final-name final-far"](plate, aria_hidden=True)
        head = far, h.span["final-name"](plate)
        kind = classes("final-entrant", f"seat-{seat.colour}", won and "final-winner")
        if self.counted is not None:
            return h.div[kind](head, picture)
        working = entry and h.small(entry.working.text)
        return control((head, picture, working), Enlarge(number), kind)

    def _ledger(self) -> Html:
        key = h.li["final-line"](
            h.span["final-what"](),
            (h.span(emblem(entrant.seat.colour)) for entrant in self.entrants),
            aria_hidden=True,
        )
        rows = zip(*(entrant.scored.entries for entrant in self.entrants), strict=True)
        return h.ul["final-ledger plain"](key, (self._row(*row) for row in enumerate(rows)))

    def _row(self, number: int, entries: Sequence[Entry]) -> Html:
        line, amounts = entries[0].line, [entry.points for entry in entries]
        told = self.counted is None or number < self.counted
        cells = (
            h.span[told and min(amounts) < amount == max(amounts) and "best"](
                told and (h.span["unseen"](shown_name(who.seat.name), " "), lines.points(amount))
            )
            for who, amount in zip(self.entrants, amounts, strict=True)
        )
        body = h.span["final-what"](drawing(symbol_of(line.id)), h.span(line.label)), cells
        kind = classes("final-line", line.id == self.line and "chosen")
        if self.counted is not None:
            return h.li(h.div[kind](body))
        return h.li(control(body, SheetLine(line.id), kind, aria_pressed=line.id == self.line))
