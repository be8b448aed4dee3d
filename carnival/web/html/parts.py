"""Lets a paint patch only the parts of a busy screen that changed.

Parsing and comparing a whole table's markup costs more than all the rest of a tap.
"""

from carnival.web.html import tags as h
from carnival.web.html.element import Child, Html

_EDGE = "<!--part-->"


def part(name: str, body: Child, kind: str = "") -> Html:
    """A `<div>` with the id `name`, whose inside can be patched alone. Parts do not nest.

    With no class in `kind`, it leaves the layout to its children.
    """
    style = None if kind else "display:contents"
    return h.div[kind](Html(_EDGE), body, Html(_EDGE), style=style, id=name)


def patches(old: str, new: str) -> list[tuple[str, str]]:
    """The id and new inside of each part that differs, or of "main" if anything else does."""
    before, after = old.split(_EDGE), new.split(_EDGE)
    if before[::2] != after[::2]:
        return [("main", new)]
    return [
        (after[n - 1].rpartition(' id="')[2][:-2], _EDGE + after[n] + _EDGE)
        for n in range(1, len(after), 2)
        if before[n] != after[n]
    ]
