"""Print a challenge link: the same deal for whoever opens it."""

import argparse
import secrets

from carnival import registry
from carnival.cli.flags import add_url_flag
from carnival.cli.setup_flags import add_setup_flags, setup_from
from carnival.formats import links

# Small seeds keep links and codes short.
_FRESH_SEEDS = 1 << 28


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_setup_flags(parser, "a new one")
    form = parser.add_mutually_exclusive_group()
    add_url_flag(form)
    form.add_argument("--code", action="store_true", help="print the short code to read aloud")


def run(args: argparse.Namespace) -> int:
    setup = registry.challenge_setup(setup_from(args, secrets.randbelow(_FRESH_SEEDS)))
    print(links.short_code(setup) if args.code else args.url + links.challenge_link(setup))
    return 0
