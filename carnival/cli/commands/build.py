"""Write the whole static site to a folder."""

import argparse
from pathlib import Path

from carnival.core.errors import CarnivalError
from carnival.site.build import current_site
from carnival.site.files import write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="new, empty or an earlier build")
    add("--url", default="", help="the site's public address, for the picture in link previews")


def run(args: argparse.Namespace) -> int:
    if args.url and not args.url.startswith(("https://", "http://")):
        raise CarnivalError(f"--url {args.url!r}: an address starts with https:// or http://.")
    write_site(current_site(args.url), args.out)
    print(args.out)
    return 0
