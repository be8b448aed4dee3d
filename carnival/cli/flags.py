"""The kinds of flag that several commands take, and what each game adds to the commands."""

import argparse
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from carnival import registry
from carnival.core.match import Match
from carnival.formats.jsonfile import folded


class OptionFlag(NamedTuple):
    """How one of a game's options is given. `read` may raise a `CarnivalError`."""

    help: str
    choices: Collection[str] = ()
    metavar: str | None = None
    read: Callable[[str], object] = str


def whole(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number in a range."""

    def read(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"{text[:40]!r} is not a whole number from {least} to {most}"
        )

    return read


def id_list(text: str) -> tuple[str, ...]:
    return tuple(folded(part) for part in text.split(",") if part.strip())


def _site(text: str) -> str:
    site = text.strip().partition("#")[0]
    if not site.isprintable() or " " in site:
        raise argparse.ArgumentTypeError("an address has no spaces or control characters")
    return site


def add_url_flag(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--url", type=_site, metavar="BASE", default="", help="the site's address")


class Commands(Protocol):
    """A game's optional `commands` package."""

    @property
    def COMMANDS(self) -> Sequence[str]:
        """The game's own commands, each a module of the package."""

    @property
    def FLAGS(self) -> Mapping[str, OptionFlag]:
        """The flag of each of its options."""

    def report(self, match: Match) -> dict[str, Any]:
        """What it adds to a finished game's JSON."""


def game_commands() -> dict[str, Commands]:
    return {
        game_id: registry.part(game_id, "commands", Commands)
        for game_id in registry.GAMES
        if registry.has(game_id, "commands")
    }
