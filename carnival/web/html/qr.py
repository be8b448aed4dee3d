"""An address as a QR code, which static/js/qr.js draws."""

from carnival.text import msg
from carnival.web.html.element import NOTHING, Html, Tag

LONGEST = 1000  # beyond this, a tablet's camera cannot tell the squares apart


def qr_code(url: str) -> Html:
    """Nothing, for an address that is too long to be scanned."""
    if len(url.encode()) > LONGEST:
        return NOTHING
    return Tag("qr-code")["qr"](text=url, role="img", aria_label=msg("QR code of the link"))
