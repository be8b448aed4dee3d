"""Lets a paint patch only the parts of a busy screen that changed.

Parsing and comparing a whole table's markup costs more than all the rest of a tap.
"""

from functools import lru_cache

from carnival.web.html import tags as h
from carnival.web.html.element import Child, Html, fragment

_EDGE = "<!--part-->"
_SHELL = "<!--shell-->"  # patch.js knows it too


def part(name: str, body: Child, kind: str = "", *, aside: bool = False) -> Html:
    """A `<div>` with the id `name`, whose inside can be patched alone. Parts do not nest.

    With no class in `kind`, it leaves the layout to its children. On a slow device, one that is
    `aside` may be painted a frame after the rest.
    """
    inside = body if isinstance(body, Html) else fragment(body)
    return Html(f"{_opening(name, kind, aside)}{inside.markup}{_EDGE}</div>", inside.actions)


def shell(element: Html) -> Html:
    """An element with an id, whose attributes can be patched alone. It may hold parts."""
    opening, _, rest = element.markup.partition(">")
    return Html(f"{_EDGE}{_SHELL}{opening}>{_EDGE}{rest}", element.actions)


@lru_cache(maxsize=128)
def _opening(name: str, kind: str, aside: bool) -> str:
    style = None if kind else "display:contents"
    empty = h.div[kind](data_aside=aside, style=style, id=name)
    return empty.markup.removesuffix("</div>") + _EDGE


def patches(old: str, new: str) -> list[tuple[str, str]]:
    """The id and new inside of each part that differs, or of "main" if anything else does."""
    before, after = old.split(_EDGE), new.split(_EDGE)
    if before[::2] != after[::2]:
        return [("main", new)]
    return [_patch(after, n) for n in range(1, len(after), 2) if before[n] != after[n]]


def _patch(pieces: list[str], n: int) -> tuple[str, str]:
    if pieces[n].startswith(_SHELL):
        return pieces[n].partition(' id="')[2].partition('"')[0], pieces[n]
    return pieces[n - 1].rpartition(' id="')[2][:-2], _EDGE + pieces[n] + _EDGE
