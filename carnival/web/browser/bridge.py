"""Passing Python values to JavaScript without leaking them."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js


def options(**values: object) -> Any:
    """A plain JavaScript object."""
    return to_js(values, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    """For the life of the page, so the proxy is never destroyed."""
    target.addEventListener(event, create_proxy(handler))


def when_settled(
    promise: Any, done: Callable[[Any], object], failed: Callable[[], object] = lambda: None
) -> None:
    """Pyodide's `then` frees both callbacks once either has run. It must be given back None."""

    def succeed(value: Any = None) -> None:
        done(value)

    def fail(_: Any = None) -> None:
        failed()

    promise.then(succeed, fail)
