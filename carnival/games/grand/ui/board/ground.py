"""Draws walkways, sites and empty plots. Each kind is one path, to keep the page's nodes few."""

from functools import lru_cache

from carnival.games.grand.model.grid import PLOTS
from carnival.games.grand.ui.board.paths import CREAM, INK, corners, place, stamped

WALKWAY = "#f8ebc9"
PAVING = "#dcc594"
SITE = "#a9744a"
GRASS = "#7ba662"
SQUARE = "h100v100h-100z"
STONES = "m16 26h20m10 0h8m14 24h16m-60 0h14m-4 25h10m10 0h20"


@lru_cache(maxsize=128)
def foundations(walkways: int, sites: int, minis: int = 0, built: int = 0) -> str:
    return (
        f'<path d="{stamped(built, SQUARE)}" fill="#5e4632"/>'
        f'<path d="{stamped(walkways, SQUARE)}" fill="{WALKWAY}" stroke="#b99f68" '
        'stroke-width="2"/>'
        f'<path d="{stamped(walkways, STONES)}" stroke="{PAVING}" stroke-width="6" '
        'stroke-linecap="round"/>'
        f'<path d="{stamped(sites, SQUARE)}" fill="{SITE}" stroke="#5e4632" stroke-width="2"/>'
        f'<path d="{stamped(sites, "m12 12h76v76h-76z")}" fill="none" stroke="#e2bd8c" '
        'stroke-width="3" stroke-dasharray="10 9" stroke-dashoffset="5"/>'
        + "".join([place("mallet", x + 25, y + 24, 50) for x, y in corners(sites)])
        + _minis(minis)
    )


def _minis(minis: int) -> str:
    if not minis:
        return ""
    return (
        f'<path d="{stamped(minis, "m7 7h86v86h-86z")}" fill="none" stroke="#1d7a78" '
        'stroke-width="7" stroke-linejoin="round"/>'
        f'<path d="{stamped(minis, "m7 7h.1m86 0h.1m0 86h.1m-86 0h.1")}" stroke="{CREAM}" '
        'stroke-width="5" stroke-linecap="round"/>'
    )


@lru_cache(maxsize=64)
def empty_plots(empty: int) -> str:
    tops = [min(corners(plot)) for plot in PLOTS if plot & empty == plot]
    return "".join([f'<use href="#board-plot" x="{x}" y="{y}"/>' for x, y in tops])


PLOT_LINES = (
    '<path d="M200 0V800M400 0V800M600 0V800M0 200H800M0 400H800M0 600H800" '
    f'stroke="{INK}" stroke-opacity=".5" stroke-width="3"/>'
)
