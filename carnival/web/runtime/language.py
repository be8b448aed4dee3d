"""Changing the language while the app runs. The loader chooses the one that it starts in."""

from collections.abc import Callable

from carnival.text import catalogue, msg
from carnival.web.actions import Say
from carnival.web.device import System
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action


class WordsArrived(Action):
    words: str  # a compiled catalogue, or "" for English


def _wanted(fx: Effects, system: System) -> str:
    tags = (fx.profile.settings.language, *system.preferred_languages())
    codes = (tag.lower().partition("-")[0] for tag in tags)
    return next((code for code in codes if code in system.languages()), "en")


def follow_language(fx: Effects, system: System, deliver: Callable[[None, Action], None]) -> None:
    """Fetch the language that the player chose, or else the first of the browser's that we have."""
    wanted = _wanted(fx, system)
    failed = Say(msg("That language could not be fetched. Check the connection, then try again."))

    def fetched(words: str) -> None:
        if _wanted(fx, system) == wanted:  # a slow answer must not undo a later choice
            deliver(None, WordsArrived(words) if words else failed)

    if wanted == "en":
        fx.tasks.send(WordsArrived(""))
    elif wanted != catalogue.in_use().language:
        system.fetch_words(wanted, fetched)


def use_words(fx: Effects, words: str) -> None:
    catalogue.use(catalogue.read_catalogue(words) if words else catalogue.ENGLISH)
    fx.audio.speak("")
