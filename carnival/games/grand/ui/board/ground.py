"""Draws walkways, sites and empty plots. Each kind is one path, to keep the page's nodes few."""

from functools import lru_cache

from carnival.games.grand.model.grid import PLOTS
from carnival.games.grand.ui.board.paths import CREAM, INK, corners, place, stamped
from carnival.web.html import NOTHING, Html, fragment, h

WALKWAY = "#f8ebc9"
PAVING = "#dcc594"
SITE = "#a9744a"
SQUARE = "h100v100h-100z"
STONES = "m16 26h20m10 0h8m14 24h16m-60 0h14m-4 25h10m10 0h20"


@lru_cache(maxsize=128)
def foundations(walkways: int, sites: int, minis: int = 0, built: int = 0) -> Html:
    return fragment(
        h.path(d=stamped(built, SQUARE), fill="#5e4632"),
        h.path(d=stamped(walkways, SQUARE), fill=WALKWAY, stroke="#b99f68", stroke_width=2),
        h.path(d=stamped(walkways, STONES), stroke=PAVING, stroke_width=6, stroke_linecap="round"),
        h.path(d=stamped(sites, SQUARE), fill=SITE, stroke="#5e4632", stroke_width=2),
        [place("site-mallet", x + 22, y + 21, 56) for x, y in corners(sites)],
        _minis(minis),
    )


def _minis(minis: int) -> Html:
    if not minis:
        return NOTHING
    rims = stamped(minis, "m7 7h86v86h-86z")
    studs = stamped(minis, "m7 7h.1m86 0h.1m0 86h.1m-86 0h.1")
    return fragment(
        h.path(d=rims, fill="none", stroke="#1d7a78", stroke_width=7, stroke_linejoin="round"),
        h.path(d=studs, stroke=CREAM, stroke_width=5, stroke_linecap="round"),
    )


@lru_cache(maxsize=64)
def empty_plots(empty: int) -> Html:
    tops = [min(corners(plot)) for plot in PLOTS if plot & empty == plot]
    return fragment([h.use(href="#board-plot", x=x, y=y) for x, y in tops])


PLOT_LINES = h.path(
    d="M200 0V800M400 0V800M600 0V800M0 200H800M0 400H800M0 600H800",
    stroke=INK,
    stroke_opacity=".5",
    stroke_width=3,
)
