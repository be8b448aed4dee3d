"""A Fairground in flat colours and a fixed few paths, to be read at 150 px across."""

from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import PLOTS
from carnival.games.grand.ui.board import ground as soil
from carnival.games.grand.ui.board.overlay import ENTRIES, Overlay, drawn, route
from carnival.games.grand.ui.board.paths import CREAM, INK, outline, place, stamped
from carnival.games.grand.ui.board.rides import LOT_INKS
from carnival.games.grand.ui.board.spoken import meaning, summary
from carnival.text import Text, per_language
from carnival.web.html import Html, h

VIEW_BOX = "-8 -68 816 936"
CROWD = 8
_GRASS = "#a9c48f"  # paler than on the large board, to stand apart from a green attraction
# From a square's corner: a head, then a body with arms and legs.
_PERSON = "m34 22a16 16 0 1 0 32 0a16 16 0 1 0-32 0m0 19h32l18 26-12 6-6-8v31h-32v-31l-6 8-12-6z"
_BARKER = "m36 4h28v20h12v10h-12v10l14 52h-56l14-52v-10h-12v-10h12z"
_SMALL_PERSON = "m0 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0m-2 14h28l6 32h-40z"


def _outside(ground: Fairground) -> str:
    crowd = min(ground.bigtop, CROWD)
    places = [(x, 818) for x in (188, 588)[: ground.entry]]
    places += [(415 - 27 * crowd + 54 * n, -52) for n in range(crowd)]
    return "".join(f"M{x} {y}{_SMALL_PERSON}" for x, y in places)


def _holdings(ground: Fairground) -> list[Html]:
    """The peanuts and minis in hand, between the Entries."""
    held = (("peanut", 270, ground.peanuts), ("mini", 410, ground.spare_minis))
    return [
        drawn
        for symbol, x, count in held
        if count
        for drawn in (place(symbol, x, 805, 60), h.text(count, x=x + 92, y=859, fill=CREAM))
    ]


@per_language(64)
def thumbnail(
    ground: Fairground,
    label: Text = "",
    last: int = 0,
    *,
    seat: int | None = None,
    walk: tuple[str, ...] = (),
) -> Html:
    """`last` and `walk` mark the squares and the way of the last move."""
    lots = [""] * len(LOT_INKS)
    for mask in ground.attractions:
        lots[min(mask.bit_count(), len(lots)) - 1] += outline(mask, 7, 14)
    floor = (
        ("#b8302c", "M60-6V-40L240-66H560L740-40V-6z"),
        (soil.WALKWAY, "M150 800h100v68h-100zM550 800h100v68h-100z"),
        (_GRASS, "".join(outline(plot, 0, 0) for plot in PLOTS if plot & ground.empty)),
        (soil.WALKWAY, stamped(ground.walkways, soil.SQUARE)),
        (soil.SITE, stamped(ground.sites | ground.built, soil.SQUARE)),
        ("#4a3524", stamped(ground.sites, "m28 28h44v18h-16v30h-12v-30h-16z")),
    )
    standing = (
        *((inks[1], figure) for inks, figure in zip(LOT_INKS, lots, strict=True)),
        (CREAM, stamped(ground.tickets, "m18 52h48v30h-48z")),
        ("#ffe14d", stamped(ground.golden, "m44 40l30 24-30 24-30-24z")),
        ("#ff8a3d", stamped(ground.clowns, "m52 32a16 16 0 1 0 32 0a16 16 0 1 0-32 0")),
        ("#c8372d", stamped(ground.barkers, _BARKER)),
        ("#3d8bf2", stamped(ground.guests, _PERSON) + _outside(ground)),
    )
    # The way along the fence is left out: it would cross the peanuts and minis.
    way = route(walk)[walk[0] in ENTRIES :] if len(walk) > 1 else []
    trail = way and "M" + "L".join(f"{x} {y}" for x, y in way)
    return h.svg["board thumbnail"](
        h.rect(x=-8, y=-68, width=816, height=936, rx=24, fill="#24345c"),
        h.g(_paths(floor), stroke="#2a223355", stroke_width=4),
        trail and h.path["trail"](d=trail),
        h.g(_paths(standing), stroke=INK, stroke_width=6),
        _holdings(ground),
        drawn(Overlay(last=last)),
        viewBox=VIEW_BOX,
        data_board=seat,
        **meaning(label and summary(ground, label)),
    )


def _paths(layers: tuple[tuple[str, str], ...]) -> list[Html]:
    return [h.path(d=figure, fill=fill) for fill, figure in layers if figure]
