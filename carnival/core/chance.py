"""Chance that is the same on every Python: SplitMix64, one named stream per deck or die."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

SPAN = 1 << 64
_MASK = SPAN - 1


@lru_cache(maxsize=256)
def _fnv1a(text: str) -> int:
    digest = 0xCBF29CE484222325
    for byte in text.encode():
        digest = (digest ^ byte) * 0x100000001B3 & _MASK
    return digest


class Stream:
    """The numbers for one seed and purpose, as in `Stream(seed, "die", seat, turn)`."""

    __slots__ = ("_state",)

    def __init__(self, seed: int, *purpose: str | int) -> None:
        self._state = seed & _MASK
        for part in purpose:
            self._state = self.next64() ^ _fnv1a(str(part))

    def next64(self) -> int:
        self._state = z = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        return z ^ z >> 31

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`. The bias, limit / 2**64, is too small to matter."""
        return self.next64() * limit >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        deck, draw = list(items), self.next64
        for last in range(len(deck) - 1, 0, -1):
            other = draw() * (last + 1) >> 64  # as `below`, which a deal would call 200 times
            deck[last], deck[other] = deck[other], deck[last]
        return tuple(deck)
