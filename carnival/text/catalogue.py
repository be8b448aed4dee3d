"""The language in use, and numbers as it writes them."""

import json
from binascii import crc32
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
MINUS = "\N{MINUS SIGN}"


class Catalogue(NamedTuple):
    """A language as the build compiles it from its `.po` file."""

    language: str
    forms: Mapping[str, Sequence[str]]  # by `key`
    plurals: str  # the form for each count below 200. Every rule repeats by the hundred from there
    thousands: str  # the mark between groups of digits
    grouped_from: int

    def form_for(self, count: int) -> int:
        return int(self.plurals[count if count < 100 else 100 + count % 100])


def key(english: str, context: str = "") -> str:
    """Far shorter than the English, which would double a catalogue's size."""
    return f"{crc32(f'{context}|{english}'.encode()):x}"


def read_catalogue(text: str) -> Catalogue:
    return Catalogue(*json.loads(text))


ENGLISH = Catalogue("en", {}, "10" + "1" * 198, ",", 1000)
_in_use = ENGLISH
_forgetters: list[Callable[[], None]] = []


def in_use() -> Catalogue:
    return _in_use


def use(catalogue: Catalogue) -> None:
    global _in_use
    _in_use = catalogue
    for forget in _forgetters:
        forget()


def per_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a function whose answer holds finished words, as markup does."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(maxsize=size)(function)
        _forgetters.append(cached.cache_clear)
        return cast("Callable[P, T]", cached)

    return decorate


def number(value: int) -> str:
    """With a true minus sign, and the language's mark for thousands. A seed has none."""
    language, size = _in_use, abs(value)
    digits = f"{size:_}" if language.grouped_from <= size < 10**7 else str(size)
    return MINUS * (value < 0) + digits.replace("_", language.thousands)


def plus(value: int) -> str:
    """A gain or a loss, always with its sign."""
    return f"+{number(value)}" if value >= 0 else number(value)
