"""The numbered deals that the measuring and tuning commands play."""

import argparse

from carnival.cli.flags import whole
from carnival.cli.parallel import add_jobs_flag

_MOST_DEALS = 100_000
_LAST_SEED = 10**9  # far below the seeds that `carnival tune` learns from


def add_deal_flags(parser: argparse.ArgumentParser, flag: str, default: int, per: str = "") -> None:
    """How many deals, under the name `flag`; the first one's seed; and the cores to use."""
    add, note = parser.add_argument, f"{per} ({default})" if per else f"default: {default}"
    add(flag, type=whole(1, _MOST_DEALS), default=default, metavar="N", help=note)
    add("--seed", type=whole(0, _LAST_SEED), default=0, metavar="S", help="default: 0")
    add_jobs_flag(parser)
