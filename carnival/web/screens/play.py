"""A saved game being played."""

from typing import NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.text import Text, msg
from carnival.web import routes
from carnival.web.actions import Challenge, Close, Entered, Event, Export, Home, Open, Refreshed
from carnival.web.html import NOTHING, Html, fragment, h
from carnival.web.html.widgets import button, dialog
from carnival.web.play.game_ui import front_ui
from carnival.web.play.session import Finished, PlayPlanned, Session, Thought, open_session
from carnival.web.play.situation import Change, Menu
from carnival.web.runtime.screen import Effects, Page, Screen, open_route
from carnival.web.screens import guest
from carnival.web.screens.preferences import Preferences, read_preferences
from carnival.web.storage.open_save import OpenSave, open_save, renamed
from carnival.web.values import Action

PATIENCE = 15  # seconds to leave the bots to a tab that was playing this game


class StopWatching(Action):
    pass


class GameMenu(NamedTuple):
    title: Text
    items: Html
    preferences: Preferences
    saved: bool

    def view(self) -> Html:
        saved = self.saved and h.p["soft small"](msg("Every move is saved."))
        home = button(msg("Home"), Home(), icon_name="home")
        body = h.div["menu-items"](self.items), self.preferences.view(), saved
        return dialog(self.title, body, (home, button(msg("Keep playing"), Close(), "go")))

    def update(self, action: Action, fx: Effects) -> "GameMenu | None":
        if isinstance(action, Refreshed):
            fx.tasks.send(Menu())  # made again, as a switch or the language may have changed
        return None


class Play(NamedTuple):
    save: OpenSave
    session: Session
    watching: bool = False  # another tab is playing the bots' moves

    @property
    def route(self) -> routes.Game:
        work = self.session.table.work
        return routes.Game(self.save.id, 0 if work is None else len(self.match.moves), work)

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def title(self) -> Text:
        return registry.title(self.match.setup)

    def view(self) -> Page:
        return self.session.page("play", self.title)._replace(picture=self._picture)

    def _picture(self) -> Html:
        return NOTHING if self.match.over else self.session.table.picture(self.session.now)

    def update(self, action: Action, fx: Effects) -> "Play | None":
        match action:
            case Entered() | Refreshed() | Change() if self.save.stale(fx.profile.games):
                return self._caught_up(fx)
            case Refreshed() if match := renamed(fx.profile.games, self.match):
                session = self.session._replace(now=self.session.now._replace(match=match))
                return self._replace(session=session)._played(action, fx)
            case Menu():
                fx.nav.show(self.menu(fx))
            case Export():
                from carnival.web.runtime.downloads import download_game

                download_game(fx, self.save.game)
            case Challenge():
                from carnival.web.screens.friends.share import share_challenge

                share_challenge(fx, self.match.setup)
            case guest.CarryOn():
                guest.offer_move(fx, self.save)
            case Finished():
                fx.nav.replace(routes.SavedResult(self.save.id, just_ended=True))
            case StopWatching():
                fx.tasks.send(Refreshed())
                return self._replace(watching=False)
            case _:
                return self._played(action, fx)
        return self

    def _played(self, action: Action, fx: Effects) -> "Play | None":
        watching = self.watching and isinstance(action, Event | Thought | PlayPlanned)
        session = self.session.update(action, fx, paused=watching and not self.match.over)
        if session is None:
            return None
        save = self.save
        if session.match is not self.match or session.now.notes is not self.session.now.notes:
            save = save.saved(fx.profile.games, session.match, session.now.notes)
            if session.match is not self.match:
                guest.tell_once(fx)
            origin = save.match.over and front_ui(save.match.setup.game).origin(save.notes)
            if origin and origin.record:  # at once, as the player may never wait for the result
                origin.record(fx, save.match, save.notes)
        return Play(save, session, watching)

    def _caught_up(self, fx: Effects) -> "Play":
        from carnival.web.storage.merging import caught_up

        save = caught_up(fx.profile.games, self.save)
        if watching := save.id == self.save.id:
            fx.messages.toast(msg("This game moved on in another tab. You are up to date."))
            fx.tasks.later(PATIENCE, StopWatching())
        else:
            fx.messages.toast(msg("Another tab changed this game, so yours goes on as a copy."))
        fx.tasks.cancel(Thought)
        fx.tasks.send(Entered())
        return Play(save, open_session(save.match, fx, save.notes, save.rival()), watching)

    def menu(self, fx: Effects) -> GameMenu:
        rules = front_ui(self.match.setup.game).help_route(self.match.setup)
        items = fragment(
            self.session.table.menu_items(self.session.now),
            button(msg("How to play"), Open(rules), icon_name="book"),
            button(msg("Share this deal"), Challenge(), icon_name="share"),
            button(msg("Export this game"), Export(), icon_name="download"),
            fx.env.in_another_app() and button(guest.CARRY_ON, guest.CarryOn(), icon_name="link"),
        )
        saved = not fx.profile.store.fault and fx.profile.games.text(self.save.id) is not None
        return GameMenu(self.title, items, read_preferences(fx), saved)


def _play(save: OpenSave, route: routes.Game, fx: Effects) -> Play:
    work = route.work if route.moves == len(save.match.moves) else None
    return Play(save, open_session(save.match, fx, save.notes, save.rival(), work))


def open_play(route: routes.Game, fx: Effects) -> Play:
    return _play(open_save(fx.profile.games, route.id), route, fx)


def open_game(route: routes.Game, fx: Effects) -> Screen:
    save = open_save(fx.profile.games, route.id)
    if save.notes.link:
        return open_route(routes.ByLink(*route.values()), fx)
    if save.match.over and (route.work is None or route.moves != len(save.match.moves)):
        return open_route(routes.SavedResult(save.id), fx)
    return _play(save, route, fx)
