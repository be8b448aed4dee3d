"""Keeps players' text from steering a terminal."""

import unicodedata

_CONTROLS = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def harmless(text: str) -> str:
    """The text on one line, with control characters spelled out."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in _CONTROLS or char in _REORDERING
        else char
        for char in text
    )
