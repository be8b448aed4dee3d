"""Keeps a player's text from disturbing what stands round it."""

from functools import lru_cache

_ISOLATE, _END = "\u2068", "\u2069"
# Control characters, orders to turn text round, halves of characters, and what XML refuses.
_UNSAFE = (
    (0x00, 0x08),
    (0x0B, 0x1F),
    (0x7F, 0x9F),
    (0x61C, 0x61C),
    (0x200E, 0x200F),
    (0x2028, 0x202E),
    (0x2066, 0x2069),
    (0xD800, 0xDFFF),
    (0xFDD0, 0xFDEF),
    (0xFFF9, 0xFFFB),
    (0xFFFE, 0xFFFF),
)
_RIGHT_TO_LEFT = (
    (0x590, 0x8FF),
    (0xFB1D, 0xFDFF),
    (0xFE70, 0xFEFC),
    (0x10800, 0x10FFF),
    (0x1E800, 0x1EFFF),
)


def _among(character: str, ranges: tuple[tuple[int, int], ...]) -> bool:
    return any(first <= ord(character) <= last for first, last in ranges)


def harmless(text: str) -> str:
    """Without the characters that break a picture or reverse a sentence."""
    return text if text.isprintable() else "".join(c for c in text if not _among(c, _UNSAFE))


def isolated(text: str) -> str:
    """Harmless, and if written from right to left, unable to draw its neighbours along."""
    return text if text.isascii() and text.isprintable() else _isolated(text)


@lru_cache(maxsize=512)
def _isolated(text: str) -> str:
    text = harmless(text)
    turns = any(c >= "\u0590" and _among(c, _RIGHT_TO_LEFT) for c in text)
    return f"{_ISOLATE}{text}{_END}" if turns else text
