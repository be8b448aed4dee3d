"""Find a best ending of a puzzle by search, and print its result and its moves."""

import argparse
import json

from carnival.cli.files import naming
from carnival.cli.reports import print_result, report
from carnival.core.errors import TooLarge
from carnival.core.thinking import finish
from carnival.formats import links
from carnival.formats.jsonfile import quoted
from carnival.games.grand.puzzles.making import MOST_STATES, TOO_LONG, check_start
from carnival.games.grand.solver import best_ending


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("link", nargs="+", metavar="LINK", help="a puzzle's link")
    parser.add_argument("--json", action="store_true", help="print the result as a line of JSON")


def run(args: argparse.Namespace) -> int:
    text = " ".join(args.link)  # a link broken across lines arrives as several words
    with naming(quoted(text.strip())):
        start = links.open_link(text)
        finish(check_start(start))
        if not (ending := finish(best_ending(start.state, MOST_STATES))):
            raise TooLarge(TOO_LONG)
    match = start.play(*ending.moves)
    moves = list(map(str, ending.moves))
    if args.json:
        print(json.dumps(report(match) | {"moves": moves}))
    else:
        print_result(match)
        print(f"Moves: {', '.join(moves)}.")
    return 0
