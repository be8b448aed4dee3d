"""A link or code arrives. It always makes a game of its own, and never touches another."""

from typing import NamedTuple

from carnival.core.errors import CarnivalError, NewerVersion
from carnival.formats import envelope, links
from carnival.text import Text, msg
from carnival.web import routes
from carnival.web.actions import Home, Refreshed, Update
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, card, dialog, field, notice, page
from carnival.web.play.game_ui import fronts
from carnival.web.play.starting import taken_up
from carnival.web.runtime.screen import Effects, Page, Screen, open_route
from carnival.web.values import Action, Edit, Route

PASTE = msg("Paste a link or code")


class Link(Edit):
    pass


class OpenLink(Action):
    pass


class Paste(Action):
    pass


def route_for(text: str, fx: Effects) -> Route:
    kind, payload = envelope.unseal(text)
    link = envelope.seal(kind, payload)
    for game in fronts():
        if own := game.link_route(kind, link):
            return own
    if kind == envelope.RESULT:
        return routes.Invitation(link)
    setup = links.open_link(link).setup
    return taken_up(fx, setup, "challenge", links.challenge_link(setup))


class PasteDialog(NamedTuple):
    text: str = ""
    problem: Text = ""

    def view(self) -> Html:
        entry = field(
            msg("Link or code"),
            Link(),
            self.text,
            data_enter=OpenLink(),
            data_autofocus=True,
            autocapitalize="none",
            spellcheck="false",
            aria_invalid=bool(self.problem),
        )
        advice = h.p(msg("Paste the whole message if that is easier."))
        body = advice, entry, self.problem and notice(self.problem, "warning")
        way = button(msg("Open"), OpenLink(), "go", disabled=not self.text.strip())
        return dialog(PASTE, body, way)

    def update(self, action: Action, fx: Effects) -> "PasteDialog | None":
        if isinstance(action, Link):
            return PasteDialog(action.text)
        if not isinstance(action, OpenLink):
            return None
        try:
            fx.nav.restart(route_for(self.text, fx))
        except CarnivalError as error:
            fx.messages.announce(error.reason)
            return self._replace(problem=error.reason)
        return self


class Refused(NamedTuple):
    route: routes.Link
    error: CarnivalError
    update_ready: bool

    def view(self) -> Page:
        title, advice = msg("This link will not open"), msg("Nothing on this device has changed.")
        ways = [
            button(msg("Home"), Home(), icon_name="home"),
            button(PASTE, Paste(), icon_name="link"),
        ]
        if isinstance(self.error, NewerVersion):
            label, advice = msg("Look for an update"), msg("Updating needs a connection.")
            if self.update_ready:
                label, advice = msg("Update"), msg("The new version is ready.")
            ways.append(button(label, Update(), "go"))
        body = h.p(h.strong(self.error.reason)), h.p["soft"](advice), h.div["row"](ways)
        return Page("bad-link", page(title, card("", body), kind="narrow"), title)

    def update(self, action: Action, fx: Effects) -> "Refused | None":
        if isinstance(action, Paste):
            fx.nav.show(PasteDialog())
            return self
        ready = fx.env.update_ready()
        return self._replace(update_ready=ready) if isinstance(action, Refreshed) else None


def open_link(route: routes.Link, fx: Effects) -> Screen:
    try:
        return open_route(route_for(route.text, fx), fx)
    except CarnivalError as error:
        return Refused(route, error, fx.env.update_ready())
