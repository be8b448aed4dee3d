"""A link or code arrives. Only a turn link touches a game that is already here: its own."""

from typing import NamedTuple

from carnival.core.errors import CarnivalError, NewerVersion
from carnival.formats import envelope, links
from carnival.text import Text, msg
from carnival.web import routes
from carnival.web.actions import Close, Event, Home, Paste, Refreshed, Reopened, Update
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, card, dialog, field, notice, page
from carnival.web.play.game_ui import fronts
from carnival.web.play.starting import take_up
from carnival.web.runtime.screen import Effects, Page, Screen, open_route
from carnival.web.screens.friends.door import Doorway
from carnival.web.values import Action, Edit, Route

PASTE = msg("Paste a link or code")
SCAN = msg("Scan a QR code")


class Link(Edit):
    pass


class OpenLink(Action):
    pass


class Scan(Action):
    pass


class Scanned(Event):
    text: str


class NoCamera(Event):
    """The camera may answer after its dialog has closed."""


class Received(Action):
    """A result or league link, for the standings beneath the dialog."""

    link: str


def route_for(text: str, fx: Effects) -> Route:
    sealed = envelope.read(text)
    kind, link = sealed.kind, sealed.link
    for game in fronts():
        if own := game.link_route(kind, link):
            return own
    if kind == envelope.LEAGUE:
        return routes.League(link=link)
    if kind == envelope.RESULT:
        from carnival.formats.leagues import key_in
        from carnival.web.storage import stored_leagues

        # Where a race is being gathered, a result goes straight to its standings.
        kept = stored_leagues.load(fx.profile, key := key_in(link))
        return routes.League(key, link) if kept and kept.race else routes.Invitation(link)
    opened = links.read(link)
    if kind == envelope.TURN:
        from carnival.web.play.arrivals import received

        return received(opened, fx)
    return take_up(fx, opened.match.setup, lambda notes: notes._replace(challenge=link))


class PasteDialog(NamedTuple):
    text: str = ""
    problem: Text = ""
    scanning: bool = False
    gathering: bool = False  # results go to the screen beneath, and the camera stays on

    def view(self) -> Html:
        entry = field(
            msg("Link or code"),
            Link(),
            self.text,
            data_enter=OpenLink(),
            data_autofocus=not self.scanning,
            autocapitalize="none",
            spellcheck="false",
            aria_invalid=bool(self.problem and self.text),
        )
        advice = msg("Hold a friend's QR code in front of the camera.")
        camera = h.video["viewfinder"](id="viewfinder", autoplay=True, muted=True, playsinline=True)
        body = (
            h.p(advice if self.scanning else msg("Paste the whole message if that is easier.")),
            self.scanning and camera,
            h.div["stack"](entry, self.problem and notice(self.problem, "warning"), id="pasting"),
        )
        ways = (
            not self.scanning and button(SCAN, Scan(), icon_name="scan"),
            self.scanning and self.gathering and button(msg("Done"), Close()),
            button(msg("Open"), OpenLink(), "go", disabled=not self.text.strip()),
        )
        return dialog(SCAN if self.scanning else PASTE, body, ways)

    def update(self, action: Action, fx: Effects) -> "PasteDialog | None":
        match action:
            case Link():
                return self._replace(text=action.text, problem="")
            case Scan() | Reopened() if self.scanning or action == Scan():
                fx.files.scan(Scanned, NoCamera())
                return self._replace(scanning=True, problem="")
            case NoCamera():
                problem = msg("The camera is not available. Paste the link or type the code.")
                fx.messages.announce(problem)
                return self._replace(scanning=False, problem=problem)
            case Scanned(text):
                return self._opened(text, fx)
            case OpenLink():
                return self._replace(scanning=False)._opened(self.text, fx)
        return None

    def _opened(self, text: str, fx: Effects) -> "PasteDialog":
        try:
            found, *others = envelope.unseal_all(text)
            text = text if others or isinstance(found, CarnivalError) else found.link
            if others:
                fx.nav.restart(routes.Bundle(text))
            elif self.gathering and envelope.read(text).kind in (envelope.RESULT, envelope.LEAGUE):
                fx.tasks.send(Received(text))
                if not self.scanning:
                    fx.nav.close()
            else:
                fx.nav.restart(Doorway(text, route_for(text, fx)))
        except CarnivalError as error:
            fx.messages.announce(error.reason)
            return self._replace(problem=error.reason)
        return self._replace(problem="")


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
        if envelope.unseal_all(route.text)[1:]:
            return open_route(routes.Bundle(route.text), fx)
        return open_route(Doorway(route.text, route_for(route.text, fx)), fx)
    except CarnivalError as error:
        return Refused(route, error, fx.env.update_ready())
