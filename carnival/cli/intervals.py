"""95% intervals for the figures that the bots' commands print."""

from collections.abc import Sequence
from math import comb, sqrt
from statistics import median

_Z = 1.96


def share(successes: float, count: int) -> str:
    """With Wilson's interval."""
    rate, pad = successes / count, _Z * _Z / count
    centre = (rate + pad / 2) / (1 + pad)
    spread = _Z * sqrt(rate * (1 - rate) / count + pad / 4 / count) / (1 + pad)
    return f"{rate:.1%} ({max(centre - spread, 0):.0%} to {centre + spread:.0%})"


def middle(values: Sequence[int]) -> str:
    """The median, with the interval from order statistics. Under six values give none."""
    ordered, count = sorted(values), len(values)
    rank = outside = 0
    while 40 * (outside := outside + comb(count, rank)) <= 2**count:
        rank += 1
    interval = f" ({ordered[rank - 1]} to {ordered[-rank]})" if rank else ""
    return f"{median(ordered):g}{interval}"
