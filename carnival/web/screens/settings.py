"""Settings, and what this app is."""

from typing import TYPE_CHECKING

from carnival import __version__
from carnival.core.setup import LONGEST_NAME
from carnival.web.html.widgets import button, card, choices, field, page, switch
from carnival.web.screen import Screen
from carnival.web.screens.words import clean_name
from carnival.web.storage.settings import THEMES

if TYPE_CHECKING:
    from carnival.web.app import App

ABOUT = (
    "<p>Carnival is an unofficial adaptation of two board games. Their makers have not "
    "endorsed it. If you enjoy them, buy the boxes.</p>"
    "<p><cite>The Grand Carnival: On the Road</cite> is designed by Rob Cramer and published by "
    "Uproarious Games. <cite>Clue</cite> is Hasbro’s.</p>"
    "<p>The drawings and the wording are our own. The type is Rye and Atkinson Hyperlegible.</p>"
)


def sound_and_theme(app: "App") -> str:
    themes = [(theme, theme.capitalize()) for theme in THEMES]
    return switch("Sound", "mute", not app.settings.muted, "Effects and spoken prompts") + choices(
        "Theme", "theme", themes, app.settings.theme
    )


class SettingsScreen(Screen):
    name = route = "settings"
    title = "Settings"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app

    def edit(self, name: str, value: str) -> None:
        self.app.settings.change("name", clean_name(value))

    def view(self) -> str:
        name = field(
            "Your name in challenges",
            "name",
            self.app.settings.name,
            maxlength=LONGEST_NAME,
            placeholder="Player 1",
        )
        data = (
            "<p>There is no account, server or tracking. Your games stay on this device, "
            "and leave it only in the links and files that you make.</p>"
            f'<div class="row">{button("Export everything", "export-all", icon_name="download")}'
            f"{button('Your games', 'open games', icon_name='history')}</div>"
        )
        return page(
            self.title,
            card("At the table", sound_and_theme(self.app) + name)
            + card("Your data", data)
            + card("About", f'{ABOUT}<p class="soft small">Version {__version__}</p>'),
            kind="narrow",
        )


def open_screen(app: "App", _: str) -> Screen:
    return SettingsScreen(app)
