"""A text with several links in it: each is taken, or the screen says why not."""

from typing import NamedTuple

from carnival import registry
from carnival.core.errors import CarnivalError
from carnival.core.names import shown_name
from carnival.formats import envelope, leagues, links
from carnival.formats.envelope import Envelope
from carnival.text import Text, joined, listed, msg
from carnival.web import routes
from carnival.web.actions import Open
from carnival.web.html import Html, h
from carnival.web.html.widgets import card, control, icon, notice, page
from carnival.web.play.arrivals import received
from carnival.web.runtime.screen import Effects, Page, Screen, open_route
from carnival.web.screens.friends.league.gathering import keep_link
from carnival.web.values import Action, Route

MOST = 100
_KINDS = {
    envelope.CHALLENGE: ("flag", msg("A challenge")),
    envelope.RESULT: ("trophy", msg("A league")),
    envelope.LEAGUE: ("trophy", msg("A league")),
    envelope.TURN: ("link", msg("A game by link")),
    envelope.PUZZLE: ("star", msg("Puzzle")),
    envelope.POSITION: ("pad", msg("Score pad")),
    envelope.SHEET: ("pad", msg("Score pad")),
}


class Look(Action):
    row: int


class Row(NamedTuple):
    kind: str
    title: Text
    senders: tuple[str, ...]


class Bundle(NamedTuple):
    route: routes.Bundle
    rows: dict[Route, Row]
    problems: tuple[Text, ...]

    def view(self) -> Page:
        title = msg("Links in this message")
        rows = h.ul["league-list plain"](map(_row, self.rows.values(), range(len(self.rows))))
        warnings = [notice(text, "warning") for text in self.problems]
        body = warnings, bool(self.rows) and card("", rows)
        return Page("links", page(title, body, kind="narrow"), title)

    def update(self, action: Action, fx: Effects) -> "Bundle | None":
        if not isinstance(action, Look):
            return None
        fx.tasks.send(Open(list(self.rows)[action.row]))
        return self


def _row(row: Row, index: int) -> Html:
    sign, kind = _KINDS[row.kind]
    senders = listed(map(shown_name, dict.fromkeys(filter(None, row.senders))))
    words = h.span(h.strong(kind), h.small(joined((row.title, senders), " · ")))
    return h.li(control((icon(sign), words, icon("next")), Look(index)))


def _taken(found: Envelope | CarnivalError, fx: Effects) -> tuple[Route, Row]:
    """Results and turns are stored at once. What would begin something waits for a tap."""
    if isinstance(found, CarnivalError):
        raise found
    kind, link, sender = found.kind, found.link, found.sender or ""
    route: Route = routes.Link(link)
    if kind in (envelope.POSITION, envelope.SHEET):
        return route, Row(kind, "", (sender,))
    if kind in (envelope.RESULT, envelope.LEAGUE):
        setup, sender = leagues.start_of(link).setup, leagues.sender_of(link)
        route = routes.League(keep_link(fx.profile, link))
    else:
        setup = (opened := links.read(link)).match.setup
        route = received(opened, fx) if kind == envelope.TURN else route
    return route, Row(kind, registry.title(setup), (sender,))


def open_bundle(route: routes.Bundle, fx: Effects) -> Screen:
    found, problems = envelope.unseal_all(route.text), []
    rows: dict[Route, Row] = {}
    for number, each in enumerate(found[:MOST], 1):
        try:
            place, row = _taken(each, fx)
            earlier = rows[place].senders if place in rows else ()
            rows[place] = row._replace(senders=earlier + row.senders)
        except CarnivalError as error:
            words = msg("Link {number} was not taken. {reason}")
            problems.append(words.filled(number=number, reason=error.reason))
    if found[MOST:]:
        problems.append(msg("Only the first {most} links were taken. Paste the rest.", most=MOST))
    if len(rows) == 1 and not problems:
        return open_route(next(iter(rows)), fx)
    return Bundle(route, rows, tuple(problems))
