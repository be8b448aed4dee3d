"""Replay a result link or an exported game, check every move, and print the result."""

import argparse
import json
import os
import sys
from collections.abc import Iterable
from contextlib import nullcontext

from carnival import registry
from carnival.cli.files import naming, read_file
from carnival.cli.reports import print_result, report
from carnival.core.errors import BadFile, BadLink, CarnivalError
from carnival.core.match import Match
from carnival.formats import links
from carnival.formats.envelope import CHALLENGE, LONGEST_TEXT, unseal_all
from carnival.formats.exports import read_export
from carnival.formats.jsonfile import decoded, quoted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = "a result link, or a file that holds an export or links (- for standard input)"
    parser.add_argument("source", nargs="+", metavar="LINK|FILE", help=kinds)
    parser.add_argument("--json", action="store_true", help="print each result as a line of JSON")


def _from_link(text: str) -> list[Match]:
    """Every link in the text."""
    found, matches = unseal_all(text), []
    for number, each in enumerate(found, 1):
        with naming(f"link {number}") if found[1:] else nullcontext():
            if isinstance(each, CarnivalError):
                raise each
            matches.append(_finished(each.link))
    return matches


def _finished(link: str) -> Match:
    kind, match, _ = links.read(link)
    if kind == CHALLENGE:
        raise BadLink("This is a challenge, which has no moves yet. Replay needs a result link.")
    if not match.over:
        raise BadLink(
            "This game is not over; the moves so far are legal. Replay needs a result link."
        )
    return match


def _from_file(data: bytes) -> Iterable[Match]:
    text = decoded(data).strip() if len(data) <= LONGEST_TEXT else ""
    if text and text[0] != "{" and ("#" in text or "{" not in text):
        return _from_link(text)
    records, finished = read_export(data), []
    for number, record in enumerate(records, 1):
        with naming(f"game {number}"):
            finished += [record] if registry.replay(record).over else []
    if not finished:
        legal = "; the moves so far are legal" if records else ""
        raise BadFile(f"It holds no finished game{legal}.")
    if unfinished := len(records) - len(finished):
        print(f"Unfinished games, checked but not printed: {unfinished}.", file=sys.stderr)
    return map(registry.replay, finished)  # again, as thousands of matches would fill the memory


def _matches(source: str) -> Iterable[Match]:
    if source == "-" or os.path.exists(source):
        return read_file(source, _from_file)
    try:
        return _from_link(source)
    except CarnivalError as error:
        if isinstance(error, BadLink) and "#" not in source and "%" not in source:
            raise BadFile(f"{source[:200]}: No such file, and not a result link.") from None
        raise type(error)(f"{quoted(source.strip())}: {error}") from None


def run(args: argparse.Namespace) -> int:
    # A link that was broken across lines and pasted without quotes arrives as several words.
    for match in _matches(" ".join(args.source)):
        if args.json:
            print(json.dumps(report(match)))
        else:
            print_result(match)
    return 0
