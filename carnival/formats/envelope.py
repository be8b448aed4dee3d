"""Wraps bytes as the `#…` part of a link, or as a code to read aloud, and unwraps what arrives.

A link is `#`, a kind, a version, six characters of checksum, then the payload in letters and
digits. Every later version keeps those first eight characters, so that this one can tell a newer
link from a damaged one.
"""

import re
from binascii import crc32
from collections.abc import Iterator
from typing import NamedTuple

from carnival.core.errors import BadLink, CarnivalError, NewerVersion, TooLarge
from carnival.core.names import clean_name
from carnival.formats.packing import DAMAGED as DAMAGED
from carnival.formats.packing import Reader, big_bytes, counted
from carnival.text import msg

LONGEST_TEXT = 1_000_000
LONGEST_LINK = 16 * 1024
KINDS = CHALLENGE, RESULT, POSITION, SHEET, TURN, LEAGUE, PUZZLE = "c", "r", "p", "s", "t", "l", "z"
_UNSIGNED, _SIGNED = "1", "2"  # the versions: in the second, the sender's name comes first
_LONGEST_RUN = 250  # iMessage and Signal cut a link at over 301 letters and digits in a row
_BASE62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_HEAD = 8
# Crockford's alphabet: no I, L, O or U to mishear or misread.
_BASE32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("ILO", "110")
_CODE_CHECK = 5
_CODE_LENGTHS = range(10, 48)
_START = re.compile(r"\W*([crpstlz][12][0-9a-z]{10,})", re.IGNORECASE)

NEWER = msg("This link or code was made by a newer version of Carnival. Update to open it.")
_RECASED = msg(
    "The capital and small letters of this link were changed on the way. Ask for it again."
)
_TOO_LONG = msg("A link holds at most {size} KB.", size=LONGEST_LINK // 1024)
_NO_LINK = msg("This is not a whole Carnival link or code. It may have been cut or changed.")


class Envelope(NamedTuple):
    kind: str
    payload: bytes
    sender: str | None = None  # None in the first version, and empty if the sender gave no name

    @property
    def link(self) -> str:
        """As it was written, without whatever was around it."""
        return seal(*self)


def _spelled(number: int, alphabet: str, width: int = 1) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(alphabet))
        digits.append(alphabet[digit])
    return "".join(reversed(digits)).rjust(width, alphabet[0])


def _number(text: str, alphabet: str) -> int:
    number = 0
    for char in text:
        number = number * len(alphabet) + alphabet.index(char)
    return number


def _to_text(payload: bytes, alphabet: str) -> str:
    # The leading 1 keeps the payload's own leading zeros.
    return _spelled(int.from_bytes(b"\x01" + payload), alphabet)


def _to_payload(text: str, alphabet: str) -> bytes:
    marked = big_bytes(_number(text, alphabet))
    if marked[:1] != b"\x01":
        raise BadLink(DAMAGED)
    return marked[1:]


def seal(kind: str, payload: bytes, sender: str | None = None, *, version: str = "") -> str:
    if sender is not None:
        payload = counted(sender.encode(errors="replace")) + payload
    body = _to_text(payload, _BASE62) if len(payload) < LONGEST_LINK else None
    # A little is kept back for the site's address, which counts when the link is opened.
    if body is None or len(body) > LONGEST_LINK - 512:
        raise TooLarge(msg("This is too large for a link. Export it as a file instead."))
    head = kind + (version or (_UNSIGNED if sender is None else _SIGNED))
    whole = head + _spelled(crc32((head + body).encode()), _BASE62, _HEAD - 2) + body
    return "#" + _in_groups(whole, _LONGEST_RUN)


def _in_groups(text: str, size: int) -> str:
    return "-".join(text[start : start + size] for start in range(0, len(text), size))


def _code_check(text: str) -> str:
    return _spelled(crc32(text.encode()) % 32**_CODE_CHECK, _BASE32, _CODE_CHECK)


def seal_aloud(payload: bytes, version: str = _UNSIGNED) -> str:
    """A challenge as a version, the payload and a checksum, in groups of four."""
    code = version + _to_text(payload, _BASE32)
    return _in_groups(code + _code_check(code), 4)


def _unescaped(text: str) -> str:
    """Undoes percent-encoding, also where it was applied twice, as redirecting mail links do."""
    return re.sub(r"%(?:25)*([0-9A-Fa-f]{2})", lambda found: chr(int(found[1], 16)), text)


def _intact_link(letters: str) -> str:
    """The link that the letters and digits start with. Only its checksum can tell its end."""
    check, running = _number(letters[2:_HEAD], _BASE62), crc32(letters[:2].encode())
    for end, letter in enumerate(letters[_HEAD:LONGEST_LINK], _HEAD + 1):
        if (running := crc32(letter.encode(), running)) == check:
            return letters[:end]
    return ""


def _intact_code(text: str) -> str | None:
    """The code anywhere among the words of the text."""
    words: list[str] = re.findall(r"[0-9A-Z]+", text.upper().translate(_LOOKALIKES))
    for first in range(len(words)):
        code = ""
        for word in words[first : first + _CODE_LENGTHS.stop]:
            code += word
            if len(code) >= _CODE_LENGTHS.stop or "U" in word:
                break
            body, check = code[:-_CODE_CHECK], code[-_CODE_CHECK:]
            # A code has the digit of its version first, which spares most words the checksum.
            if len(code) in _CODE_LENGTHS and code[0].isdigit() and _code_check(body) == check:
                return body
    return None


def _opened(link: str) -> Envelope | CarnivalError:
    if link[0] not in KINDS or link[1] not in (_UNSIGNED, _SIGNED):
        return NewerVersion(NEWER)
    try:
        reader = Reader(_to_payload(link[_HEAD:], _BASE62))
        name = reader.counted().decode(errors="replace") if link[1] == _SIGNED else None
        return Envelope(link[0], reader.rest(), name and clean_name(name))
    except BadLink as error:
        return error


def _links(text: str) -> Iterator[Envelope | CarnivalError]:
    runs: dict[str, bool] = {}  # and whether each is whole
    for part in text.split("#"):
        letters, start = re.sub("[^0-9A-Za-z]+", "", part), _START.match(part)
        while link := _intact_link(letters):  # the next may have lost its "#"
            runs[link], letters, start = True, letters[len(link) :], None
        if start:
            runs.setdefault(start[1], False)
    # A reply often quotes the first letters of a link that is there in full.
    heads = {run[:_HEAD] for run, whole in runs.items() if whole}
    for run, whole in runs.items():
        if whole:
            yield _opened(run)
        elif run[:_HEAD] not in heads:
            yield BadLink(_RECASED if run[0].isupper() or _lowered(run) else DAMAGED)


def _lowered(run: str) -> bool:
    """Long enough that no capital in it cannot be chance."""
    return len(run) > 14 and run.islower()


def unseal_all(text: str) -> list[Envelope | CarnivalError]:
    """Each link in the text once, in order, or why it cannot be read. At least one of either."""
    if len(text) > LONGEST_TEXT:
        raise TooLarge(msg("A text of links holds at most {size} MB.", size=LONGEST_TEXT // 10**6))
    text = _unescaped(text)
    found = list(_links(text))
    if any(not isinstance(each, BadLink) for each in found):
        return found
    if len(text) > LONGEST_LINK:
        raise TooLarge(_TOO_LONG)
    if code := _intact_code(text):
        if code[0] != _UNSIGNED:
            raise NewerVersion(NEWER)
        return [Envelope(CHALLENGE, _to_payload(code[1:], _BASE32))]
    begun = re.search(r"#\W*[crpstlz]|^\W*[crpstlz]?[12]", text)
    return found or [BadLink(DAMAGED if begun else _NO_LINK)]


def read(text: str) -> Envelope:
    """The last whole link or code in the text, whatever a messenger did around it."""
    if len(text) > LONGEST_LINK:
        raise TooLarge(_TOO_LONG)
    found = max(reversed(unseal_all(text)), key=lambda each: not isinstance(each, BadLink))
    if isinstance(found, CarnivalError):
        raise found
    return found
