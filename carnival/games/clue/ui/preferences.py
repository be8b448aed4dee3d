"""The choices kept in a save's notes, which are no part of its record."""

from collections.abc import Mapping

from carnival.games.clue.ui.actions import Prefer
from carnival.text import msg
from carnival.web.html import Html, fragment
from carnival.web.html.widgets import switch

Notes = Mapping[str, str]


def automatic(notes: Notes) -> bool:
    return notes.get("crossing") == "automatic"


def spoken(notes: Notes) -> bool:
    return notes.get("voice") != "off"


def toggled(notes: Notes, key: str) -> str:
    if key == "crossing":
        return "tap" if automatic(notes) else "automatic"
    return "off" if spoken(notes) else "on"


def switches(notes: Notes, can_speak: bool) -> Html:
    by_hand = msg("Otherwise players tap the matching pictures.")
    voice = (
        msg("Secrets are never spoken.")
        if can_speak
        else msg("This device has no voice of its own.")
    )
    speaking = can_speak and spoken(notes)
    return fragment(
        switch(msg("Cross off for me"), Prefer("crossing"), automatic(notes), by_hand),
        switch(msg("Speak the prompts"), Prefer("voice"), speaking, voice, disabled=not can_speak),
    )
