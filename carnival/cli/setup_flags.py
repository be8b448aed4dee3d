"""The flags that describe a set-up. Each game names those of its own options."""

import argparse

from carnival import registry
from carnival.cli.flags import OptionFlag, game_commands, whole
from carnival.core.chance import SPAN
from carnival.core.errors import BadSetup
from carnival.core.setup import Setup
from carnival.formats.jsonfile import folded

LATEST = "latest"


def _edition(text: str) -> int | str:
    if folded(text) == LATEST:
        return LATEST
    try:
        return whole(1, 10**6)(text)
    except argparse.ArgumentTypeError:
        cause = f"{text[:40]!r} is no edition's number, nor {LATEST}"
        raise argparse.ArgumentTypeError(cause) from None


def add_edition_flag(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--edition", type=_edition, default=LATEST, metavar="N|latest", help="default: latest")


def edition_from(args: argparse.Namespace, game_id: str) -> int:
    editions = registry.about(game_id).editions(game_id)
    edition: int = editions[-1] if args.edition == LATEST else args.edition
    if edition not in editions:
        known = ", ".join(map(str, editions))
        raise BadSetup(f"--edition: {game_id} has no edition {edition}. Choose from {known}.")
    return edition


def _option_flags() -> dict[str, dict[str, OptionFlag]]:
    """Each option's flag, by the name of every game that has it."""
    found: dict[str, dict[str, OptionFlag]] = {}
    for game_id, commands in game_commands().items():
        for name, flag in commands.FLAGS.items():
            found.setdefault(name, {})[str(registry.about(game_id).NAME)] = flag
    return found


def add_setup_flags(parser: argparse.ArgumentParser, seed_default: str) -> None:
    add, games = parser.add_argument, list(registry.GAMES)
    add("--game", type=folded, choices=games, default=games[0], help=f"default: {games[0]}")
    add("--seed", type=whole(0, SPAN - 1), metavar="S", help=f"default: {seed_default}")
    add_edition_flag(parser)
    add = parser.add_argument_group("each game's own options").add_argument
    for name, flags in _option_flags().items():
        choices = list(dict.fromkeys(choice for flag in flags.values() for choice in flag.choices))
        add(
            f"--{name}",
            type=folded if choices else str,
            choices=choices or None,
            metavar=next(iter(flags.values())).metavar,
            help="; ".join(f"{game}: {flag.help}" for game, flag in flags.items()),
        )


def setup_from(args: argparse.Namespace, seed: int) -> Setup:
    """A set-up that has no seats yet, and is not checked."""
    game, flat = str(registry.about(args.game).NAME), {}
    for name, flags in _option_flags().items():
        if (text := getattr(args, name)) is not None:
            flat[name] = flags.get(game, next(iter(flags.values()))).read(text)
    seed = seed if args.seed is None else args.seed
    options = registry.options_from(args.game, flat)
    return Setup(args.game, seed, (), options, edition_from(args, args.game))
