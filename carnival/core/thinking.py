"""Work done in slices, so that a page stays live while a bot thinks."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
# Yields every few milliseconds of work, then returns its answer.
Thinking = Generator[None, None, T]


def finish(thinking: Thinking[T]) -> T:
    """Think without pausing."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        answer: T = done.value
        return answer
