"""All that the page can say before Python runs. The build writes it out in every language."""

from typing import Any

from carnival import registry
from carnival.text import Message, joined, msg
from carnival.web.html import Html, h
from carnival.web.html.frame import Frame
from carnival.web.html.widgets import drawing
from carnival.web.play.game_ui import Visit
from carnival.web.screens.home import home_for

SAFE, AGAIN = msg("Your saved games are safe."), msg("Try again")
FAILURES = {
    "old": (
        msg("This browser is too old for Carnival"),
        msg(
            "Carnival needs Safari 16.4, Chrome 112, Firefox 112 or anything newer. "
            "Update this browser or device, or open the page in another browser."
        ),
        AGAIN,
    ),
    "wasm": (
        msg("This browser has no WebAssembly"),
        msg(
            "Carnival needs it to run. Lockdown Mode and some security settings turn it off: "
            "allow it for this site, or open the page in another browser."
        ),
        AGAIN,
    ),
    "memory": (
        msg("This device ran out of memory"),
        joined((msg("Close other tabs and apps, then try again."), SAFE)),
        AGAIN,
    ),
    "download": (
        msg("Carnival did not arrive whole"),
        joined((msg("Check the connection, then try again."), SAFE)),
        AGAIN,
    ),
    "crash": (msg("Carnival could not start"), SAFE, AGAIN),
    "fatal": (
        msg("Carnival has stopped"),
        joined((msg("This is the app’s fault, not yours."), SAFE)),
        msg("Reload and carry on"),
    ),
}


def markup() -> str:
    """A newcomer's home."""
    return Frame("home", home_for(Visit()).view().body).markup()


def teaser(game_id: str) -> Html:
    """That this is a challenge, and how the game goes: the `STEPS` of its `ui/teaser.py`."""
    steps: list[tuple[tuple[str, ...], Message]] = registry.part(game_id, "ui.teaser").STEPS
    return h.section["teaser"](
        h.p["eyebrow"](registry.about(game_id).NAME),
        h.h1(msg("You have been challenged!")),
        h.ol(h.li(h.span(map(drawing, symbols)), h.p(words)) for symbols, words in steps),
    )


def early_words() -> dict[str, Any]:
    return {
        "home": markup(),
        "loading": str(msg("Raising the big top…")),
        "teasers": [teaser(game_id).markup for game_id in registry.GAMES],
        "failures": {kind: [str(text) for text in words] for kind, words in FAILURES.items()},
    }


def no_script(language: str) -> Html:
    """With no script to choose a language, all are shown."""
    needs = msg("Carnival needs JavaScript. Allow it for this site, then reload.")
    return h.p(needs, lang=language)
