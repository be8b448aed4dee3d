"""Files, pictures and text, into the browser and out of it."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import to_js

from carnival.web.browser.bridge import in_another_app, listen, options, when_settled


class Files:
    def __init__(self) -> None:
        self._url = ""
        self._picker: Any = None
        self._wanted: tuple[int, Callable[[str, bytes | None], None]] | None = None

    def download(
        self, name: str, data: bytes, media_type: str, refused: Callable[[], None]
    ) -> None:
        self._hand_over(name, js.Blob.new(to_js([data]), options(type=media_type)), refused)

    def _hand_over(self, name: str, blob: Any, refused: Callable[[], None]) -> None:
        """A link to a blob does nothing in another app's browser."""
        otherwise = refused if in_another_app() else lambda: self._save(name, blob)
        wanted = options(files=[js.File.new(to_js([blob]), name, options(type=blob.type))])
        handheld = in_another_app() or js.matchMedia("(pointer: coarse)").matches
        if handheld and hasattr(js.navigator, "canShare") and js.navigator.canShare(wanted):
            return _share(wanted, otherwise)
        otherwise()

    def _save(self, name: str, blob: Any) -> None:
        # Safari reads the address some time after the click, so it lives until the next download.
        if self._url:
            js.URL.revokeObjectURL(self._url)
        anchor = js.document.createElement("a")
        anchor.href = self._url = js.URL.createObjectURL(blob)
        anchor.download = name
        anchor.click()

    def download_picture(
        self,
        name: str,
        svg: str,
        width: int,
        height: int,
        failed: Callable[[], None],
        refused: Callable[[], None],
    ) -> None:
        from carnival.web.browser.picture import rasterise

        rasterise(svg, width, height, lambda blob: self._hand_over(name, blob, refused), failed)

    def pick_file(self, limit: int, done: Callable[[str, bytes | None], None]) -> None:
        if self._picker is None:
            self._picker = js.document.createElement("input")
            self._picker.type, self._picker.hidden = "file", True
            js.document.body.append(self._picker)
            listen(self._picker, "change", self._picked)
        self._wanted = limit, done
        self._picker.value = ""
        self._picker.click()

    def _picked(self, _: Any) -> None:
        if not self._wanted or not (file := self._picker.files.item(0)):
            return
        (limit, done), self._wanted = self._wanted, None
        if file.size > limit:
            return done(file.name, None)
        when_settled(
            file.arrayBuffer(),
            lambda buffer: done(file.name, buffer.to_bytes()),
            lambda: done(file.name, b""),
        )

    def scan(self, found: Callable[[str], None], failed: Callable[[], None]) -> None:
        from carnival.web.browser.camera import Scanner

        Scanner(found, failed).start()

    def print_page(self) -> None:
        js.window.print()

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        if not (clipboard := getattr(js.navigator, "clipboard", None)):
            return done(False)
        when_settled(clipboard.writeText(text), lambda _: done(True), lambda: done(False))

    def can_share(self) -> bool:
        return hasattr(js.navigator, "share")

    def share(self, text: str, url: str, refused: Callable[[], None]) -> None:
        _share(options(text=f"{text}\n{url}".strip()), refused)


def _share(wanted: Any, refused: Callable[[], None]) -> None:
    def rejected(error: Any) -> None:
        if getattr(error, "name", "") != "AbortError":  # which is the player closing the sheet
            refused()

    js.navigator.share(wanted).then(lambda _=None: None, rejected)
