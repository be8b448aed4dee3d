"""Merge result links and league links of one deal, check every move, and print the standings."""

import argparse
import json
import os

from rich.console import Console
from rich.table import Table
from rich.text import Text

from carnival.cli.files import read_file
from carnival.cli.flags import add_url_flag
from carnival.cli.terminal import harmless
from carnival.core.errors import CarnivalError
from carnival.core.thinking import finish
from carnival.formats import leagues
from carnival.formats.jsonfile import decoded, quoted
from carnival.formats.leagues import League


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "links",
        nargs="+",
        metavar="LINK",
        help="a result link, a league link, or a file that holds one (- for standard input)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_url_flag(parser)


def _read(source: str) -> League:
    if source == "-" or os.path.exists(source):
        return read_file(source, lambda data: finish(leagues.reading(decoded(data))))
    return finish(leagues.reading(source))


def _gathered(sources: list[str]) -> League:
    found: list[League] = []
    for number, source in enumerate(sources, 1):
        try:
            found.append(_read(source))
            leagues.check_same_deal(found[0], found[-1])
        except CarnivalError as error:
            raise type(error)(f"link {number} ({quoted(source.strip())}): {error}") from None
    return leagues.merged(*found)


def run(args: argparse.Namespace) -> int:
    league = _gathered(args.links)
    link = args.url + league.link()
    rows = [
        {
            "place": place,
            "name": entry.player.name,
            "total": entry.total,
            "try": attempt,
            "hints": entry.match.hints,
        }
        for entry, place, attempt in league.standings()
    ]
    if args.json:
        print(json.dumps({"link": link, "standings": rows}))
        return 0
    table = Table(*(heading.capitalize() for heading in rows[0]))
    for row in rows:
        table.add_row(*(Text(harmless(str(value))) for value in row.values()))
    Console(highlight=False).print(table)
    print(link)
    return 0
