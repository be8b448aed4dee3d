"""A finished game of The Grand Carnival: the explained sheet, the picture and the review."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from carnival.core.match import Match
from carnival.games.grand.cities import lines_of
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board.fairground import board
from carnival.games.grand.ui.result import still
from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet, sheet_for
from carnival.text import Text, msg, plural
from carnival.web.html import Html, fragment, h
from carnival.web.html.widgets import button, dialog
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action


class Picture(Action):
    pass


class Majorities(Action):
    pass


class Review(Action):
    pass


class GrandOutcome(NamedTuple):
    match: Match
    rival: Match | None
    sheet: ScoreSheet

    @property
    def work(self) -> tuple[int, str]:
        return self.sheet.seat, self.sheet.line

    def headline(self) -> Text:
        seats = self.sheet.sheet.seats
        if len(seats) > 1:
            return ""
        return seats[0].title.words if seats[0].title else msg("The fair is built!")

    def facts(self) -> Sequence[Text]:
        hints = self.match.hints
        return (
            plural("{count} hint used", "{count} hints used", hints) if hints else msg("No hints"),
        )

    def view(self) -> Html:
        sheet = self.sheet
        ways = h.div["row"](
            button(msg("Save as a picture"), Picture(), icon_name="picture"),
            len(sheet.colours) == 1
            and button(msg("Par and review"), Review(), "gold", icon_name="chart"),
            sheet.sheet.majorities and button(msg("Majorities"), Majorities(), icon_name="trophy"),
        )
        body = h.div["sheet-body"](sheet.seats(), sheet.board(), sheet.card(), ways)
        whole = h.div["sheet gc-result", not self.rival and "titled"](body)
        return fragment(whole, sheet.printout())

    def update(self, action: Action, fx: Effects) -> Self | None:
        match action:
            case Majorities():
                fx.nav.show(dialog(msg("Who has the most"), self.sheet.majorities()))
            case Picture():
                from carnival.games.grand.ui.result.picture import save_picture

                save_picture(fx, self.sheet.sheet.seats[self.sheet.seat], self.sheet.position.city)
            case Review():
                fx.nav.open(routes.Review(self.match.record, self.sheet.seat))
            case _:
                sheet = self.sheet.update(action, fx)
                return None if sheet is None else self._replace(sheet=sheet)
        return self

    def line_name(self, line: str) -> Text:
        return next(each.label for each in lines_of(self.sheet.position) if each.id == line)

    def stops(self) -> Sequence[int]:
        return still.turn_ends(self.match)

    def still(self, count: int) -> Html:
        return still.still(self.match, count)

    def portrait(self, match: Match, seat: int) -> Html:
        state, key = match.state, "own" if match is self.match else "rival"
        label = msg("{name}'s Fairground", name=match.setup.seats[seat].name)
        return board(state.grounds[seat], key=key, label=label, pack=state.deal.pack)


def open_outcome(match: Match, rival: Match | None, work: tuple[int, str] | None) -> GrandOutcome:
    seats, position = match.setup.seats, match.state.position
    # A person's own sheet matters more to them than a bot's, even a winning one.
    order = (*sheet_for(position).winners, *range(len(seats)))
    seat, line = work or (next((seat for seat in order if not seats[seat].bot), order[0]), "")
    colours = tuple(seat.colour for seat in seats)
    return GrandOutcome(match, rival, ScoreSheet(position, colours, seat, line=line))
