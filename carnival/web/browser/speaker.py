"""The browser's sounds and its voice."""

from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from carnival.text import catalogue
from carnival.web.browser.bridge import when_settled
from carnival.web.sounds import Note, Voice, best_voice, standard_tag

QUIET = 4000  # milliseconds after which audio rests, since it costs processor time even when silent


def _within_tap() -> bool:
    event = js.window.event
    return bool(event and event.isTrusted and event.type in ("click", "keydown", "pointerup"))


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None
        self._speaking = False
        self._heard = False  # iOS drops all speech until some has begun within a tap
        self._due: list[Note] = []
        self._sound_due = create_proxy(self._sound)
        self._rest = create_proxy(self._suspend)
        self._rest_timer = 0

    def play(self, notes: tuple[Note, ...]) -> None:
        activation = getattr(js.navigator, "userActivation", None)
        if activation and not activation.hasBeenActive:
            return  # the notes would queue up, and all sound at the first tap
        if self._audio:
            self._wake()  # within the tap, which is where Safari is surest to allow it
        # Making the audio, and a dozen calls for each note, can wait until the tap is painted.
        self._due += notes
        js.setTimeout(self._sound_due, 0)
        js.clearTimeout(self._rest_timer)
        self._rest_timer = js.setTimeout(self._rest, QUIET)

    def _wake(self) -> None:
        if self._audio.state != "running":
            when_settled(self._audio.resume(), lambda _: None)

    def _suspend(self) -> None:
        if self._audio:
            when_settled(self._audio.suspend(), lambda _: None)

    def _sound(self) -> None:
        notes, self._due = self._due, []
        try:
            if not self._audio:
                self._audio = js.AudioContext.new()
                self._wake()
            for note in notes:
                self._schedule(self._audio, note)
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
        speech = getattr(js, "speechSynthesis", None)
        voices = list(speech.getVoices()) if speech else []
        known = [Voice(v.name, v.lang, bool(v.localService), bool(v.default)) for v in voices]
        best = best_voice(known, catalogue.in_use().language, js.navigator.language)
        return None if best is None else voices[known.index(best)]

    def can_speak(self) -> bool:
        return self._voice() is not None

    def needs_tap(self) -> bool:
        return not (self._heard or _within_tap()) and self.can_speak()

    def speak(self, text: str) -> None:
        if self._speaking:
            js.speechSynthesis.cancel()
        voice = self._voice() if text else None
        self._speaking = voice is not None
        if voice is not None:
            self._heard = self._heard or _within_tap()
            utterance = js.SpeechSynthesisUtterance.new(text)
            utterance.voice, utterance.lang, utterance.rate = voice, standard_tag(voice.lang), 0.95
            js.speechSynthesis.speak(utterance)
