"""The kinds of flag that several commands take."""

import argparse
from collections.abc import Callable, Collection
from typing import NamedTuple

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
