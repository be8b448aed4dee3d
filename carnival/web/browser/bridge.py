"""Passing Python values to JavaScript without leaking them, and what kind of browser this is."""

from collections.abc import Callable
from functools import cache
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

# Android's WebView, and apps that pass for Safari or Chrome but add their names.
_APPS = ("; wv)", "FBAN/", "FBAV/", "Instagram", "Line/", "MicroMessenger", "Snapchat", "Telegram")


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


def installed() -> bool:
    """Whether this is an app on the Home Screen."""
    standalone = getattr(js.navigator, "standalone", False)
    return bool(standalone or js.matchMedia("(display-mode: standalone)").matches)


@cache
def in_another_app() -> bool:
    agent = str(js.navigator.userAgent)
    bare_webkit = "Mobile/" in agent and "Safari/" not in agent
    named = any(mark in agent for mark in _APPS) or hasattr(js, "TelegramWebviewProxy")
    return (bare_webkit or named) and not installed()
