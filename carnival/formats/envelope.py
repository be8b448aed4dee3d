"""Wraps bytes as the `#…` part of a link, or as a code to read aloud, and unwraps what arrives.

A link is `#`, a kind, a version, six characters of checksum, then the payload: letters and digits
only, which no messenger rewrites. Every later version keeps those first eight characters, so that
this one can tell a newer link from a damaged one.
"""

import re
from binascii import crc32

from carnival.core.errors import BadLink, NewerVersion, TooLarge
from carnival.text import msg

LONGEST_LINK = 16 * 1024
KINDS = CHALLENGE, RESULT, POSITION, SHEET, TURN, LEAGUE, PUZZLE = "c", "r", "p", "s", "t", "l", "z"
_VERSION = "1"
_BASE62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_HEAD = 8
# Crockford's alphabet: no I, L, O or U to mishear or misread.
_BASE32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("ILO", "110")
_CODE_CHECK = 5
_CODE_LENGTHS = range(10, 48)
_MOST_STARTS = 16

DAMAGED = msg("This link or code has been cut short or changed. Ask for it again.")
NEWER = msg("This link or code was made by a newer version of Carnival. Update to open it.")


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
    number = _number(text, alphabet)
    marked = number.to_bytes((number.bit_length() + 7) // 8)
    if marked[:1] != b"\x01":
        raise BadLink(DAMAGED)
    return marked[1:]


def seal(kind: str, payload: bytes, version: str = _VERSION) -> str:
    body = _to_text(payload, _BASE62) if len(payload) < LONGEST_LINK else None
    # A little is kept back for the site's address, which counts when the link is opened.
    if body is None or len(body) > LONGEST_LINK - 512:
        raise TooLarge(msg("This is too large for a link. Export it as a file instead."))
    check = _spelled(crc32((kind + version + body).encode()), _BASE62, _HEAD - 2)
    return f"#{kind}{version}{check}{body}"


def _code_check(text: str) -> str:
    return _spelled(crc32(text.encode()) % 32**_CODE_CHECK, _BASE32, _CODE_CHECK)


def seal_aloud(payload: bytes, version: str = _VERSION) -> str:
    """A challenge as a version, the payload and a checksum, in groups of four."""
    code = version + _to_text(payload, _BASE32)
    code += _code_check(code)
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def _unescaped(text: str) -> str:
    """Undoes percent-encoding, also where it was applied twice, as redirecting mail links do."""
    return re.sub(r"%(?:25)*([0-9A-Fa-f]{2})", lambda found: chr(int(found[1], 16)), text)


def _intact_link(text: str) -> str | None:
    """The link that starts the text. Only its checksum can tell where it ends."""
    pieces = re.findall(r"[0-9A-Za-z]+", text)
    whole = "".join(pieces)
    check, running = _number(whole[2:_HEAD], _BASE62), crc32(whole[:2].encode())
    end = 0
    for piece in pieces:
        start, end = max(end, _HEAD), end + len(piece)
        running = crc32(whole[start:end].encode(), running)
        if end > _HEAD and running == check:
            return whole[:end]
    return None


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


def unseal(text: str) -> tuple[str, bytes]:
    """The kind and payload of a link or code, whatever a messenger did around it."""
    if len(text) > LONGEST_LINK:
        raise TooLarge(msg("A link holds at most {size} KB.", size=LONGEST_LINK // 1024))
    text = _unescaped(text)
    for start in [*text.split("#")[:0:-1][:_MOST_STARTS], text]:
        if link := _intact_link(start):
            if link[0] not in KINDS or link[1] != _VERSION:
                raise NewerVersion(NEWER)
            return link[0], _to_payload(link[_HEAD:], _BASE62)
    if code := _intact_code(text):
        if code[0] != _VERSION:
            raise NewerVersion(NEWER)
        return CHALLENGE, _to_payload(code[1:], _BASE32)
    if re.search(r"#\W*[crpstlz]|^\W*[crpstlz]?1", text):
        raise BadLink(DAMAGED)
    raise BadLink(
        msg("This is not a whole Carnival link or code. It may have been cut or changed.")
    )
