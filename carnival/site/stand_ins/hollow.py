"""Ships in place of a module that others import but that a page never uses."""

from collections.abc import Callable
from typing import NoReturn


def __getattr__(name: str) -> Callable[..., NoReturn]:
    if name.startswith("__"):
        raise AttributeError(name)

    def left_out(*args: object, **options: object) -> NoReturn:
        raise ImportError(f"{__name__}.{name} is left out of the site: see carnival.site.library.")

    return left_out
