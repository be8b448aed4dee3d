"""The frame round a finished game: who won, and what to do next."""

from typing import Any, NamedTuple

from carnival import registry
from carnival.core.errors import TooLarge
from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.result import Result, SeatResult
from carnival.formats import leagues, links
from carnival.formats.exports import SavedGame
from carnival.text import Text, joined, msg, plural
from carnival.web import routes
from carnival.web.actions import Challenge, Concealed, Entered, Export, Home, More, Refreshed
from carnival.web.html import Html, h
from carnival.web.html.widgets import back_button, button, choices, dialog, icon_button, player
from carnival.web.play.ending import (
    AGAIN,
    FRIENDS,
    ORIGIN,
    OTHER,
    TOOL,
    Counted,
    CountUp,
    OwnGame,
    ReadOut,
    Rematch,
    SkipCount,
    Way,
)
from carnival.web.play.game_ui import Origin, Outcome, front_ui, result_ui
from carnival.web.play.progress import guided
from carnival.web.play.standings import link_to, standings, verdict
from carnival.web.play.starting import start_game
from carnival.web.runtime.downloads import download_game
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.friends.door import door_ui
from carnival.web.screens.friends.share import share_challenge, share_result, share_turn
from carnival.web.storage import stored_leagues
from carnival.web.storage.open_save import open_save, renamed
from carnival.web.values import Action, Route


class Compare(Action):
    on: bool


class Share(Action):
    pass


class Again(Action):
    pass


class SameDeal(Action):
    pass


class Onward(Action):
    pass


class Steps(Action):
    whose: str = ""


class SendLastTurn(Action):
    pass


class Gather(Action):
    pass


class ResultScreen(NamedTuple):
    match: Match
    result: Result
    seat: int  # the one that the link speaks for
    link: str
    outcome: Outcome
    saved: SavedGame
    rival: Match | None
    theirs: SeatResult | None
    comparing: bool
    just_ended: bool = False
    counting: bool = False
    turn_link: str = ""  # of a game by link
    league: str = ""  # the key of one that friends' results have begun
    sent: bool = False  # the result has gone to whoever waits for it
    ended_here: bool = False  # so Back would only lead home

    @property
    def route(self) -> Route:
        work = self.outcome.work
        if self.saved.id:
            return routes.SavedResult(self.saved.id, self.comparing, work)
        rival = self.rival.record if self.rival else None
        return routes.Result(self.saved.record, rival, self.comparing, work)

    @property
    def origin(self) -> Origin | None:
        return front_ui(self.match.setup.game).origin(self.saved.notes)

    @property
    def replying(self) -> bool:
        """Whether a friend sent this deal."""
        return bool(self.rival or self.saved.notes.challenge)

    def headline(self) -> Text:
        if self.theirs:
            lead, counts = self.result.players[self.seat].lead_over(self.theirs)
            by = {
                "goals": plural("{count} star", "{count} stars", abs(lead)),
                "ranks": plural("{count} rank", "{count} ranks", abs(lead)),
                "points": registry.about(self.match.setup.game).points(abs(lead)),
            }[counts]
            name = shown_name(self.theirs.name)
            if lead > 0:
                return msg("You beat {name} by {points}!", name=name, points=by)
            if lead < 0:
                return msg("{name} is ahead by {points}", name=name, points=by)
            return msg("Level with {name}!", name=name)
        return self.outcome.headline() or verdict(self.match.setup.seats, self.result.winners)

    def view(self) -> Page:
        setup, counting = self.match.setup, self.counting
        about, title = registry.about(setup.game), msg("Result")
        facts = registry.title(setup), about.level(setup.options)
        headline = msg("Let's count up!") if counting else self.headline()
        heading = h.h1(headline), h.p(joined((*facts, *self.outcome.facts()), " · "))
        # With several seats, the game's own view lays out everyone's total.
        lone = len(setup.seats) == 1 and not (counting or self.rival)
        totals = h.div["result-totals", not lone and "unseen"](
            standings(self.match, self.result), aria_hidden=not lone or None
        )
        views = ((True, msg("Side by side")), (False, msg("Your game")))
        rival = None if counting else self.rival
        toggle = rival and choices(msg("View"), Compare, views, self.comparing)
        if rival and self.comparing:
            body = _comparison(self.outcome, self.match, rival, self.seat)
        else:
            body = self.outcome.view()
        first = self.ways()[0]
        back = not self.ended_here and back_button()
        more = icon_button("menu", msg("More"), More())
        whole = h.div["page result", f"result-{about.FAMILY}"](
            h.div["page-head"](back, h.div["result-title"](heading), totals, toggle, more),
            h.div["page-body result-body"](body, tabindex=0, role="region", aria_label=title),
            h.div["page-foot"](
                button(msg("Home"), Home(), "home-way", icon_name="home"),
                button(first.name, first.action, "go next-way", icon_name=first.icon),
            ),
            data_act=counting and SkipCount(),
            data_scene="count" if counting else "result",
            data_guarded=self.ended_here,
            data_turn_link=self.turn_link or None,
            data_share=self.link,
        )
        return Page("result", whole, title, len(self.match.moves))

    def ways(self) -> list[Way]:
        """The first is the one to recommend."""
        origin, owed = self.origin, OTHER if self.sent else FRIENDS
        share = Way(OTHER, "share", msg("Share"), Share())
        if self.replying:
            share = Way(owed, "share", msg("Send yours back"), Share())
        league = Way(TOOL, "trophy", msg("Gather friends' results"), Gather())
        if self.league:
            league = Way(FRIENDS, "trophy", msg("Standings"), Gather())
        ways = (
            self.turn_link and Way(owed, "link", msg("Send the last turn"), SendLastTurn()),
            league,
            share,
            origin and Way(ORIGIN, "next", origin.label, Onward()),
            *self.outcome.ways(),
            Way(AGAIN, "plus", msg("Play a new deal"), Again()),
            Way(OTHER, "rotate", msg("Play this deal again"), SameDeal()),
            Way(OTHER, "history", msg("Step through"), Steps()),
            Way(TOOL, "flag", msg("Send this deal as a challenge"), Challenge()),
            Way(TOOL, "download", msg("Export this game"), Export()),
        )
        return sorted((way for way in ways if isinstance(way, Way)), key=lambda way: way.rank)

    def update(self, action: Action, fx: Effects) -> "ResultScreen | None":
        setup, origin = self.match.setup, self.origin
        kept = self.saved.notes.for_rematch(same_origin=bool(origin and origin.rematches))
        if self.counting and isinstance(action, Concealed | Share | SendLastTurn | More):
            fx.tasks.send(SkipCount())
        match action:
            case Entered():
                return self._entered(fx)
            case Counted():
                fx.audio.sound("fanfare")
                fx.messages.announce(joined((msg("The game is over."), self.headline())))
                if self.saved.notes.habits.spoken:
                    fx.tasks.send(ReadOut(self.headline()))
                return self._replace(counting=False)
            case Refreshed() if (
                self.saved.id and not self.counting and renamed(fx.profile.games, self.match)
            ):
                again = open_saved_result(routes.SavedResult(*self.route.values()), fx)
                return again._replace(sent=self.sent, ended_here=self.ended_here)
            case Compare(on):
                return self._replace(comparing=on)
            case Steps(whose):
                fx.nav.open(routes.Steps((whose and self.rival or self.match).record))
            case Share() if not self.link:
                raise TooLarge(msg("This is too large for a link. Export it as a file instead."))
            case Share():
                share_result(fx, self.match)
                return self._replace(sent=self.sent or not self.turn_link)
            case SendLastTurn() if link := self.saved.notes.link:
                share_turn(fx, self.match, link.tag)
                return self._replace(sent=True)
            case Gather():
                fx.nav.open(routes.League(self.league, "" if self.league else self.link))
            case Challenge():
                share_challenge(fx, setup)
            case Export():
                download_game(fx, self.saved)
            case Again():
                fx.nav.open(routes.NewGame(setup.game, setup, kept))
            case SameDeal():
                start_game(fx, setup, kept)
            case Rematch():
                edition = registry.newest_edition(setup.game)
                start_game(fx, setup._replace(seed=fx.env.new_seed(), edition=edition), kept)
            case Onward() if origin:
                fx.nav.restart(origin.route)
            case More():
                fx.nav.show(_more(self.ways()[1:]))
            case _:
                return self._told(action, fx)
        return self

    def _told(self, action: Action, fx: Effects) -> "ResultScreen | None":
        outcome = self.outcome.update(action, fx)
        return None if outcome is None else self._replace(outcome=outcome)

    def _entered(self, fx: Effects) -> "ResultScreen":
        screen = self._replace(just_ended=False)
        if self.saved.id:
            fx.tasks.send(OwnGame(self.saved.notes.away))
        if self.just_ended and not fx.env.calm() and (show := screen._told(CountUp(), fx)):
            screen = show._replace(counting=True)
        elif self.just_ended:
            fx.tasks.send(Counted())
        return screen._told(Entered(), fx) or screen


def _comparison(outcome: Outcome, match: Match, rival: Match, seat: int) -> Html:
    """Two games of one deal, side by side."""
    own, theirs = (game.result().players[seat] for game in (match, rival))
    return h.div["sides"](
        _side(outcome, match, seat, own.total, Steps()),
        _side(outcome, rival, seat, theirs.total, Steps("rival")),
        _lines(outcome, own, theirs),
    )


def _side(outcome: Outcome, match: Match, seat: int, total: int, steps: Steps) -> Html:
    owner, feat = match.setup.seats[seat], door_ui(match.setup.game).feat(match)
    return h.section["card side"](
        h.div["side-head"](h.h2(player(owner)), h.strong(feat or total, data_feat=bool(feat))),
        h.div["side-board"](outcome.portrait(match, seat)),
        button(msg("Step through"), steps, icon_name="history"),
        match.hints > 0 and h.p["soft small centred"](guided(match.hints)),
    )


def _lines(outcome: Outcome, own: SeatResult, theirs: SeatResult) -> Html:
    def row(line: str) -> Html:
        pair = own.lines[line], theirs.lines[line]
        cells = (h.td(h.span[points > min(pair) and "ahead"](points)) for points in pair)
        return h.tr(h.th(outcome.line_name(line), scope="row"), cells)

    head = h.tr(h.th(word, scope="col") for word in (msg("Line"), msg("You"), msg("Them")))
    total = h.tr(h.th(msg("Total"), scope="row"), h.td(own.total), h.td(theirs.total))
    ledger = h.table["ledger"](h.thead(head), h.tbody(map(row, own.lines), own.solo and total))
    return h.div["card side-lines"](ledger)


def _more(ways: list[Way]) -> Html:
    items = (
        button((way.name, way.line and h.small(way.line)), way.action, icon_name=way.icon)
        for way in ways
    )
    return dialog(msg("This game"), h.div["menu-items result-ways"](items), kind="wide")


def _screen(
    match: Match, saved: SavedGame, rival: Match | None, comparing: bool, work: Any
) -> ResultScreen:
    seat = links.sender_seat(match)
    outcome = result_ui(match.setup.game).open_outcome(match, rival, work)
    theirs = rival.result().players[seat] if rival else None
    return ResultScreen(
        match, match.result(), seat, link_to(match), outcome, saved, rival, theirs, comparing
    )


def open_result(route: routes.Result, fx: Effects) -> ResultScreen:
    match = registry.replay(route.record)
    rival = registry.replay(route.rival) if route.rival else None
    return _screen(match, SavedGame(route.record), rival, route.comparing, route.work)


def open_saved_result(route: routes.SavedResult, fx: Effects) -> ResultScreen:
    save = open_save(fx.profile.games, route.id)
    screen = _screen(save.match, save.game, save.rival(), route.comparing, route.work)
    # Noted only afterwards, so that a page killed in the last move still does this when reopened.
    if (origin := screen.origin) and not save.notes.reported:
        if origin.record:
            origin.record(fx, save.match, save.notes)
        if not fx.profile.store.fault:
            save.saved(fx.profile.games, save.match, save.notes._replace(reported=True))
    screen = screen._replace(just_ended=route.just_ended, ended_here=route.just_ended)
    if link := save.notes.link:
        return screen._replace(turn_link=links.turn_link(save.match, link.tag))
    kept = stored_leagues.load(fx.profile, key := leagues.league_key(save.match.setup))
    # Against one friend's result, the two games stand side by side already.
    gathered = kept and (kept.race or len(kept.names) > bool(save.notes.rival))
    return screen._replace(league=key) if gathered else screen
