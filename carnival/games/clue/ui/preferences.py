"""The choices kept in a save's notes, which are no part of its record."""

from carnival.core.names import shown_name
from carnival.core.setup import Setup
from carnival.formats.notes import Habits, Notes
from carnival.games.clue.rules.variants import EDITIONS, VARIANTS
from carnival.games.clue.ui.actions import Prefer
from carnival.text import msg
from carnival.web.html import Child
from carnival.web.html.widgets import switch


def preferences(setup: Setup, notes: Notes) -> Habits:
    """Matching pictures is a team's fun. Elsewhere it keeps the others waiting, eyes shut."""
    usual = notes.habits._replace(automatic=not VARIANTS[setup.game].team)
    return usual if notes.habits.automatic is None else notes.habits


def toggled(notes: Notes, key: str, now: Habits) -> Notes:
    """After a tap on the switch `Prefer(key)`."""
    match key.partition("-"):
        case "crossing", _, _:
            return notes.with_habits(automatic=not now.automatic)
        case "voice", _, _:
            return notes.with_habits(spoken=not now.spoken)
        case "nudge", _, seat:
            return notes.with_habits(nudged=notes.habits.nudged ^ {int(seat)})
    return notes.with_habits(reminder=not now.reminder)


def switches(setup: Setup, notes: Notes, can_speak: bool) -> Child:
    chosen = preferences(setup, notes)
    by_hand = msg("Otherwise players tap the matching pictures.")
    voice = msg("Secrets are never spoken.")
    if not can_speak:
        voice = msg("This device has no voice of its own.")
    speaking = can_speak and chosen.spoken
    seen = EDITIONS[setup.edition].guesses_seen and not VARIANTS[setup.game].team
    remind = msg("Otherwise they show only until the next roll.")
    return (
        switch(msg("Cross off for me"), Prefer("crossing"), bool(chosen.automatic), by_hand),
        switch(msg("Speak the prompts"), Prefer("voice"), speaking, voice, disabled=not can_speak),
        seen and switch(msg("Remember guesses"), Prefer("reminder"), chosen.reminder, remind),
    )


def nudge_switches(setup: Setup, notes: Notes) -> Child:
    nudged = notes.habits.nudged
    return [
        switch(msg("Nudge {name}", name=shown_name(seat.name)), Prefer(f"nudge-{n}"), n in nudged)
        for n, seat in enumerate(setup.seats)
        if not seat.bot
    ]
