"""The frame round a finished game: who won, and what to do next."""

from typing import Any, NamedTuple

from carnival import registry
from carnival.core.errors import TooLarge
from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.result import Result, SeatResult
from carnival.core.setup import Setup
from carnival.formats.exports import SavedGame
from carnival.formats.links import sender_seat
from carnival.text import Text, joined, msg
from carnival.web import routes
from carnival.web.actions import Concealed, Entered, Home, Open
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import back_button, button, choices, dialog, icon_button
from carnival.web.play.ending import Counted, CountUp, OwnGame, SkipCount
from carnival.web.play.game_ui import Origin, Outcome, Sideshow, Visit, front_ui, result_ui
from carnival.web.play.rivals import rival_of
from carnival.web.play.standings import link_to, standings, verdict
from carnival.web.play.starting import start_game
from carnival.web.runtime.downloads import download_game
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.friends.after_game import Friends, Gather, SendLastTurn, friends_of
from carnival.web.screens.friends.comparison import Steps, comparison
from carnival.web.screens.friends.share import share_challenge, share_result, share_turn
from carnival.web.storage.open_save import open_save
from carnival.web.values import Action, Route

_STEPS = msg("Step through")
_NEW_DEAL, _SAME_DEAL = msg("Play a new deal"), msg("Play this deal again")
_FIRST_TOOL = 50  # home's tiles of a lower rank are things to play


class Compare(Action):
    on: bool


class Share(Action):
    pass


class Challenge(Action):
    pass


class Export(Action):
    pass


class Again(Action):
    pass


class SameDeal(Action):
    pass


class Onward(Action):
    pass


class WhatNext(Action):
    pass


class More(Action):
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
    friends: Friends = Friends()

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
            lead = self.result.players[self.seat].total - self.theirs.total
            by = registry.about(self.match.setup.game).points(abs(lead))
            name = shown_name(self.theirs.name)
            if lead > 0:
                return msg("You beat {name} by {points}!", name=name, points=by)
            if lead < 0:
                return msg("{name} is ahead by {points}", name=name, points=by)
            return msg("Level with {name}!", name=name)
        seats = self.match.setup.seats
        return self.outcome.headline() or verdict(seats, self.result.winners)

    def view(self) -> Page:
        setup, counting = self.match.setup, self.counting
        about, title = registry.about(setup.game), msg("Result")
        facts = about.title(setup.game, setup.options), about.level(setup.options)
        headline = msg("Let's count up!") if counting else self.headline()
        heading = h.h1(headline), h.p(joined((*facts, *self.outcome.facts()), " · "))
        # With several seats, the game's own view lays out everyone's total.
        lone = len(setup.seats) == 1 and not (counting or self.rival)
        totals = standings(self.match, self.result, "" if lone else "unseen")
        views = ((True, msg("Side by side")), (False, msg("Your game")))
        toggle = (
            self.rival and not counting and choices(msg("View"), Compare, views, self.comparing)
        )
        if self.rival and self.comparing and not counting:
            body = comparison(self.outcome, self.match, self.rival, self.seat)
        else:
            body = self.outcome.view()
        whole = h.div["page result"](
            h.div["page-head"](back_button(), h.div["result-title"](heading), totals, toggle),
            h.div["page-body result-body"](body, tabindex=0, role="region", aria_label=title),
            h.div["page-foot"](self._ways()),
            data_act=counting and SkipCount(),
            data_scene="count" if counting else "result",
        )
        return Page("result", whole, title, len(self.match.moves))

    def _ways(self) -> Child:
        onward = button(msg("Play again"), Again(), "go", icon_name="rotate")
        if origin := self.origin:
            onward = button(origin.label, Onward(), "go", icon_name="next")
        elif self.replying:
            onward = button(msg("What next?"), WhatNext(), icon_name="next")
        share = msg("Send yours back") if self.replying else msg("Share")
        by_link = bool(self.friends.turn_link)
        sharing = button(
            share, Share(), "" if by_link else "primary", icon_name="share", data_share=self.link
        )
        friendly = self.friends.buttons()
        steps = not (self.replying or friendly) and button(
            _STEPS, Steps(), "steps", icon_name="history"
        )
        return (
            steps,
            sharing,
            friendly,
            (self.origin is not None or not friendly) and onward,
            icon_button("menu", msg("More"), More()),
        )

    def update(self, action: Action, fx: Effects) -> "ResultScreen | None":
        setup, origin = self.match.setup, self.origin
        kept = self.saved.notes.for_rematch(same_origin=bool(origin and origin.rematches))
        if self.counting and isinstance(action, Concealed | Share | SendLastTurn | WhatNext | More):
            fx.tasks.send(SkipCount())
        match action:
            case Entered():
                return self._entered(fx)
            case Counted():
                fx.audio.sound("fanfare")
                fx.messages.announce(joined((msg("The game is over."), self.headline())))
                return self._replace(counting=False)
            case Compare(on):
                return self._replace(comparing=on)
            case Steps(whose):
                fx.nav.open(routes.Steps((whose and self.rival or self.match).record))
            case Share() if not self.link:
                raise TooLarge(msg("This is too large for a link. Export it as a file instead."))
            case Share():
                share_result(fx, self.match, self.link, self.seat)
            case SendLastTurn():
                share_turn(fx, self.match, self.friends.tag)
            case Gather():
                fx.nav.open(
                    routes.League(key)
                    if (key := self.friends.league)
                    else routes.League(link=self.link)
                )
            case Challenge():
                share_challenge(fx, setup)
            case Export():
                download_game(fx, self.saved)
            case Again():
                fx.nav.open(routes.NewGame(setup.game, setup, kept))
            case SameDeal():
                start_game(fx, setup, kept)
            case Onward() if origin:
                fx.nav.restart(origin.route)
            case WhatNext():
                fx.nav.show(_what_next(setup, fx))
            case More():
                fx.nav.show(_more())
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


def _more() -> Html:
    items = h.div["menu-items"](
        button(_STEPS, Steps(), icon_name="history"),
        button(msg("Send this deal as a challenge"), Challenge(), icon_name="flag"),
        button(msg("Gather friends' results"), Gather(), icon_name="trophy"),
        button(_NEW_DEAL, Again(), icon_name="plus"),
        button(_SAME_DEAL, SameDeal(), icon_name="rotate"),
        button(msg("Export this game"), Export(), icon_name="download"),
        button(msg("Home"), Home(), icon_name="home"),
    )
    return dialog(msg("This game"), items)


def _what_next(setup: Setup, fx: Effects) -> Html:
    about, front = registry.about(setup.game), front_ui(setup.game)
    visit = Visit(True, fx.env.today(), fx.profile.items)
    learn, lessons = msg("Learn {game}", game=about.NAME), Open(front.bill(visit).learn)
    alike = joined((about.title(setup.game, setup.options), about.level(setup.options)), " · ")
    shows = (
        Sideshow(0, "rotate", _SAME_DEAL, msg("The same shuffle, for a better score"), SameDeal()),
        Sideshow(1, "plus", _NEW_DEAL, alike, Again()),
        Sideshow(2, "hint", learn, msg("Guided, one step at a time"), lessons),
        *sorted(show for show in front.sideshows(visit) if show.rank < _FIRST_TOOL),
    )
    ways = (
        button((show.name, h.small(show.line)), show.action, icon_name=show.icon) for show in shows
    )
    return dialog(msg("What next?"), h.div["menu-items what-next"](ways))


def _screen(
    match: Match, saved: SavedGame, rival: Match | None, comparing: bool, work: Any
) -> ResultScreen:
    seat, outcome = sender_seat(match), result_ui(match.setup.game).open_outcome(match, rival, work)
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
    screen = _screen(save.match, save.game, rival_of(save), route.comparing, route.work)
    # Noted only afterwards, so that a page killed in the last move still does this when reopened.
    if (origin := screen.origin) and not save.notes.reported:
        if origin.record:
            origin.record(fx, save.match, save.notes)
        if not fx.profile.store.fault:
            save.saved(fx.profile.games, save.match, save.notes._replace(reported=True))
    return screen._replace(
        just_ended=route.just_ended, friends=friends_of(fx, save.match, save.notes)
    )
