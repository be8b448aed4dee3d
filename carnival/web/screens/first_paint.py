"""All that the page can say before Python runs. The build writes it out in every language."""

from typing import Any

from carnival import registry
from carnival.text import joined, msg
from carnival.web.html import Html, h
from carnival.web.html.frame import Frame
from carnival.web.play.game_ui import Visit
from carnival.web.screens.friends.door import SENT, Sign, door_ui, label_for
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


def doors() -> dict[str, Any]:
    """The parts that loader.js puts a link's door together from."""
    blank = Sign("{picture}", "{game}", "{sent}", "{aim}", label="{label}")
    kinds = {
        kind: [str(unnamed), str(named.filled(name="{name}")), str(label_for(kind))]
        for kind, (unnamed, named) in SENT.items()
    }
    games = []
    for game_id in registry.GAMES:
        ui = door_ui(game_id)
        deals = [
            [ui.picture(options).markup, str(ui.aim(options, True)), str(ui.aim(options, False))]
            for options in ui.early_options()
        ]
        games.append({"name": str(registry.about(game_id).NAME), "deals": deals})
    return {"frame": Frame("door", blank.view()).markup(), "kinds": kinds, "games": games}


def early_words() -> dict[str, Any]:
    return {
        "home": markup(),
        "loading": str(msg("Raising the big top…")),
        "doors": doors(),
        "failures": {kind: [str(text) for text in words] for kind, words in FAILURES.items()},
    }


def no_script(language: str) -> Html:
    """With no script to choose a language, all are shown."""
    needs = msg("Carnival needs JavaScript. Allow it for this site, then reload.")
    return h.p(needs, lang=language)
