"""The choices kept in a save's notes, which are no part of its record."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.core.setup import Setup
from carnival.games.clue.rules.editions import EDITIONS
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.ui.actions import Prefer
from carnival.text import msg
from carnival.web.html import Child
from carnival.web.html.widgets import switch

Notes = Mapping[str, str]


class Preferences(NamedTuple):
    automatic: bool
    spoken: bool
    reminder: bool
    nudged: tuple[int, ...]

    def toggled(self, key: str) -> str:
        """The note's next value."""
        if key == "crossing":
            return "tap" if self.automatic else "automatic"
        on = {"voice": self.spoken, "reminder": self.reminder}
        on |= {f"nudge-{seat}": True for seat in self.nudged}
        return "off" if on.get(key) else "on"


def preferences(setup: Setup, notes: Notes) -> Preferences:
    """Matching pictures is a team's fun. Elsewhere it keeps the others waiting, eyes shut."""
    usual = "tap" if VARIANTS[setup.game].team else "automatic"
    return Preferences(
        notes.get("crossing", usual) == "automatic",
        notes.get("voice") != "off",
        notes.get("reminder") == "on",
        tuple(n for n in range(len(setup.seats)) if notes.get(f"nudge-{n}") == "on"),
    )


def switches(setup: Setup, notes: Notes, can_speak: bool) -> Child:
    chosen = preferences(setup, notes)
    by_hand = msg("Otherwise players tap the matching pictures.")
    voice = (
        msg("Secrets are never spoken.")
        if can_speak
        else msg("This device has no voice of its own.")
    )
    speaking = can_speak and chosen.spoken
    seen = EDITIONS[setup.edition].guesses_seen and not VARIANTS[setup.game].team
    remind = msg("Otherwise they show only until the next roll.")
    return (
        switch(msg("Cross off for me"), Prefer("crossing"), chosen.automatic, by_hand),
        switch(msg("Speak the prompts"), Prefer("voice"), speaking, voice, disabled=not can_speak),
        seen and switch(msg("Remember guesses"), Prefer("reminder"), chosen.reminder, remind),
    )


def nudge_switches(setup: Setup, notes: Notes) -> Child:
    nudged = preferences(setup, notes).nudged
    return [
        switch(msg("Nudge {name}", name=shown_name(seat.name)), Prefer(f"nudge-{n}"), n in nudged)
        for n, seat in enumerate(setup.seats)
        if not seat.bot
    ]
