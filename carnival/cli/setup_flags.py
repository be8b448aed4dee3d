"""The flags that describe a set-up, shared by `challenge` and `simulate`."""

import argparse
from collections.abc import Callable

from carnival import registry
from carnival.cli.files import read_file
from carnival.core.chance import SPAN
from carnival.core.setup import Setup
from carnival.formats.jsonfile import folded
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.packfile import differences, read_pack
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS
from carnival.registry import GAMES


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


def add_setup_flags(parser: argparse.ArgumentParser, seed_default: str) -> None:
    add = parser.add_argument
    add("--game", type=folded, choices=GAMES, default="grand", help="default: grand")
    add("--seed", type=whole(0, SPAN - 1), metavar="S", help=f"default: {seed_default}")
    add = parser.add_argument_group("The Grand Carnival").add_argument
    add("--city", type=folded, choices=list(CITIES), metavar="ID", help=", ".join(CITIES))
    add(
        "--modules",
        type=id_list,
        metavar="ID,…",
        help=f"{', '.join(MODULES)}, or none (default: the city's)",
    )
    add("--difficulty", type=folded, choices=DIFFICULTIES, help="alone (default: normal)")
    add("--finales", type=folded, choices=list(FINALE_COLUMNS), help="alone (default: no level)")
    add("--pack", metavar="FILE", help="a component pack (default: the built-in one)")


def setup_from(args: argparse.Namespace, seed: int) -> Setup:
    """A set-up that has no seats yet, and is not checked."""
    flat = vars(args) | {
        "modules": () if args.modules == ("none",) else args.modules,
        "pack": differences(read_file(args.pack, read_pack)) if args.pack is not None else "",
    }
    options = registry.options_from(args.game, flat)
    return Setup(args.game, seed if args.seed is None else args.seed, (), options)
