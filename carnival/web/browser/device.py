"""The browser's storage and clock."""

from collections.abc import Callable
from time import monotonic
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from carnival.web.browser import remainder
from carnival.web.browser.bridge import in_another_app, installed, listen, when_settled
from carnival.web.device import StorageBlocked, StorageFull


class LocalStorage:
    def _call(self, method: str, *arguments: str) -> Any:
        try:
            return getattr(js.localStorage, method)(*arguments)
        except (JsException, AttributeError) as error:
            full = isinstance(error, JsException) and "quota" in str(error).lower()
            raise (StorageFull if full else StorageBlocked) from None

    def names(self) -> list[str]:
        try:
            # One string crosses to Python much faster than a thousand.
            return str(js.Object.keys(js.localStorage).join("\n")).split("\n")
        except (JsException, AttributeError):
            raise StorageBlocked from None

    def read(self, key: str) -> str | None:
        value = self._call("getItem", key)
        return value if isinstance(value, str) else None

    def write(self, key: str, value: str) -> None:
        self._call("setItem", key, value)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def persist(self) -> None:
        try:
            when_settled(js.navigator.storage.persist(), lambda _: None)
        except (JsException, AttributeError):
            pass


class System:
    def __init__(self) -> None:
        self.on_wake: Callable[[], None] = lambda: None
        self._timer = 0
        self._posted = False
        self._wake = create_proxy(lambda: self.on_wake())
        # A message comes at once, where a chain of timeouts is held back 4 ms each time.
        self._channel = js.MessageChannel.new()
        listen(self._channel.port1, "message", self._message)
        self._channel.port1.start()
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")

    def _message(self, _: Any) -> None:
        self._posted = False
        self.on_wake()

    def wake_in(self, seconds: float | None) -> None:
        js.clearTimeout(self._timer)
        if seconds:
            self._timer = js.setTimeout(self._wake, int(seconds * 1000) + 1)
        elif seconds is not None and not self._posted:
            self._posted = True
            self._channel.port2.postMessage(0)

    def clock(self) -> float:
        return monotonic()

    def now(self) -> int:
        return int(js.Date.now()) // 1000

    def utc_offset(self) -> int:
        return -60 * int(js.Date.new().getTimezoneOffset())

    def entropy(self) -> int:
        return int.from_bytes(js.crypto.getRandomValues(js.Uint8Array.new(8)).to_bytes())

    def calm(self) -> bool:
        return bool(self._calm.matches)

    def forgets_after_a_week(self) -> bool:
        webkit = js.navigator.vendor == "Apple Computer, Inc."
        return webkit and not (installed() or in_another_app())

    def in_another_app(self) -> bool:
        return in_another_app()

    def finish_loading(self) -> None:
        remainder.require()

    def languages(self) -> dict[str, str]:
        return dict(js.carnival.site.languages.to_py())

    def preferred_languages(self) -> list[str]:
        return list(js.navigator.languages)

    def fetch_words(self, language: str, done: Callable[[str], None]) -> None:
        when_settled(js.carnival.words(language), done, lambda: done(""))

    def offline_ready(self) -> bool:
        return bool(js.carnival.offline)

    def update_ready(self) -> bool:
        return bool(js.carnival.updateReady)

    def update(self) -> None:
        js.carnival.update()

    def report(self, text: str) -> None:
        js.console.error(text)
