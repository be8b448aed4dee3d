"""Reads a long JSON file a piece at a time, so that a page stays live."""

import re
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from carnival.core.errors import TooLarge
from carnival.core.thinking import Thinking
from carnival.formats.jsonfile import DEEPEST, TOO_DEEP, Field, decoded, read_json
from carnival.text import msg

_SHORT = 100_000  # bytes that are read in one go
_BRACKETS_IN_A_SLICE = 64
_ENTRY = 3  # the depth of an entry of one of the top object's lists
_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+([\[\]{}])', re.DOTALL)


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
    if not _SHORT < len(data) <= limit:
        return Outline(read_json(data, limit), [])
    text, kept, depth, place, start = decoded(data), [], 0, 0, 0
    cut: list[str] = []
    brackets = count()
    while found := _NEXT_BRACKET.match(text, place):
        place, opens = found.end(), found[1] in "[{"
        depth = max(0, depth + (1 if opens else -1))
        if depth > DEEPEST:
            raise TooLarge(TOO_DEEP.filled(line=text.count("\n", 0, place) + 1))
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
