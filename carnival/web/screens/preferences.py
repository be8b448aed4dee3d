"""Sound and theme, as Settings and a game's menu offer them."""

from typing import NamedTuple

from carnival.text import msg, msg_in
from carnival.web.actions import Language, Mute, Theme
from carnival.web.html import Html, fragment, h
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
    language: str  # "" for the browser's own
    languages: dict[str, str]

    def view(self) -> Html:
        return fragment(
            switch(msg("Sound"), Mute(), not self.muted, msg("Effects and spoken prompts")),
            choices(msg("Theme"), Theme, THEMES.items(), self.theme),
            len(self.languages) > 1 and self._languages(),
        )

    def _languages(self) -> Html:
        options = [h.option(msg("As the browser"), value="", selected=not self.language)]
        options += [
            h.option(name, value=code, lang=code, selected=code == self.language)
            for code, name in self.languages.items()
        ]
        return h.label["field"](
            h.span["field-label"](msg("Language")),
            h.select(options, id="language", data_field=Language()),
        )


def read_preferences(fx: Effects) -> Preferences:
    settings = fx.profile.settings
    return Preferences(settings.muted, settings.theme, settings.language, fx.env.languages())
