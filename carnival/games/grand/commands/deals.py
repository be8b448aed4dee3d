"""The deals that the measuring and tuning commands play, and 95% intervals for their figures."""

import argparse
from collections.abc import Sequence
from math import comb, sqrt
from statistics import median

from carnival.cli.flags import whole
from carnival.cli.parallel import add_jobs_flag

_MOST_DEALS = 100_000
_LAST_SEED = 10**9  # far below the seeds that `carnival tune` learns from
_Z = 1.96


def add_deal_flags(parser: argparse.ArgumentParser, flag: str, default: int, per: str = "") -> None:
    """How many deals, under the name `flag`; the first one's seed; and the cores to use."""
    add, note = parser.add_argument, f"{per} ({default})" if per else f"default: {default}"
    add(flag, type=whole(1, _MOST_DEALS), default=default, metavar="N", help=note)
    add("--seed", type=whole(0, _LAST_SEED), default=0, metavar="S", help="default: 0")
    add_jobs_flag(parser)


def share_interval(successes: float, count: int) -> str:
    """With Wilson's interval."""
    rate, pad = successes / count, _Z * _Z / count
    centre = (rate + pad / 2) / (1 + pad)
    spread = _Z * sqrt(rate * (1 - rate) / count + pad / 4 / count) / (1 + pad)
    return f"{rate:.1%} ({max(centre - spread, 0):.0%} to {centre + spread:.0%})"


def median_interval(values: Sequence[int]) -> str:
    """The median, with the interval from order statistics. Under six values give none."""
    ordered, count = sorted(values), len(values)
    rank = outside = 0
    while 40 * (outside := outside + comb(count, rank)) <= 2**count:
        rank += 1
    interval = f" ({ordered[rank - 1]} to {ordered[-rank]})" if rank else ""
    return f"{median(ordered):g}{interval}"
