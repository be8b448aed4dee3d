"""Score finished positions of The Grand Carnival.

Each FILE is a position in JSON; "-" reads standard input. The first bad file ends the run.
"""

import argparse
import json

from carnival.cli.files import read_file
from carnival.games.grand.formats.packfile import BUILT_IN, read_pack
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.scoring import scorer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a position to score")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per position")
    parser.add_argument("--pack", metavar="FILE", help="a component pack to score with")


def run(args: argparse.Namespace) -> int:
    pack = read_file(args.pack, read_pack) if args.pack else BUILT_IN
    for path in args.files:
        if args.json:
            result = read_file(path, lambda data: scorer.result(read_position(data, pack)))
            print(json.dumps(result.to_json()))
        else:
            from carnival.games.grand.commands.score_sheet import print_sheet

            print_sheet(read_file(path, lambda data: scorer.score(read_position(data, pack))), path)
    return 0
