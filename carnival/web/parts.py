"""Lets a paint patch only the parts of a busy screen that changed.

Parsing and comparing a whole table's markup costs more than all the rest of a tap.
"""

_EDGE = "<!--part-->"


def part(name: str, body: str, kind: str = "") -> str:
    """A `<div>` with the id `name`, whose inside can be patched alone. Parts do not nest.

    With no class in `kind`, it leaves the layout to its children.
    """
    look = f'class="{kind}"' if kind else 'style="display:contents"'
    return f'<div {look} id="{name}">{_EDGE}{body}{_EDGE}</div>'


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
