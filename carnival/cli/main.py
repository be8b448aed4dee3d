"""Reads the command line and runs one command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from carnival import __version__, registry
from carnival.cli.flags import game_commands
from carnival.cli.terminal import harmless
from carnival.core.errors import CarnivalError

# Each is a module of `cli.commands`, whose docstring is its help.
COMMANDS = ("serve", "build", "challenge", "replay", "league", "simulate", "messages", "benchmark")
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {harmless(message)} (see --help)\n")


def _modules(wanted: str) -> dict[str, str]:
    """Each command's module. Loading only the one that was asked for keeps start-up short."""
    packages = dict.fromkeys(COMMANDS, "carnival.cli.commands")
    if wanted not in packages:
        for game_id, own in game_commands().items():
            packages |= dict.fromkeys(own.COMMANDS, f"{registry.GAMES[game_id]}.commands")
    names = [wanted] if wanted in packages else packages
    return {name: f"{packages[name]}.{name.replace('-', '_')}" for name in names}


def _parser(wanted: str) -> argparse.ArgumentParser:
    parser = _Parser(prog="carnival", description="The Grand Carnival and Clue Carnival.")
    parser.add_argument("--version", action="version", version=f"carnival {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, path in _modules(wanted).items():
        module = import_module(path)
        about = module.__doc__ or ""
        command = commands.add_parser(name, help=about.partition("\n")[0], description=about)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal has every letter
    args = _parser(argv[0] if argv else "").parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except CarnivalError as error:
        print(f"carnival {args.command}: {harmless(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader has left, as `head` does
            return 0
        print(f"carnival {args.command}: {harmless(str(error))}", file=sys.stderr)
        return FAILED
    return status
