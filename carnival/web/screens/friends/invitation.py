"""The door of a result or league link. It shows the total to beat, and none of the moves."""

from typing import NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.core.names import is_stock, shown_name
from carnival.formats import envelope, leagues, links
from carnival.text import Text, joined, msg
from carnival.web import routes
from carnival.web.actions import Entered, Open
from carnival.web.html import h
from carnival.web.html.widgets import icon_button
from carnival.web.play.progress import guided
from carnival.web.play.standings import standings
from carnival.web.play.starting import answer
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.friends import door
from carnival.web.screens.friends.door import LOOK, Dismiss, Enter, Sign
from carnival.web.screens.friends.league.gathering import Found, Gathering, keep_link, own_games
from carnival.web.screens.friends.links import route_for
from carnival.web.values import Action


class Invitation(NamedTuple):
    route: routes.Invitation
    start: Match
    sent: Match | None  # a result link's game. A league's come with `gathering`
    own: Match | None  # a finished game of this deal, as when a friend sends their result back
    sender: str
    remark: Text
    seasoned: bool
    gathering: Gathering
    waiting: bool = False  # the button was tapped before the league had been checked

    @property
    def rival(self) -> Match | None:
        league = self.gathering.league
        return self.sent or (league.standings()[0].entry.match if league else None)

    def _to_beat(self, rival: Match) -> Text:
        game, best = rival.setup.game, rival.result().players[links.sender_seat(rival)]
        points = registry.about(game).points(best.total)
        if not (self.sent or is_stock(best.name)):
            return msg("{name} leads with {points}.", name=shown_name(best.name), points=points)
        feat = self.sent and door.door_ui(game).feat(rival)
        return msg("Can you beat {points}?", points=feat or points)

    def _sign(self) -> Sign:
        setup, rival, found = self.start.setup, self.rival, self.gathering.found
        aim = self._to_beat(rival) if rival else self.gathering.view() or found.problems[:1]
        if not (sent := self.sent):
            said = door.sign(envelope.LEAGUE, setup.game, setup.options, aim, self.sender)
            return said._replace(label=LOOK) if found.own else said._replace(remark=self.remark)
        about, sender = registry.about(setup.game), sent.result().players[links.sender_seat(sent)]
        points = sender.solo and about.points(sender.total)  # which only break a tie
        facts = about.level(setup.options), points, guided(sent.hints)
        said = door.sign(envelope.RESULT, setup.game, setup.options, aim, sender.name)
        if self.own:
            theirs = self.own.moves != sent.moves
            said = said._replace(label=msg("Compare with yours") if theirs else LOOK)
        return said._replace(remark=not self.own and self.remark or joined(facts, " · "))

    def view(self) -> Page:
        league = Open(routes.League(self.gathering.found.key))
        others = bool(self.sent and self.gathering.league and self.gathering.league.entries[1:])
        cup = icon_button("trophy", msg("Standings"), league, "door-corner")
        front, kept = self._sign().view((self.seasoned or others) and cup), self.gathering.kept
        if not self.sent:
            link = kept.links[0] if kept and self.gathering.league else None
            return Page("league", h.div(front, data_league=link), msg("League"), back=Dismiss())
        totals = h.div(standings(self.sent, self.sent.result()), hidden=True)
        whole = h.div(front, totals, data_share=self.route.link)
        return Page("result", whole, msg("Beat this"), len(self.sent.moves))

    def update(self, action: Action, fx: Effects) -> "Invitation | None":
        match action:
            case Entered():
                return self._replace(gathering=self.gathering.started(fx))
            case Dismiss():
                fx.nav.replace(routes.League(self.gathering.found.key))
                return self
            case Enter() if self.gathering.progress and not self.sent:
                return self._replace(waiting=True)
            case Enter():
                self._enter(fx)
                return self._replace(waiting=False)
        gathering = self.gathering.update(action, fx)
        if gathering and self.waiting and not gathering.progress:
            fx.tasks.send(Enter())
        return gathering and self._replace(gathering=gathering)

    def _enter(self, fx: Effects) -> None:
        sent, own, rival, kept = self.sent, self.own, self.rival, self.gathering.kept
        if sent and own:
            fx.nav.open(routes.Result(own.record, sent.record if own.moves != sent.moves else None))
        elif not rival or (not sent and self.gathering.found.own):
            fx.nav.replace(routes.League(self.gathering.found.key))
        else:
            puzzle = kept and self.start.moves and route_for(kept.deal, fx)
            door.go_in(fx, rival.setup.game, puzzle or answer(fx, rival, links.result_link(rival)))


def open_invitation(route: routes.Invitation, fx: Effects) -> Invitation:
    profile, sealed, start = fx.profile, envelope.read(route.link), leagues.start_of(route.link)
    sent, own = links.open_link(route.link) if sealed.kind == envelope.RESULT else None, None
    key = keep_link(profile, route.link)
    if sent:
        games = [match for _, match in own_games(profile, sent.setup.seed)][::-1]
        alike = (game for game in games if leagues.league_key(game.setup) == key)
        own = next((g for g in alike if links.sender_seat(g) == links.sender_seat(sent)), None)
    seasoned = bool(profile.games.playing() or profile.games.finished_count())
    said = sealed.sender or "", door.remark_on(start.setup, fx)
    return Invitation(route, start, sent, own, *said, seasoned, Gathering(Found(key)))
