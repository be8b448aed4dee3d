"""A measured figure, and the arithmetic that every measurement shares."""

import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """With a baseline, the target bounds the ratio to it. Without one, it bounds the value."""

    name: str
    value: float
    unit: str
    target: float
    baseline: float | None = None
    baseline_name: str = ""
    at_least: bool = False

    @property
    def judged(self) -> float:
        return self.value if self.baseline is None else self.value / self.baseline

    @property
    def met(self) -> bool:
        return self.judged >= self.target if self.at_least else self.judged <= self.target


def percentile(samples: Sequence[float], share: float) -> float:
    """The least sample that this share of the samples do not exceed."""
    return sorted(samples)[math.ceil(share * len(samples)) - 1]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
