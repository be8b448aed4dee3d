"""Lone pieces, each an `<svg>` that fills the box which CSS gives it.

Without a label a piece is decoration, for use inside a named button. Each has the custom
properties --across and --down, its extent in squares, so that several can share one scale.
"""

from carnival.games.grand.model.grid import PLOT, cells, normalised
from carnival.games.grand.model.pack import DOUBLE
from carnival.games.grand.ui.board.ground import SQUARE, foundations
from carnival.games.grand.ui.board.paths import INK, corners, outline, place, stamped, view_box
from carnival.games.grand.ui.board.rides import attraction
from carnival.games.grand.ui.board.spoken import meaning
from carnival.text import Text, per_language
from carnival.web.html import Child, Html, h


def _piece(kind: str, area: int, body: Child, label: Text) -> Html:
    across, down = (max(axis) + 1 for axis in zip(*cells(area), strict=True))
    style = f"--across:{across};--down:{down}"
    return h.svg[f"piece piece-{kind}"](body, viewBox=view_box(area), style=style, **meaning(label))


def _cardboard(kind: str, area: int, sites: int, label: Text, minis: int = 0) -> Html:
    rim = h.path(d=outline(area, 0, 4), fill="none", stroke=INK, stroke_width=6)
    return _piece(kind, area, (foundations(area & ~sites, sites, minis), rim), label)


@per_language(64)
def tile(sites: int, label: Text = "") -> Html:
    """A foundation, from its sites within `grid.PLOT`."""
    return _cardboard("tile", PLOT, sites, label)


def tile_back(label: Text = "") -> Html:
    """The face-down stack."""
    return _piece("tile", PLOT, place("tile-back", 0, 600, 200), label)


def foundation(squares: int, sites: int) -> Html:
    """A single or a double one, lying as given."""
    return _cardboard("tile", squares, sites, "")


def standing(symbol: str) -> Html:
    """A guest or the like, as large as a square."""
    return _piece("figure", 1, place(symbol, 0, 700, 100), "")


@per_language(64)
def double(sites: int, label: Text = "") -> Html:
    """A double foundation, from its sites within a1 to d2."""
    return _cardboard("double", DOUBLE, sites, label)


def mini(site: bool, label: Text = "") -> Html:
    """One face of a mini foundation."""
    return _cardboard("mini", 1, int(site), label, minis=1)


@per_language(256)
def shape(squares: int, label: Text = "") -> Html:
    """An attraction, lying as given."""
    squares = normalised(squares)
    lines = h.path["squares"](d=stamped(squares, SQUARE))
    return _piece("shape", squares, (attraction(squares), lines), label)


def clown_shape(squares: int, label: Text = "") -> Html:
    squares = normalised(squares)
    clowns = [place("clown", x + 6, y + 6, 88) for x, y in corners(squares)]
    ground = h.path(d=outline(squares, 2), fill="#fbdc86", stroke=INK, stroke_width=4)
    return _piece("clowns", squares, (ground, clowns), label)
