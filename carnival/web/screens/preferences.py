"""Sound and theme, as Settings and a game's menu offer them."""

from typing import NamedTuple

from carnival.text import msg, msg_in
from carnival.web.actions import Mute, Theme
from carnival.web.html import Html, fragment
from carnival.web.html.widgets import choices, switch
from carnival.web.runtime.screen import Effects

THEMES = {
    "system": msg_in("theme", "System"),
    "light": msg_in("theme", "Light"),
    "dark": msg_in("theme", "Dark"),
}


class Preferences(NamedTuple):
    muted: bool
    theme: str

    def view(self) -> Html:
        return fragment(
            switch(msg("Sound"), Mute(), not self.muted, msg("Effects and spoken prompts")),
            choices(msg("Theme"), Theme, THEMES.items(), self.theme),
        )


def read_preferences(fx: Effects) -> Preferences:
    return Preferences(fx.profile.settings.muted, fx.profile.settings.theme)
