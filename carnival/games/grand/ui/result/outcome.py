"""A finished game of The Grand Carnival: the explained sheet, the picture and the review."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from carnival.core.match import Match
from carnival.games.grand.cities import lines_for
from carnival.games.grand.ui.board.fairground import PLAIN, board
from carnival.games.grand.ui.board.overlay import Overlay
from carnival.games.grand.ui.result import still
from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet
from carnival.web.html.widgets import button, classes, dialog, plural
from carnival.web.screen import Host
from carnival.web.table import Outcome

if TYPE_CHECKING:
    from carnival.games.grand.ui.result.review import Review


def open_outcome(host: Host, match: Match, rival: Match | None) -> "GrandOutcome":
    return GrandOutcome(host, match, rival)


class GrandOutcome(Outcome):
    def __init__(self, host: Host, match: Match, rival: Match | None) -> None:
        super().__init__(host, match, rival)
        seats = match.setup.seats
        self.sheet = ScoreSheet(host, match.state.position, [seat.colour for seat in seats])
        self.review: Review | None = None
        # A person's own sheet matters more to them than a bot's, even a winning one.
        order = (*self.sheet.sheet.winners, *range(len(seats)))
        self.sheet.seat = next((seat for seat in order if not seats[seat].bot), order[0])

    def inner(self) -> ScoreSheet:
        return self.sheet

    def view(self) -> str:
        ways = button("Save as a picture", "picture", icon_name="picture")
        if len(self.match.setup.seats) == 1:
            ways += button("Par and review", "review", "gold", icon_name="chart")
        sheet = self.sheet
        if sheet.sheet.majorities:
            ways += button("Majorities", "majorities", icon_name="trophy")
        drawn = _board(self.match, sheet.seat, "sheet-board", sheet.overlay())
        # Unless there is a rival to speak of, the page's heading is already the solo title.
        kind = classes("sheet gc-result", not self.rival and "titled")
        return (
            f'<div class="{kind}"><div class="sheet-body">{sheet.seats()}'
            f'<div class="sheet-board">{drawn}</div>{sheet.card()}<div class="row">{ways}</div>'
            f"</div></div>{sheet.printout()}"
        )

    def line_name(self, line_id: str) -> str:
        deal = self.match.state.deal
        return next(
            str(line.label)
            for line in lines_for(deal.city, deal.modules, deal.edition)
            if line.id == line_id
        )

    def on_majorities(self, _: str) -> None:
        self.host.open_dialog(lambda: dialog("Who has the most", self.sheet.majorities()))

    def on_picture(self, _: str) -> None:
        from carnival.games.grand.ui.result.picture import save_picture

        seat = self.sheet.sheet.seats[self.sheet.seat]
        caption = plural(seat.total, "point") + (f" · {seat.solo.title}" if seat.solo else "")
        save_picture(self.host, seat.ground, seat.name, self.match.setup.options.city, caption)

    def on_review(self, _: str) -> None:
        from carnival.games.grand.ui.result.review import Review

        self.review = Review(self.host, self.match, self.review)
        self.host.push(self.review)

    def stops(self) -> Sequence[int]:
        return still.turn_ends(self.match)

    def still(self, count: int) -> str:
        return still.still(self.match, count)

    def portrait(self, match: Match, seat: int) -> str:
        return _board(match, seat, "own" if match is self.match else "rival")


def _board(match: Match, seat: int, key: str, overlay: Overlay = PLAIN) -> str:
    state, label = match.state, f"{match.setup.seats[seat].name}'s Fairground"
    return board(state.grounds[seat], overlay, key=key, label=label, pack=state.deal.pack)
