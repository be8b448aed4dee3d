"""Merge result links and league links of one deal, check every move, and print the standings."""

import argparse
import json
import os
import sys

from rich.console import Console
from rich.table import Table
from rich.text import Text

from carnival.cli.files import naming, read_file
from carnival.cli.flags import add_url_flag
from carnival.cli.terminal import harmless
from carnival.core.errors import CarnivalError, TooLarge
from carnival.core.thinking import finish
from carnival.formats import envelope, leagues
from carnival.formats.envelope import Envelope
from carnival.formats.jsonfile import decoded, quoted
from carnival.formats.leagues import League

_COLUMNS = ("place", "name", "total", "try", "hints")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = "a result link, a league link, or a file that holds any number (- for standard input)"
    parser.add_argument("links", nargs="+", metavar="LINK", help=kinds)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_url_flag(parser)


def _links(source: str) -> list[Envelope | CarnivalError]:
    if source == "-" or os.path.exists(source):
        return read_file(source, lambda data: envelope.unseal_all(decoded(data)))
    return envelope.unseal_all(source)


def _taken(league: League | None, found: Envelope | CarnivalError) -> League:
    if isinstance(found, CarnivalError):
        raise found
    league, left = leagues.with_room_for(league, finish(leagues.reading(found.link)))
    if left:
        raise TooLarge(left[0])
    return league


def _gathered(sources: list[str]) -> League:
    league, number = None, 0
    for source in sources:
        links = _links(source)
        for found in links:
            number += 1
            place = f"link {number} ({quoted(source.strip())})"
            if _of_no_league(found) and not all(map(_of_no_league, links)):  # as in a whole chat
                print(f"{place}: Not taken: it is no result or league link.", file=sys.stderr)
                continue
            with naming(place):
                league = _taken(league, found)
    assert league
    return league


def _of_no_league(found: Envelope | CarnivalError) -> bool:
    return isinstance(found, Envelope) and found.kind not in (envelope.RESULT, envelope.LEAGUE)


def run(args: argparse.Namespace) -> int:
    league = _gathered(args.links)
    link = args.url + league.link()
    rows = [
        (place, entry.player.name, entry.total, attempt, entry.match.hints)
        for entry, place, attempt in league.standings()
    ]
    if args.json:
        standings = [dict(zip(_COLUMNS, row, strict=True)) for row in rows]
        print(json.dumps({"link": link, "standings": standings}))
        return 0
    table = Table(*map(str.capitalize, _COLUMNS))
    for row in rows:
        table.add_row(*(Text(harmless(str(value))) for value in row))
    Console(highlight=False).print(table)
    print(link)
    return 0
