"""The one reader of JSON files: forgiving about how they were saved, exact about what is wrong.

`read_json` turns bytes into plain values. `Field` walks them and knows its place in the file,
so every complaint names where and why. `outlining` reads a long file a piece at a time.
"""

import json
import re
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple
from unicodedata import normalize

from carnival.core.errors import BadFile, NewerVersion, TooLarge
from carnival.core.thinking import Thinking
from carnival.text import Message, Text, joined, msg, msg_in

LARGEST = 1_000_000
DEEPEST = 20
LONGEST_NUMBER = 30
_ITEMS = msg_in("counted", "items")
_TWICE = msg("The key {key} is given twice.")
_TOO_DEEP = msg("line {line}: Brackets are nested more than {most} deep.", most=DEEPEST)
_SAFE_DEPTH = 2 * DEEPEST
_SHORT = 100_000  # bytes that are read in one go
_BRACKETS_IN_A_SLICE = 64
_ENTRY = 3  # the depth of an entry of one of the top object's lists
UNREADABLE = msg("This is damaged, and cannot be read.")

_NOT_TEXT = {
    b"PK\x03\x04": msg("The file is a zip archive or an office document, not JSON."),
    b"\x1f\x8b": msg("The file is a compressed archive, not JSON."),
    b"%PDF": msg("The file is a PDF, not JSON."),
    b"\x89PNG": msg("The file is a picture, not JSON."),
    b"\xff\xd8\xff": msg("The file is a picture, not JSON."),
    b"{\\rtf": msg("The file is rich text, not JSON."),
}
# Word processors and web pages leave these where a space, or nothing, was meant.
_BLANKS = " \t\n\r\v\f\xa0\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff"
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}' + _BLANKS[4:] + "]", re.DOTALL)
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', re.DOTALL)
_NEXT_BRACKET = r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+([\[\]{}])'


def read_json(data: bytes, limit: int = LARGEST) -> Any:
    """The file's value, or a `CarnivalError` that names the place and the cause."""
    if len(data) > limit:
        most = f"{round(limit / 1e6)} MB" if limit >= 1_000_000 else f"{limit // 1000} kB"
        raise TooLarge(msg("The file is too large: the limit is {size}.", size=most))
    text = decoded(data).replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a" + _BLANKS)
    if not text:
        raise BadFile(msg("The file is empty."))
    text = _screened(text)
    try:
        value = json.loads(text, strict=False, object_pairs_hook=_Pairs, parse_int=_integer)
    except json.JSONDecodeError as error:
        reason = msg("line {line}, column {column}: {cause}", cause=_cause(error))
        raise BadFile(reason.filled(line=error.lineno, column=error.colno)) from None
    return _plain(value, "")


def loads(text: str) -> Any:
    """`json.loads` for what the app wrote itself. Nesting that would kill Pyodide is refused."""
    if text.count("[") + text.count("{") > _SAFE_DEPTH:
        depth = 0
        for bracket in _NOT_BRACKETS.sub("", text):
            depth += 1 if bracket in "[{" else -1
            if not 0 <= depth <= _SAFE_DEPTH:
                raise BadFile(UNREADABLE)
    try:
        return json.loads(text)
    except ValueError:
        raise BadFile(UNREADABLE) from None


def decoded(data: bytes) -> str:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise BadFile(joined([kind, msg("Save it as plain text.")]))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        reason = msg("byte {place}: This is not Unicode text. Save it as UTF-8.")
        raise BadFile(reason.filled(place=error.start + 1)) from None


def _screened(text: str) -> str:
    """The text with odd spaces between values made plain, once its depth is known to be safe."""
    depth = 0

    def token(match: re.Match[str]) -> str:
        nonlocal depth
        first = match[0][0]
        depth = max(0, depth + (first in "[{") - (first in "]}"))
        if depth > DEEPEST:
            raise TooLarge(_TOO_DEEP.filled(line=text.count("\n", 0, match.start()) + 1))
        return " " if first in _BLANKS else match[0]

    return _TOKEN.sub(token, text)


def _cause(error: json.JSONDecodeError) -> Message:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    line = error.doc[error.doc.rfind("\n", 0, error.pos) + 1 :].partition("\n")[0]
    if not rest:
        return msg(
            "The JSON ends too soon: a closing bracket is missing, or the file was cut short."
        )
    if "escape" in error.msg:
        return msg("In JSON text a backslash must be doubled.")
    if rest[0] in "“”„‘’«»'" or (line.count('"') % 2 and re.search("[“”„]", line)):
        return msg('JSON needs straight double quotes ("), not curly or single ones.')
    if rest.startswith("```"):
        return msg("Remove the lines of ``` round the JSON.")
    if rest.startswith(("//", "/*", "#")):
        return msg("JSON cannot hold comments.")
    if "trailing comma" in error.msg or (before.endswith(",") and rest[0] in "]}"):
        return msg("JSON allows no comma before a closing bracket.")
    if "Unterminated" in error.msg:
        return msg("This quote is never closed; the JSON may have been cut short.")
    if "Extra data" in error.msg:
        return msg("More follows the end of the JSON; a file holds one object.")
    if "delimiter" in error.msg:
        if rest[0].isdigit() and before.endswith("0") and before == error.doc[: error.pos]:
            return msg("A JSON number cannot start with a zero.")
        if "," in error.msg:
            return msg("The JSON lacks a comma, a quote or a bracket before here.")
        return msg("The JSON lacks a colon, a quote or a bracket before here.")
    found = quoted(rest[:20].partition("\n")[0])
    return msg("This is not valid JSON at {text}; keys and text need double quotes.", text=found)


class _Pairs(list[tuple[str, Any]]):
    """An object as it was written, repeated keys and all."""


def _integer(digits: str) -> int | float:
    return int(digits) if len(digits) <= LONGEST_NUMBER else float("inf")


def _plain(value: Any, place: str) -> Any:
    if isinstance(value, _Pairs):
        found = {}
        for key, item in value:
            if _plain(key, place) in found:
                raise Field(value, place).error(_TWICE.filled(key=quoted(key)))
            found[key] = _plain(item, _within(place, key))
        return found
    if isinstance(value, list):
        return [_plain(item, f"{place}[{index}]") for index, item in enumerate(value)]
    if isinstance(value, float) and value - value != 0:
        raise Field(value, place).error(msg("This number is too large, or is not a number."))
    if isinstance(value, str) and not value.isascii() and re.search("[\ud800-\udfff]", value):
        raise Field(value, place).error(msg("This text holds half of a Unicode character."))
    return value


def _within(place: str, key: str) -> str:
    name = key if re.fullmatch(r"[\w-]{1,30}", key) else quoted(key)
    return f"{place}.{name}" if place else name


def quoted(text: str) -> str:
    """Someone's text, short and safe to show on one line."""
    return repr(text if len(text) <= 40 else text[:39] + "…")


@lru_cache(maxsize=256)  # a long export has the same few keys many times over
def folded(text: str) -> str:
    """A key or id without its case, and with one hyphen for any spaces, dashes or underscores."""
    plain = normalize("NFKC", text.strip(_BLANKS)[:200])
    return re.sub(f"[-_\u2010-\u2015{_BLANKS}]+", "-", plain).lower()


def did_you_mean(word: str, known: Iterable[str]) -> Text:
    """A sentence that offers the nearest known word, and all of them when none is near."""
    from difflib import get_close_matches

    choices = list(known)
    if near := get_close_matches(word[:60].strip().lower(), choices, 1):
        return msg("Did you mean {word}?", word=repr(near[0]))
    nearest = get_close_matches(word[:60].strip().lower(), choices, 1, 0.3)
    offer = msg("The nearest is {word}.", word=repr(nearest[0])) if nearest else ""
    return joined([offer, msg("Choose from {known}.", known=", ".join(choices))])


class Field:
    """A value and its place, as in `players[0].ground`. Absent and null are both None."""

    def __init__(self, value: Any, place: str = "") -> None:
        self.value, self.place = value, place

    @property
    def given(self) -> bool:
        return self.value is not None

    def error(self, cause: Text) -> BadFile:
        return BadFile(joined([self.place or msg("top level"), cause], ": "))

    def _expected(self, what: Message) -> BadFile:
        if self.value is None:
            return self.error(msg("This is missing; it must be {what}.", what=what))
        found: Text
        if isinstance(self.value, dict | list):
            found = msg("a list") if isinstance(self.value, list) else msg("an object")
        else:
            found = quoted(self.value) if isinstance(self.value, str) else json.dumps(self.value)
        return self.error(msg("This must be {what}, not {found}.", what=what, found=found))

    def fields(self, *keys: str) -> dict[str, "Field"]:
        """An object's fields, one for every known key. Any other key is an error."""
        if not isinstance(self.value, dict):
            raise self._expected(msg("an object in { }"))
        known, found = {folded(key): key for key in keys}, {}
        for written, value in self.value.items():
            if (key := known.get(folded(written))) is None:
                unknown = msg("Unknown key {key}.", key=quoted(written))
                raise self.error(joined([unknown, did_you_mean(written, keys)]))
            if key in found:
                raise self.error(_TWICE.filled(key=repr(key)))
            found[key] = value
        return {key: Field(found.get(key), _within(self.place, key)) for key in keys}

    def items(self, fewest: int = 0, most: int = 1000, what: Text = _ITEMS) -> list["Field"]:
        """A list's items. An absent list is an empty one. `what` follows a number."""
        values = [] if self.value is None and not fewest else self.value
        if not isinstance(values, list):
            raise self._expected(msg("a list of {things} in [ ]", things=what))
        if not fewest <= len(values) <= most:
            reason = msg("This must list {fewest} to {most} {things}, not {found}.")
            if fewest == most:
                reason = msg("This must list {most} {things}, not {found}.")
            reason = reason.filled(fewest=fewest, most=most, things=what, found=len(values))
            raise self.error(reason)
        return [Field(value, f"{self.place}[{index}]") for index, value in enumerate(values)]

    def text(self, default: str | None = None) -> str:
        """Text without the spaces round it, its accents composed."""
        if self.value is None and default is not None:
            return default
        if type(self.value) not in (str, int):
            raise self._expected(msg("text in quotes"))
        return normalize("NFC", str(self.value).strip(_BLANKS))

    def choice(self, known: Collection[str], unknown: Message, default: str | None = None) -> str:
        """One of the known ids, however it is capitalised or spaced. `unknown` takes `{id}`."""
        if default is not None and (self.value is None or self.text() == default):
            return default
        text = self.text()
        if text in known:
            return text
        for option in known:
            if folded(option) == folded(text):
                return option
        raise self.error(joined([unknown.filled(id=quoted(text)), did_you_mean(text, known)]))

    def whole(self, least: int, most: int, default: int | None = None) -> int:
        """A whole number, which may be written as 3, 3.0 or "3"."""
        if self.value is None and default is not None:
            return default
        text = normalize("NFKC", self.value) if isinstance(self.value, str) else ""
        if type(self.value) in (int, float):
            text = str(self.value)
        # "1.000" is a thousand in many countries, so at most two zeros may follow the point.
        match = re.fullmatch(r"([-+]?\d{1,30})([.,]00?)?", text.strip(_BLANKS).replace("−", "-"))
        if not match or not least <= int(match[1]) <= most:
            rule = msg("a whole number from {least} to {most}")
            raise self._expected(rule.filled(least=least, most=most))
        return int(match[1])


def check_format(document: Any, name: str, version: int = 1) -> None:
    """Refuse another kind of file, or a later version, before its keys are puzzled over."""
    keys = document.items() if isinstance(document, dict) else ()
    field = Field(next((value for key, value in keys if folded(key) == "format"), None), "format")
    ours = f"{name}/{version}"
    kind, _, number = (part.strip() for part in field.text(ours).lower().partition("/"))
    names = {"found": quoted(field.text(ours)), "wanted": repr(ours)}
    if kind == name and re.fullmatch("[0-9]{1,9}", number) and int(number) > version:
        reason = msg(
            "format: {found} comes from a newer version of Carnival; "
            "this one reads {wanted}. Update to open it."
        )
        raise NewerVersion(reason.filled(**names))
    if kind != name or number not in map(str, range(1, version + 1)):
        raise field.error(msg("This is {found}, but {wanted} is needed here.", **names))


class Outline(NamedTuple):
    """A document whose lists' entries are parsed only when asked for."""

    document: Any  # an entry that was cut out stands here as a list of its place in `cut`
    cut: list[str]

    def entry(self, field: Field) -> Callable[[], Field]:
        if not (self.cut and isinstance(field.value, list)):
            return lambda: field
        text = self.cut[field.value[0]]
        return lambda: Field(read_json(text.encode(), 4 * len(text)), field.place)


def outlining(data: bytes, limit: int, most_entries: int) -> Thinking[Outline]:
    """In slices, so that a page stays live."""
    if not _SHORT < len(data) <= limit:
        return Outline(read_json(data, limit), [])
    text, kept, depth, place, start = decoded(data), [], 0, 0, 0
    cut: list[str] = []
    brackets, pattern = count(), re.compile(_NEXT_BRACKET, re.DOTALL)
    while found := pattern.match(text, place):
        place, opens = found.end(), found[1] in "[{"
        depth = max(0, depth + (1 if opens else -1))
        if depth > DEEPEST:
            raise TooLarge(_TOO_DEEP.filled(line=text.count("\n", 0, place) + 1))
        if opens and depth == _ENTRY:
            kept.append(text[start : place - 1])
            start = place - 1
        elif not opens and depth == _ENTRY - 1:
            kept.append(f"[{len(cut)}]" + "\n" * text.count("\n", start, place))
            cut.append(text[start:place])
            start = place
            if len(cut) > most_entries:
                raise TooLarge(msg("The file has more than {most} entries.", most=most_entries))
        if not next(brackets) % _BRACKETS_IN_A_SLICE:
            yield
    rest = "".join([*kept, text[start:]]).encode()
    return Outline(read_json(rest, max(limit, len(rest))), cut)
