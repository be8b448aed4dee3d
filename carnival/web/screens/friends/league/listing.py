"""The ways to play with friends on their own devices, and this device's leagues."""

from collections.abc import Iterator
from typing import NamedTuple

from carnival import registry
from carnival.core.names import shown_name
from carnival.core.setup import Setup, seats_for
from carnival.formats.notes import ByLink, Notes
from carnival.text import Text, dates, joined, listed, msg, plural
from carnival.web import routes
from carnival.web.actions import Open, Paste, Refreshed
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, card, control, icon, icon_button, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.friends.links import PASTE, SCAN, PasteDialog, Scan
from carnival.web.screens.history.bin import offer_undo, update_bin
from carnival.web.storage import stored_leagues
from carnival.web.storage.stored_leagues import StoredLeague
from carnival.web.values import Action

_NAMES_SHOWN = 4


def _ways() -> Iterator[Html]:
    game = next((game for game in registry.GAMES if registry.has(game, "ui.by_link")), "")

    def way(sign: str, name: Text, line: Text, opening: routes.NewGame) -> Html:
        words = h.span(h.strong(name), h.small(line))
        return h.li(control((icon(sign), words, icon("next")), Open(opening)))

    alone, pair = Setup(game, 0, seats_for("")), Setup(game, 0, seats_for("", ""))
    by_link = Notes(link=ByLink(away=frozenset({1})))
    line = msg("Take your turn, send the link, and your friend sends one back.")
    yield way("link", msg("A game by link"), line, routes.NewGame(game, pair, by_link))
    line = msg(
        "Play a deal and share the result. Every result that comes back joins the standings."
    )
    yield way("trophy", msg("A league"), line, routes.NewGame(game, alone))
    line = msg("Everyone scans one code, and plays that deal on their own phone at once.")
    yield way("flag", msg("A race at the table"), line, routes.NewGame(game, alone, race=True))


class Remove(Action):
    key: str


class Leagues(NamedTuple):
    route: routes.Leagues
    leagues: tuple[tuple[str, StoredLeague], ...]
    today: int

    def view(self) -> Page:
        title = msg("With friends")
        rows = h.ul["league-list plain"](self._row(*pair) for pair in self.leagues)
        body = (
            card(msg("On your own devices"), h.ul["league-list plain"](_ways())),
            bool(self.leagues) and card(msg("Your leagues"), rows),
        )
        buttons = button(PASTE, Paste(), icon_name="link"), button(SCAN, Scan(), icon_name="scan")
        return Page("leagues", page(title, body, buttons=buttons, kind="narrow"), title)

    def _row(self, key: str, league: StoredLeague) -> Html:
        names = [shown_name(name) for name in dict.fromkeys(league.names)]
        if (rest := len(names) - _NAMES_SHOWN) > 0:
            names[_NAMES_SHOWN:] = [plural("{count} more", "{count} more", rest)]
        line = joined((dates.since(league.day, self.today), listed(names)), " · ")
        words = h.span(h.strong(league.title), h.small(line))
        remove = msg("Delete the league in {game}", game=league.title)
        return h.li(
            control((icon("flag" if league.race else "trophy"), words), Open(routes.League(key))),
            icon_button("trash", remove, Remove(key), "quiet"),
            id=f"league-{key}",
        )

    def update(self, action: Action, fx: Effects) -> "Leagues | None":
        match action:
            case Refreshed():
                return open_leagues(self.route, fx)
            case Paste():
                fx.nav.show(PasteDialog())
            case Scan() if not fx.nav.covered:
                fx.nav.show(PasteDialog())
                fx.tasks.send(action)
            case Remove(key) if league := stored_leagues.load(fx.profile, key):
                name = fx.profile.bin.delete_item(stored_leagues.ITEMS, key, str(league.title))
                offer_undo(fx, msg("League deleted."), name)
            case _ if not update_bin(action, fx):
                return None
        return self


def open_leagues(route: routes.Leagues, fx: Effects) -> Leagues:
    return Leagues(route, tuple(stored_leagues.listed(fx.profile)), fx.env.today())
