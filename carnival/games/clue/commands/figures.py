"""A measured figure beside its target, and the flags of the commands that print them."""

import argparse
import json
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from carnival.cli.flags import whole
from carnival.cli.parallel import add_jobs_flag
from carnival.core.chance import SPAN
from carnival.core.errors import CarnivalError


class Figure(NamedTuple):
    """A mean with half the width of its 95% interval, and the range that is the target."""

    name: str
    value: float
    margin: float
    least: float
    most: float = 100

    @property
    def met(self) -> bool:
        return self.least <= self.value <= self.most


def mean(name: str, samples: Sequence[float], least: float, most: float = 100) -> Figure:
    if len(samples) < 2:
        raise CarnivalError(f"Too few games to measure the {name}. Raise --games.")
    return Figure(name, fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples)), least, most)


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=whole(10, 1_000_000), default=1000, help="games for each figure")
    add("--seed", type=whole(0, SPAN - 1), default=1_000_000, help="the first seed")
    add("--json", action="store_true", help="one figure a line, as JSON")
    add_jobs_flag(parser)


def seeds_from(args: argparse.Namespace) -> range:
    if args.seed + args.games > SPAN:
        raise CarnivalError(f"--seed takes a number from 0 to {SPAN - args.games}.")
    return range(args.seed, args.seed + args.games)


def print_figures(game: str, figures: Iterable[Figure], as_json: bool) -> bool:
    """Each as soon as it is measured. Gives whether any missed its target."""
    missed = False
    for figure in figures:
        measured = f"{figure.value:6.2f} ± {figure.margin:4.2f}"
        target = f"[{figure.least:g}, {figure.most:g}] {'met' if figure.met else 'MISSED'}"
        data = json.dumps({"game": game, **figure._asdict(), "met": figure.met})
        print(data if as_json else f"{game}  {figure.name:58} {measured}  {target}", flush=True)
        missed |= not figure.met
    return missed
