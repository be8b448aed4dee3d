"""What shows when the app itself goes wrong."""

from typing import NamedTuple

from carnival.text import msg
from carnival.web import routes
from carnival.web.actions import Home
from carnival.web.html import h
from carnival.web.html.widgets import button, card, page
from carnival.web.runtime.downloads import download_game
from carnival.web.runtime.screen import Effects, Page
from carnival.web.storage.open_save import read_save
from carnival.web.values import Action


class Copy(Action):
    pass


class Record(Action):
    pass


class Retry(Action):
    pass


class TroubleScreen(NamedTuple):
    route: routes.Trouble

    def view(self) -> Page:
        title, game = msg("Something went wrong"), bool(self.route.game_id)
        kept = (
            msg("Your game is kept, up to its last move.") if game else msg("Your games are kept.")
        )
        tools = h.div["row"](
            game and button(msg("Save the game’s record"), Record(), icon_name="download"),
            button(msg("Copy the details"), Copy(), icon_name="copy"),
        )
        report = h.p(msg("If you report this, these let someone make it happen again."))
        body = (
            card("", h.p(h.strong(msg("This is the app’s fault, not yours.")), " ", kept)),
            card(msg("For a bug report"), (report, tools, h.pre["details"](self.route.details))),
        )
        home = button(msg("Home"), Home(), icon_name="home")
        ways = home, game and button(msg("Back to the game"), Retry(), "go")
        return Page("error", page(title, body, buttons=ways, kind="narrow"), title)

    def update(self, action: Action, fx: Effects) -> "TroubleScreen | None":
        details, game_id = self.route.details, self.route.game_id
        match action:
            case Copy():
                fx.files.copy(details, msg("Details copied."))
            case Record():
                game = read_save(fx.profile.games.text(game_id) or "")
                download_game(fx, game._replace(notes=game.notes._replace(error=details)))
            case Retry():
                fx.nav.restart(routes.Game(game_id))
            case _:
                return None
        return self


def open_trouble(route: routes.Trouble, fx: Effects) -> TroubleScreen:
    return TroubleScreen(route)
