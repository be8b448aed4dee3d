"""Every sound, as a few quiet notes, and the choice of a voice."""

from collections.abc import Iterable
from typing import NamedTuple


class Note(NamedTuple):
    start: float  # seconds
    length: float
    hertz: float
    volume: float
    wave: str


def _tune(gap: float, length: float, volume: float, wave: str, *pitches: int) -> tuple[Note, ...]:
    """Evenly spaced notes, in semitones above middle C."""
    return tuple(
        Note(index * gap, length, 261.63 * 2 ** (pitch / 12), volume, wave)
        for index, pitch in enumerate(pitches)
    )


SOUNDS = {
    "tap": _tune(0, 0.05, 0.04, "sine", 16),
    "place": _tune(0.04, 0.11, 0.1, "triangle", -5, -12),
    "step": _tune(0.1, 0.05, 0.06, "triangle", 0, 4, 0),
    "ticket": _tune(0.07, 0.25, 0.05, "sine", 23, 28),
    "good": _tune(0.08, 0.24, 0.06, "triangle", 12, 16, 19),
    "wrong": _tune(0.11, 0.15, 0.05, "triangle", -3, -6),
    "turn": _tune(0.12, 0.3, 0.05, "sine", 7, 12),
    "roll": _tune(0.055, 0.035, 0.06, "triangle", 9, 2, 11, 4, 7, 0, 5),
    "card": _tune(0.035, 0.06, 0.04, "sine", 7, 14, 21),
    "drum": _tune(0.06, 0.06, 0.09, "triangle", *(-17, -15) * 8),
    "ride": _tune(0.09, 0.16, 0.05, "triangle", 12, 16, 19, 16, 21, 19, 24, 28),
    "fanfare": _tune(0.12, 0.32, 0.07, "triangle", 7, 12, 16, 19, 16, 19, 24),
}
# Apple's joke and robot voices, which it lists beside the real ones.
_NOVELTIES = """
    Albert Bad Bahh Bells Boing Bubbles Cellos Deranged Eddy Flo Fred Good Grandma Grandpa
    Hysterical Jester Junior Kathy Organ Pipe Ralph Reed Rocko Sandy Shelley Superstar Trinoids
    Whisper Wobble Zarvox
"""
# Our languages' three-letter codes, and those of countries that do not just lose a letter.
_SHORT_CODES = {"eng": "en", "deu": "de", "fra": "fr", "spa": "es"}
_SHORT_CODES |= {"aut": "at", "irl": "ie", "mex": "mx"}


class Voice(NamedTuple):
    name: str
    language: str
    on_device: bool  # any other sends its text to a server
    default: bool


def standard_tag(tag: str) -> str:
    """As "fr-FR", which Android writes "fr_FR" and Firefox there "fra-FRA-f000"."""
    language, *rest = tag.lower().replace("_", "-").split("-")
    region = next((part for part in rest[:1] if len(part) in (2, 3)), "")
    region = region if region.isdigit() else _SHORT_CODES.get(region, region[:2]).upper()
    return "-".join(filter(None, (_SHORT_CODES.get(language, language), region)))


def best_voice(voices: Iterable[Voice], language: str, region: str) -> Voice | None:
    """An ordinary voice of that language. `region` is the browser's own tag, such as "de-AT"."""
    usable = (
        voice
        for voice in voices
        if voice.on_device
        and standard_tag(voice.language).partition("-")[0] == language
        and voice.name.partition(" ")[0] not in _NOVELTIES.split()
    )

    def merit(voice: Voice) -> tuple[bool, ...]:
        tag = standard_tag(voice.language)
        return tag == standard_tag(region), tag == f"{language}-{language.upper()}", voice.default

    return max(usable, key=merit, default=None)
