"""A finished game played on from one of its turns. Nothing here is saved or counted."""

from typing import NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.core.result import SeatResult
from carnival.games.grand import about
from carnival.games.grand.bots.coach.guide import Guide, Offer, landing
from carnival.games.grand.bots.coach.review import Moment
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.play.actions import Follow, Help
from carnival.games.grand.ui.play.guide.guiding import Guided
from carnival.games.grand.ui.play.model import Framing
from carnival.games.grand.ui.play.table import framed
from carnival.games.grand.ui.review.pairs import deeds
from carnival.games.grand.ui.sheet.score_sheet import sheet_for
from carnival.text import Text, joined, msg, plural
from carnival.web.actions import Close
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, dialog
from carnival.web.play.session import Finished, Session, open_session
from carnival.web.play.situation import Menu
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

_TITLE = msg("Try it again")
_STAND_IN = "medium"  # plays for the other people


class Again(Action):
    pass


class Leave(Action):
    pass


class Retry(NamedTuple):
    real: Match
    start: int
    session: Session
    moment: Moment | None

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def route(self) -> routes.Retry:
        moves = self.match.moves[self.start :]
        work = self.session.table.work
        return routes.Retry(self.real.record, self.start, moves, work, self.moment)

    @property
    def _reviewed(self) -> Moment | None:
        """What the review said, while the turn in hand is the one that it spoke of."""
        return self.moment if len(self.match.moves) == self.start else None

    def view(self) -> Page:
        prompt: Text = ""
        if (moment := self._reviewed) and self.session.table.work is None:
            done = deeds(self.match.state, moment.played)
            prompt = msg("Last time: {move}. What would you do now?", move=done)
        return framed(self.session, "retry", Framing(msg("Practice"), prompt))

    def update(self, action: Action, fx: Effects) -> "Retry | None":
        match action:
            case Menu() | Finished():
                fx.nav.show(self._dialog())
            case Again():
                fx.nav.replace(routes.Retry(self.real.record, self.start, moment=self.moment))
            case Help() if moment := self._reviewed:
                # The review's own move: a fresh search might name another, and confuse.
                offer = Offer(moment.better, moment.reason, moment.line, landing(moment.better))
                fx.tasks.send(Guided(Guide(moment.line, moment.reason, (offer,), 0)))
                fx.tasks.send(Follow(0))
            case Leave():
                fx.nav.back()
            case _:
                session = self.session.update(action, fx)
                return session and self._replace(session=session)
        return self

    def _dialog(self) -> Html:
        real, tried, seat = self.real, self.match, self.real.states[self.start].seat
        ways = [button(msg("Start again"), Again()), button(msg("Back to the review"), Leave())]
        note = h.p["soft"](msg("This is practice. Your real game stays as it ended."))
        if not tried.over:
            return dialog(_TITLE, note, (ways, button(msg("Keep playing"), Close(), "go")))
        scores = _score(msg("Your real game"), real, seat), _score(msg("This try"), tried, seat)
        verdict = _verdict(tried.result().players[seat], real.result().players[seat])
        return dialog(verdict, (h.dl["retry-scores"](scores), note), ways)


def _score(label: Text, match: Match, seat: int) -> Child:
    own = sheet_for(match.state.position).seats[seat]
    facts = joined([about.points(own.total), own.title and own.title.words], " · ")
    return h.div(h.dt(label), h.dd(facts))


def _verdict(tried: SeatResult, real: SeatResult) -> Text:
    gain, counts = tried.lead_over(real)
    if counts != "points":
        return msg("A better solo score!") if gain > 0 else msg("A lower solo score this time")
    if gain > 0:
        return plural("{count} point better!", "{count} points better!", gain)
    if gain < 0:
        return plural("{count} point fewer this time", "{count} points fewer this time", -gain)
    return msg("The same score")


def open_retry(route: routes.Retry, fx: Effects) -> Retry:
    real = registry.replay(route.record)
    match = real.rewound(route.start)
    seats = tuple(
        seat if n == match.seat else seat._replace(bot=seat.bot or _STAND_IN)
        for n, seat in enumerate(match.setup.seats)
    )
    match = match._replace(setup=match.setup._replace(seats=seats)).play(*route.moves)
    session = open_session(match, fx, work=route.work, since=route.start, practice=True)
    return Retry(real, route.start, session, route.moment)
