"""A finished Fairground as a picture to keep."""

from carnival.core.names import shown_name
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.scoring.scorer import SeatSheet
from carnival.games.grand.ui.board.fairground import standing
from carnival.games.grand.ui.board.paths import INK
from carnival.text import Text, joined, msg
from carnival.web.html import Html, h
from carnival.web.runtime.screen import Effects

WIDTH, HEIGHT = 1440, 2040
_ROOM = 840  # between the borders
_RED = "#b8302c"


def picture(ground: Fairground, name: Text, city: str, caption: Text) -> Html:
    """`caption` is one line, such as "87 points"."""
    billing = CITIES[city].poster
    where = joined([billing.name, billing.state], ", ") if CITIES[city].place else billing.tagline
    return h.svg["keepsake"](
        h.rect(width=960, height=1360, fill="#f6ecd6"),
        h.rect(
            x=18, y=18, width=924, height=1324, rx=14, fill="none", stroke=_RED, stroke_width=10
        ),
        h.rect(x=32, y=32, width=896, height=1296, rx=6, fill="none", stroke=INK, stroke_width=2),
        _line(msg("{name} presents", name=name), 82, 30, INK),
        _line(about.NAME, 150, 68, _RED, "sign"),
        h.g(standing(ground, (), 0, "keepsake"), transform="translate(80 298)"),
        _line(where, 1256, 46, "#1d6b6b", "sign"),
        _line(caption, 1302, 28, INK),
        xmlns="http://www.w3.org/2000/svg",
        viewBox="0 0 960 1360",
        width=WIDTH,
        height=HEIGHT,
    )


def _line(text: Text, y: int, size: int, ink: str, kind: str = "") -> Html:
    """Smaller when long, so that it stays within the border in any script."""
    ems = sum(map(_ems, str(text)))
    size = min(size, int(_ROOM / max(ems, 1)))
    # Some letters of other scripts are several ems wide, so such a line is held to its length.
    odd = any(letter >= "\u2e00" for letter in str(text))
    held = {"textLength": int(ems * size), "lengthAdjust": "spacingAndGlyphs"} if odd else {}
    style = f"font-size:{size}px;letter-spacing:0"
    return h.text[kind](text, x=480, y=y, fill=ink, style=style, **held)


def _ems(letter: str) -> float:
    return 0.3 if letter == " " else 0.62 if letter.isascii() and letter not in "MWmw@%" else 1


def save_picture(fx: Effects, seat: SeatSheet, city: str) -> None:
    caption = joined([about.points(seat.total), seat.title and seat.title.words], " · ")
    drawn = picture(seat.ground, shown_name(seat.name), city, caption)
    fx.files.download_picture(f"carnival-{city}.png", drawn, WIDTH, HEIGHT)
