"""Someone's result link: "beat this". It shows their total, and none of their moves."""

from typing import NamedTuple

from carnival import registry
from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.core.result import Result
from carnival.formats import links
from carnival.text import Text, msg, plural
from carnival.web import routes
from carnival.web.actions import Home, Open
from carnival.web.html import Child, h
from carnival.web.html.widgets import button, drawing, icon_button
from carnival.web.play.game_ui import front_ui, result_ui
from carnival.web.play.standings import standings
from carnival.web.play.starting import taken_up
from carnival.web.runtime.screen import Effects, Page
from carnival.web.storage.open_save import open_save
from carnival.web.storage.saved_games import SavedGames
from carnival.web.values import Action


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

    def _facts(self) -> Child:
        setup, hints = self.sent.setup, self.sent.hints
        about = registry.about(setup.game)
        facts: list[Text] = [about.title(setup.game, setup.options), about.level(setup.options)]
        if self.result.players[self.seat].solo:
            facts.append(result_ui(setup.game).open_outcome(self.sent, None, None).headline())
        if hints:
            facts.append(plural("{count} hint used", "{count} hints used", hints))
        return [(n > 0 and " · ", h.span(fact)) for n, fact in enumerate(filter(None, facts))]

    def view(self) -> Page:
        setup, sender = self.sent.setup, self.result.players[self.seat]
        about = registry.about(setup.game)
        claim = msg("{name} scored {points}", name=h.bdi(sender.name))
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
            h.p["soft small"](proof),
            h.div["row"](
                comparable and button(msg("Compare with yours"), Compare(), "big go"),
                button(
                    msg("Play this deal"), Accept(), "big primary", icon_name="play", forward=True
                ),
            ),
            h.div(self.newcomer and learn, reveal),
        )
        scene = drawing("home-fair", "home-scene")
        home = icon_button("home", msg("Home"), Home(), "corner")
        whole = h.div["invitation"](scene, home, handbill, data_share=self.route.link)
        return Page("result", whole, msg("Beat this"), len(self.sent.moves))

    def update(self, action: Action, fx: Effects) -> "Invitation | None":
        match action:
            case Accept():
                table = links.for_one(self.sent.setup, self.seat)
                fx.nav.restart(taken_up(fx, table, "rival", self.route.link))
            case Compare() if self.own:
                fx.nav.open(routes.Result(self.own.record, self.sent.record))
            case Reveal():
                fx.nav.open(routes.Result(self.sent.record))
            case _:
                return None
        return self


def _own_game(games: SavedGames, sent: Match, seat: int) -> Match | None:
    setup = sent.setup
    for game in games.finished_on(setup.seed):
        if len(game.seats) == len(setup.seats):
            try:
                own = open_save(games, game.id).match
            except CarnivalError:
                continue
            if own.setup._replace(seats=setup.seats) == setup and links.sender_seat(own) == seat:
                return own
    return None


def open_invitation(route: routes.Invitation, fx: Effects) -> Invitation:
    sent, games = links.open_link(route.link), fx.profile.games
    seat = links.sender_seat(sent)
    newcomer = not (games.playing() or games.finished_count())
    return Invitation(route, sent, sent.result(), seat, _own_game(games, sent, seat), newcomer)
