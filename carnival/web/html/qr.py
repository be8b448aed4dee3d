"""An address as a QR code."""

from functools import lru_cache
from itertools import groupby

from carnival.text import msg
from carnival.web.html import NOTHING, Html, h

LONGEST = 1000  # beyond this, a tablet's camera cannot tell the squares apart
_QUIET = 4


@lru_cache(maxsize=4)
def _drawn(url: str) -> tuple[int, str]:
    from segno import make_qr

    # Trying all eight masks would take most of a second for a result link.
    # As bytes, since segno would try Shift JIS on text, and the site has no such codec.
    rows = make_qr(url.encode(), error="l", mask=2).matrix
    strokes = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                strokes.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return len(rows) + 2 * _QUIET, "".join(strokes)


def qr_code(url: str) -> Html:
    """Nothing, for an address that is too long to be scanned."""
    if len(url.encode()) > LONGEST:
        return NOTHING
    side, squares = _drawn(url)
    box = f"-{_QUIET} -{_QUIET} {side} {side}"
    label = msg("QR code of the link")
    return h.svg["qr"](h.path(d=squares), viewBox=box, role="img", aria_label=label)
