from typing import Any

from carnival.formats.notes import typed


def away(notes: Any) -> frozenset[int]:
    return typed(notes).away
