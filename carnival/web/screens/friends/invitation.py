"""Someone's result link: "beat this". It shows their total, and none of their moves."""

from typing import NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.result import Result
from carnival.formats import leagues, links
from carnival.text import Text, msg, plural
from carnival.web import routes
from carnival.web.actions import Entered, Home, Open
from carnival.web.html import Child, h
from carnival.web.html.widgets import button, drawing, icon_button, notice
from carnival.web.play.game_ui import front_ui, result_ui
from carnival.web.play.standings import standings
from carnival.web.play.starting import taken_up
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.friends.league.gathering import Found, Gathering, keep_link, own_games
from carnival.web.screens.friends.league.rows import standings_list
from carnival.web.screens.friends.share import CHANGED_COMPONENTS
from carnival.web.values import Action

_ROWS_SHOWN = 5


class Accept(Action):
    pass


class Compare(Action):
    pass


class Reveal(Action):
    pass


class Invitation(NamedTuple):
    route: routes.Invitation
    sent: Match
    result: Result
    seat: int
    own: Match | None  # a finished game of this deal, as when a friend sends their result back
    newcomer: bool
    gathering: Gathering

    def _facts(self) -> Child:
        setup, hints = self.sent.setup, self.sent.hints
        about = registry.about(setup.game)
        facts: list[Text] = [about.title(setup.game, setup.options), about.level(setup.options)]
        if self.result.players[self.seat].solo:
            facts.append(result_ui(setup.game).open_outcome(self.sent, None, None).headline())
        if hints:
            facts.append(plural("{count} hint used", "{count} hints used", hints))
        return [(n > 0 and " · ", h.span(fact)) for n, fact in enumerate(filter(None, facts))]

    def _others(self) -> Child:
        """The standings, once this device knows of other games on the deal."""
        found, progress = self.gathering.found, self.gathering.progress
        if not found.league or len(rows := found.league.standings()) < 2:
            return self.gathering.view() if progress and progress.games > 1 else None
        more = button(msg("Standings"), Open(routes.League(found.key)), icon_name="trophy")
        return h.div["handbill-league"](standings_list(rows[:_ROWS_SHOWN], found.own), more)

    def view(self) -> Page:
        setup, sender = self.sent.setup, self.result.players[self.seat]
        about = registry.about(setup.game)
        claim = msg("{name} scored {points}", name=h.bdi(shown_name(sender.name)))
        proof = msg(
            "Checked by replaying every move. You get the same deal, "
            "and their game stays hidden until you finish."
        )
        comparable = self.own is not None and self.own.moves != self.sent.moves
        lesson = Open(front_ui(setup.game).lesson_route(setup))
        learn = button(msg("New to it? Learn first"), lesson, "quiet", icon_name="hint")
        reveal = button(msg("Just show me their game"), Reveal(), "quiet", icon_name="eye")
        handbill = h.section["card handbill"](
            h.p["eyebrow"](about.NAME),
            h.h1(msg("Beat this!")),
            h.p["handbill-claim"](claim.filled(points=about.points(sender.total))),
            h.p["handbill-facts"](self._facts()),
            # A lone player's total is in the claim already.
            standings(self.sent, self.result, "unseen" * (len(setup.seats) == 1)),
            links.changed_components(setup) and notice(CHANGED_COMPONENTS),
            h.p["soft small"](proof),
            h.div["row"](
                comparable and button(msg("Compare with yours"), Compare(), "big go"),
                button(
                    msg("Play this deal"), Accept(), "big primary", icon_name="play", forward=True
                ),
            ),
            self._others(),
            h.div(self.newcomer and learn, reveal),
        )
        scene = drawing("home-fair", "home-scene")
        home = icon_button("home", msg("Home"), Home(), "corner")
        whole = h.div["invitation"](scene, home, handbill, data_share=self.route.link)
        return Page("result", whole, msg("Beat this"), len(self.sent.moves))

    def update(self, action: Action, fx: Effects) -> "Invitation | None":
        match action:
            case Entered():
                return self._replace(gathering=self.gathering.started(fx))
            case Accept():
                table = links.for_one(self.sent.setup, self.seat)
                fx.nav.restart(taken_up(fx, table, "rival", self.route.link))
            case Compare() if self.own:
                fx.nav.open(routes.Result(self.own.record, self.sent.record))
            case Reveal():
                self.gathering.given_up(fx)
                fx.nav.open(routes.Result(self.sent.record))
            case _:
                gathering = self.gathering.update(action, fx)
                return gathering and self._replace(gathering=gathering)
        return self


def open_invitation(route: routes.Invitation, fx: Effects) -> Invitation:
    sent, profile = links.open_link(route.link), fx.profile
    seat, key = links.sender_seat(sent), keep_link(profile, route.link)
    games = [match for _, match in own_games(profile, sent.setup.seed)][::-1]
    alike = (own for own in games if leagues.league_key(own.setup) == key)
    own = next((own for own in alike if links.sender_seat(own) == seat), None)
    newcomer = not (profile.games.playing() or profile.games.finished_count())
    return Invitation(route, sent, sent.result(), seat, own, newcomer, Gathering(Found(key)))
