"""Players' names: as typed, as compared and as shown."""

from collections.abc import Iterable

from carnival.core.setup import LONGEST_NAME
from carnival.text import Text, msg
from carnival.text.isolation import harmless

_INVISIBLE = " \xad\u200b\u200c\u200d\u2060\u2800\u3164\ufeff"
_MOST_ACCENTS = 4  # on one letter: a taller pile would reach into the lines above


def clean_name(text: str) -> str:
    """One short line of visible text, or nothing."""
    name = " ".join(harmless(" ".join(text[: 8 * LONGEST_NAME].split())).split())
    if not name.isascii():
        from unicodedata import category, normalize

        kept, piled = [], 0
        for character in normalize("NFC", name):
            piled = piled + 1 if category(character) in ("Mn", "Me") else 0
            kept += [character] if piled <= _MOST_ACCENTS else []
        name = "".join(kept)
    return name[:LONGEST_NAME].strip(_INVISIBLE)


def name_key(name: str) -> str:
    """The same for two spellings of one name, whatever their case and spaces."""
    if not name.isascii():
        from unicodedata import normalize

        name = "".join(c for c in normalize("NFKC", name) if c not in _INVISIBLE)
    return "".join(harmless(name).casefold().split())


def is_stock(name: str) -> bool:
    """Whether it is "Player 2" or the like, which records hold for someone who gave no name."""
    return name[:-1] == "Player " and name[-1] in "123456789"


def shown_name(name: str) -> Text:
    return msg("Player {number}", number=int(name[-1])) if is_stock(name) else clean_name(name)


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if someone has it already."""
    keys, found, number = set(map(name_key, taken)), name, 1
    while name_key(found) in keys:
        number += 1
        found = f"{name[: LONGEST_NAME - 1 - len(str(number))]} {number}"
    return found
