"""What every level needs to pick one of several options."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from carnival.core.chance import Stream

T = TypeVar("T")


def best(options: Sequence[T], worth: Callable[[T], float], stream: Stream) -> T:
    """Chance decides between equals."""
    worths = [worth(option) for option in options]
    enough = max(worths) - 1e-9
    return stream.choice([each for each, w in zip(options, worths, strict=True) if w >= enough])
