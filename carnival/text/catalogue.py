"""The language in use."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


class Catalogue(NamedTuple):
    language: str
    forms: Mapping[str, Sequence[str]]  # by English singular, after any context and "\x04"
    form_for: Callable[[int], int]


ENGLISH = Catalogue("en", {}, lambda count: int(count != 1))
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
