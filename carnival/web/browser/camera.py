"""Reads QR codes from the camera, for as long as the page shows `<video id="viewfinder">`."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from carnival.web.browser.bridge import options, when_settled

_PAUSE = 120  # milliseconds between two pictures
_WIDEST = 1280


class Scanner:
    def __init__(self, found: Callable[[str], None], failed: Callable[[], None]) -> None:
        self._found, self._failed = found, failed
        self._canvas = js.document.createElement("canvas")
        self._stream: Any = None
        self._video: Any = None
        self._last = ""

    def start(self) -> None:
        wanted = options(facingMode="environment", width=options(ideal=_WIDEST))
        try:
            asked = js.navigator.mediaDevices.getUserMedia(options(video=wanted))
        except (JsException, AttributeError):  # a page that is not on https has no camera
            return self._failed()
        when_settled(asked, self._granted, self._failed)

    def _granted(self, stream: Any) -> None:
        self._stream, self._video = stream, js.document.getElementById("viewfinder")
        if not self._video:
            return self._stop()
        self._video.muted, self._video.srcObject = True, stream
        when_settled(js.carnival.qr(), lambda qr: self._look(qr.read), self._broken)

    def _broken(self) -> None:
        self._stop()
        self._failed()

    def _stop(self) -> None:
        for track in self._stream.getTracks():
            track.stop()

    def _look(self, read: Any) -> None:
        video, canvas = self._video, self._canvas
        if not video.isConnected or video.srcObject != self._stream:
            return self._stop()
        if not self._stream.active:
            return self._broken()
        js.setTimeout(create_once_callable(lambda: self._look(read)), _PAUSE)
        if js.document.hidden or not video.videoWidth:
            return
        scale = min(1, _WIDEST / max(video.videoWidth, video.videoHeight))
        size = canvas.width, canvas.height = (
            round(video.videoWidth * scale),
            round(video.videoHeight * scale),
        )
        context = canvas.getContext("2d", options(willReadFrequently=True))
        context.drawImage(video, 0, 0, *size)
        if (text := str(read(context.getImageData(0, 0, *size)))) and text != self._last:
            self._last = text
            self._found(text)
