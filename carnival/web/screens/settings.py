"""Settings, and what this app is."""

from typing import NamedTuple

from carnival import __version__
from carnival.core.names import clean_name, shown_name
from carnival.core.setup import LONGEST_NAME
from carnival.text import msg
from carnival.web import routes
from carnival.web.actions import ExportAll, Open, Refreshed
from carnival.web.html import Child, h
from carnival.web.html.widgets import button, card, field, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.preferences import Preferences, read_preferences
from carnival.web.values import Action, Edit

UNOFFICIAL = msg(
    "Carnival is an unofficial adaptation of two board games. Their makers have not "
    "endorsed it. If you enjoy them, buy the boxes."
)
MAKERS = msg(
    "{grand} is designed by Rob Cramer and published by Uproarious Games. {clue} is Hasbro’s.",
    grand=h.cite("The Grand Carnival: On the Road"),
    clue=h.cite("Clue"),
)
OURS = msg("The drawings and the wording are our own. The type is Rye and Atkinson Hyperlegible.")
TRANSLATED = msg(
    "The translations were made by an AI model. No native speaker has checked them yet."
)
PRIVACY = msg(
    "There is no account, server or tracking. Your games stay on this device, "
    "and leave it only in the links and files that you make."
)


class Name(Edit):
    pass


class Forget(Action):
    name: str


class SettingsScreen(NamedTuple):
    route: routes.Settings
    preferences: Preferences
    name: str
    others: tuple[str, ...]
    introducing: bool  # whether the owner had no name when this was opened

    def view(self) -> Page:
        label, title = msg("Your name"), msg("Settings")
        name = field(
            label,
            Name(),
            self.name,
            maxlength=LONGEST_NAME,
            placeholder=shown_name("Player 1"),
            autocapitalize="words",
            dir="auto",
        )
        ways = h.div["row"](
            button(msg("Export everything"), ExportAll(), icon_name="download"),
            button(msg("Your games"), Open(routes.Games()), icon_name="history"),
        )
        cards = (
            card(msg("At the table"), self.preferences.view()),
            card(msg("Players"), (name, self._others())),
            card(msg("Your data"), (h.p(PRIVACY), ways)),
            card(msg("About"), _about()),
        )
        return Page("settings", page(title, cards, kind="narrow"), title)

    def _others(self) -> Child:
        chips = [
            button(h.bdi(n), Forget(n), icon_name="close", aria_label=msg("Forget {name}", name=n))
            for n in self.others
        ]
        words = msg("Set-up also offers these names. Tap one to forget it; their games stay.")
        return bool(chips) and (h.p["soft small"](words), h.div["seats-known"](chips))

    def update(self, action: Action, fx: Effects) -> "SettingsScreen | None":
        players, typed = fx.profile.players, self.name
        match action:
            case Name():
                players.set_me(typed := action.text, introducing=self.introducing)
            case Forget(name):
                players.forget(name)
            case Refreshed():
                pass
            case _:
                return None
        screen = open_settings(self.route, fx)._replace(introducing=self.introducing)
        # The field keeps what is being typed, such as the space before a second word.
        return screen._replace(name=typed) if clean_name(typed) == screen.name else screen


def _about() -> Child:
    version = h.p["soft small"](msg("Version {version}", version=__version__))
    return h.p(UNOFFICIAL), h.p(MAKERS), h.p(OURS), h.p(TRANSLATED), version


def open_settings(route: routes.Settings, fx: Effects) -> SettingsScreen:
    me, names = fx.profile.players.me, fx.profile.players.names
    others = tuple(name for name in names if name != me)
    return SettingsScreen(route, read_preferences(fx), me, others, not me)
