"""The browser's storage, clock and voice."""

from collections.abc import Callable
from time import monotonic
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from carnival.web.browser.bridge import listen, when_settled
from carnival.web.browser.files import Files
from carnival.web.browser.page import Page
from carnival.web.device import StorageBlocked, StorageFull
from carnival.web.sounds import Note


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


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None
        self._speaking = False

    def play(self, notes: tuple[Note, ...]) -> None:
        activation = getattr(js.navigator, "userActivation", None)
        if activation and not activation.hasBeenActive:
            return  # the notes would queue up, and all sound at the first tap
        try:
            audio = self._audio = self._audio or js.AudioContext.new()
            if audio.state != "running":
                when_settled(audio.resume(), lambda _: None)
            for note in notes:
                self._schedule(audio, note)
        except (JsException, AttributeError):
            pass  # a device without sound plays on in silence

    def _schedule(self, audio: Any, note: Note) -> None:
        start = audio.currentTime + note.start
        tone, envelope = audio.createOscillator(), audio.createGain()
        tone.type = note.wave
        tone.frequency.value = note.hertz
        envelope.gain.setValueAtTime(0, start)
        envelope.gain.linearRampToValueAtTime(note.volume, start + 0.008)
        envelope.gain.exponentialRampToValueAtTime(0.0005, start + note.length)
        tone.connect(envelope).connect(audio.destination)
        tone.start(start)
        tone.stop(start + note.length)

    def _voice(self) -> Any:
        """An English voice that works on the device. Others send their text to a server."""
        speech = getattr(js, "speechSynthesis", None)
        voices = speech.getVoices() if speech else ()
        local = [voice for voice in voices if voice.localService and voice.lang.startswith("en")]
        language = js.navigator.language
        return max(local, key=lambda v: (bool(v.default), v.lang == language), default=None)

    def can_speak(self) -> bool:
        return self._voice() is not None

    def speak(self, text: str) -> None:
        if self._speaking:
            js.speechSynthesis.cancel()
        voice = self._voice() if text else None
        self._speaking = voice is not None
        if voice is not None:
            utterance = js.SpeechSynthesisUtterance.new(text)
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, 0.95
            js.speechSynthesis.speak(utterance)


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
        installed = getattr(js.navigator, "standalone", False)
        return webkit and not (installed or js.matchMedia("(display-mode: standalone)").matches)

    def offline_ready(self) -> bool:
        return bool(js.carnival.offline)

    def update_ready(self) -> bool:
        return bool(js.carnival.updateReady)

    def update(self) -> None:
        js.carnival.update()

    def report(self, text: str) -> None:
        js.console.error(text)


class Browser:
    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.page = Page()
        self.speaker = Speaker()
        self.files = Files()
        self.system = System()
