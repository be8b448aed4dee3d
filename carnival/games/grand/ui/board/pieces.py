"""Lone pieces, each an `<svg>` that fills the box which CSS gives it.

Without a label a piece is decoration, for use inside a named button. Each has the custom
properties --across and --down, its extent in squares, so that several can share one scale.
"""

from functools import lru_cache

from carnival.games.grand.model.grid import PLOT, cells, normalised
from carnival.games.grand.model.pack import DOUBLE
from carnival.games.grand.ui.board.ground import foundations
from carnival.games.grand.ui.board.paths import INK, corners, outline, place, view_box
from carnival.games.grand.ui.board.rides import attraction, lot
from carnival.web.html.widgets import escape

DOUBLE_UPRIGHT = 0x03030303


def _piece(kind: str, area: int, body: str, label: str) -> str:
    across, down = (max(axis) + 1 for axis in zip(*cells(area), strict=True))
    meaning = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg class="piece piece-{kind}" viewBox="{view_box(area)}" '
        f'style="--across:{across};--down:{down}" {meaning}>{body}</svg>'
    )


def _cardboard(kind: str, area: int, sites: int, label: str, minis: int = 0) -> str:
    rim = f'<path d="{outline(area, 0, 4)}" fill="none" stroke="{INK}" stroke-width="6"/>'
    return _piece(kind, area, foundations(area & ~sites, sites, minis) + rim, label)


@lru_cache(maxsize=64)
def tile(sites: int, label: str = "") -> str:
    """A foundation, from its sites within `grid.PLOT`."""
    return _cardboard("tile", PLOT, sites, label)


def tile_back(label: str = "") -> str:
    """The face-down stack."""
    body = (
        f'<path d="{outline(PLOT, 0, 4)}" fill="#24345c" stroke="{INK}" stroke-width="6"/>'
        f'<path d="{outline(PLOT, 16)}" fill="none" stroke="#eeb02e" stroke-width="5"/>'
    )
    return _piece("tile", PLOT, body + place("logo", 35, 635, 130), label)


@lru_cache(maxsize=64)
def double(sites: int, upright: bool = False, label: str = "") -> str:
    """A double foundation, from its sites within a1 to d2, or a1 to b4 if `upright`."""
    return _cardboard("double", DOUBLE_UPRIGHT if upright else DOUBLE, sites, label)


def mini(site: bool, label: str = "") -> str:
    """One face of a mini foundation."""
    return _cardboard("mini", 1, int(site), label, minis=1)


@lru_cache(maxsize=256)
def shape(squares: int, label: str = "", plain: bool = False) -> str:
    """An attraction, lying as given. A `plain` one is only its lot: cheap, and clear when tiny."""
    squares = normalised(squares)
    return _piece("shape", squares, lot(squares) if plain else attraction(squares), label)


def clown_shape(squares: int, label: str = "") -> str:
    squares = normalised(squares)
    clowns = "".join(place("clown", x + 6, y + 6, 88) for x, y in corners(squares))
    ground = f'<path d="{outline(squares, 2)}" fill="#fbdc86" stroke="{INK}" stroke-width="4"/>'
    return _piece("clowns", squares, ground + clowns, label)
