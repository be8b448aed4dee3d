"""Score finished positions of The Grand Carnival.

Each FILE is a position in JSON; "-" reads standard input. The first bad file ends the run.
A table that no game could reach is scored, with a warning on standard error.
"""

import argparse
import json
import sys

from carnival.cli.files import read_file
from carnival.cli.terminal import harmless
from carnival.core.result import Result
from carnival.games.grand.formats.packfile import BUILT_IN, read_pack
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import scorer
from carnival.games.grand.scoring.doubts import doubts

_LONGEST_NAME = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a position to score")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per position")
    parser.add_argument("--pack", metavar="FILE", help="a component pack to score with")


def _warn(position: Position, path: str) -> None:
    names = tuple(name[:_LONGEST_NAME] for name in position.names)
    for doubt in doubts(position._replace(names=names)):
        warning = f"{path}: warning: no game could reach this table. {doubt}"
        print(f"carnival score: {harmless(warning)}", file=sys.stderr)


def run(args: argparse.Namespace) -> int:
    pack = read_file(args.pack, read_pack) if args.pack else BUILT_IN

    def scored(data: bytes) -> tuple[Position, Result]:
        position = read_position(data, pack)
        return position, scorer.result(position)

    for path in args.files:
        position, result = read_file(path, scored)
        _warn(position, path)
        if args.json:
            print(json.dumps(result.to_json()))
        else:
            from carnival.games.grand.commands.score_sheet import print_sheet

            print_sheet(scorer.score(position), path)
    return 0
