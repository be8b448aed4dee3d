"""A Fairground with its Bigtop and Entries. It knows no rules: the caller says what to mark.

Both drawings are an `<svg>` of 840 by 1024 that fits itself into whatever box CSS gives it.
A spot is a square's name, "bigtop", "entry-1" (left, filled first) or "entry-2".
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import NAMES, SQUARES, first_index, singles
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.board import ground as soil
from carnival.games.grand.ui.board import overlay as marks
from carnival.games.grand.ui.board.overlay import ENTRIES, MIDDLES, Group, Overlay
from carnival.games.grand.ui.board.paths import CREAM, INK, corners, outline, place, stamped
from carnival.games.grand.ui.board.rides import LOT_INKS, attraction
from carnival.games.grand.ui.board.spoken import spot_names, summary
from carnival.web.html.widgets import escape

__all__ = ["Group", "Overlay", "Touch", "board", "scene", "thumbnail"]

VIEW_BOX = "-20 -122 840 1024"
SPOTS = ("bigtop", *(name for row in range(56, -1, -8) for name in NAMES[row : row + 8]), *ENTRIES)
STEP_SECONDS = 0.13
CROWD = 6  # the guests drawn in the Bigtop; its count tells the rest
PLAIN = Overlay()
FRAME = (
    '<use href="#board-frame"/>'
    '<use href="#board-gate" x="200" y="850"/><use href="#board-gate" x="600" y="850"/>'
)
# Where each piece stands in its square: (field, symbol, x, y, size).
PIECES = (
    ("tickets", "ticket", 4, 44, 60),
    ("golden", "golden-ticket", 4, 44, 60),
    ("clowns", "clown-token", 43, 2, 55),
    ("barkers", "barker", 4, 2, 94),
    ("guests", "guest", 4, 2, 92),
)


class Touch(NamedTuple):
    """Makes every spot a named button, with a `data-spot` and the id "KEY-SPOT"."""

    verb: str = "square"  # a tap sends "verb spot"
    acts: Mapping[str, str] = {}  # other acts, for some spots
    forward: Collection[str] = ()  # the spots that take the game onward
    notes: Mapping[str, str] = {}  # said after a spot's name, such as "earns 2 tickets"
    drag: bool = False
    focus: str = ""  # the spot that Tab stops at; else the first forward one


def board(
    ground: Fairground,
    overlay: Overlay = PLAIN,
    touch: Touch | None = None,
    *,
    key: str = "board",
    label: str = "Fairground",
    pack: Pack = BUILT_IN,
) -> str:
    """`key` begins every id, so two boards on one screen need different keys."""
    name = escape(f"{label}: {summary(ground)}")
    buttons = _buttons(ground, touch, key, pack) if touch else ""
    return (
        f'<svg class="board" id="{key}" viewBox="{VIEW_BOX}" role="{"group" if touch else "img"}" '
        f'aria-label="{name}"><g aria-hidden="true">{scene(ground, overlay, key)}</g>'
        f"{buttons}</svg>"
    )


def scene(ground: Fairground, overlay: Overlay = PLAIN, key: str = "board") -> str:
    """The drawing alone. Each layer is always there, so that a patch changes only what moved."""
    ghost = _ghost(overlay.ghost, overlay.legal) if overlay.ghost else ""
    return (
        f"{_standing(ground, overlay.walk, overlay.landing, key)}"
        f"<g>{marks.below_ghost(overlay)}</g><g>{ghost}</g><g>{marks.above_ghost(overlay)}</g>"
    )


@lru_cache(maxsize=32)
def _standing(ground: Fairground, walk: tuple[str, ...], landing: int, key: str) -> str:
    floor = soil.foundations(ground.walkways, ground.sites, ground.minis, ground.built)
    rides = "".join(
        f'<g id="{key}-ride-{mask:x}"{_lands(mask & landing == mask and not walk)}>'
        f"{attraction(mask)}</g>"
        for mask in ground.attractions
    )
    walker = walk[-1] if len(walk) > 1 else ""
    still = ground._replace(guests=ground.guests & ~SQUARES.get(walker, 0))
    wait = max(len(walk) - 1, 0) * STEP_SECONDS
    return (
        f"{FRAME}<g>{soil.empty_plots(ground.empty)}</g><g>{floor}</g>{soil.PLOT_LINES}"
        f'<g>{rides}</g><g style="--wait:{wait:.2f}s">{_pieces(still, landing, key)}</g>'
        f"<g>{_outside(ground)}</g><g>{_walker(walk, key) if walker else ''}</g>"
    )


def _lands(landing: object) -> str:
    return ' class="landing"' if landing else ""


def _pieces(ground: Fairground, landing: int = 0, key: str = "") -> str:
    parts = []
    for field, symbol, dx, dy, size in PIECES:
        mask = getattr(ground, field)
        for square, (x, y) in zip(singles(mask), corners(mask), strict=True):
            own = f' id="{key}-{symbol}-{NAMES[first_index(square)]}"' if key else ""
            parts.append(place(symbol, x + dx, y + dy, size, own + _lands(square & landing)))
    return "".join(parts)


def _outside(ground: Fairground) -> str:
    """The guests on the Entries and in the Bigtop."""
    parts = [place("guest", MIDDLES[spot][0] - 46, 804, 92) for spot in ENTRIES[: ground.entry]]
    if not ground.bigtop:
        return "".join(parts) + f'<text class="sign" x="400" y="-19" fill="{CREAM}">BIGTOP</text>'
    shown = min(ground.bigtop, CROWD)
    parts += [place("guest", 390 - 21 * shown + 42 * n - 36, -80, 76) for n in range(shown)]
    x = 400 + 21 * shown + 6
    parts.append(
        f'<circle cx="{x}" cy="-34" r="23" fill="{CREAM}" stroke="{INK}" stroke-width="3"/>'
        f'<text class="count" x="{x}" y="-23" fill="{INK}">{ground.bigtop}</text>'
    )
    return "".join(parts)


def _walker(walk: tuple[str, ...], key: str) -> str:
    """Drawn where it ends, so a browser that cannot follow the path still shows it rightly."""
    points = marks.route(walk)
    x, y = points[-1]
    path = "M" + "L".join(f"{px - x} {py - y}" for px, py in points)
    kind = "walking inside" if walk[-1] == "bigtop" else "walking"
    return (
        f'<g id="{key}-walk-{"-".join(walk)}" class="{kind}" style="offset-path:path(\'{path}\');'
        f'--walk:{(len(walk) - 1) * STEP_SECONDS:.2f}s">{place("guest", x - 46, y - 48, 92)}</g>'
    )


def _ghost(ghost: Fairground, legal: bool) -> str:
    tiles = ghost.walkways | ghost.sites
    floor = soil.foundations(ghost.walkways, ghost.sites, ghost.minis) if tiles else ""
    rides = "".join(map(attraction, ghost.attractions))
    rim = marks.ghost_rim(tiles | ghost.built | ghost.guests | ghost.barkers, legal)
    return (
        f'<g class="ghost{"" if legal else " illegal"}">{floor}{rides}</g>{rim}'
        f'<g class="ghost-pieces">{_pieces(ghost)}</g>'
    )


def _buttons(ground: Fairground, touch: Touch, key: str, pack: Pack) -> str:
    """Real buttons in a grid over the drawing, which every input and screen reader knows."""
    said, forward = spot_names(ground, pack), touch.forward
    focus = touch.focus or next((spot for spot in SPOTS if spot in forward), "a1")
    parts = []
    for spot in SPOTS:
        name = f"{said[spot]}, {touch.notes[spot]}" if spot in touch.notes else said[spot]
        act = escape(touch.acts[spot]) if spot in touch.acts else f"{touch.verb} {spot}"
        parts.append(
            f'<button type="button" id="{key}-{spot}" data-spot="{spot}" data-act="{act}" '
            f'tabindex="{0 if spot == focus else -1}" aria-label="{_quoted(name)}"'
            f"{' data-forward' if spot in forward else ''}></button>"
        )
    return (
        '<foreignObject x="0" y="-120" width="800" height="1020">'
        f'<div class="spots" data-grid{" data-drag" if touch.drag else ""}>{"".join(parts)}</div>'
        "</foreignObject>"
    )


_quoted = lru_cache(maxsize=1024)(escape)


@lru_cache(maxsize=64)
def thumbnail(ground: Fairground, label: str = "", last: int = 0) -> str:
    """Flat colours in a fixed few paths, for a board too small to show its rides."""
    lots = [""] * len(LOT_INKS)
    for mask in ground.attractions:
        lots[min(mask.bit_count(), len(lots)) - 1] += outline(mask, 6, 14)
    disc = "m18 50a32 32 0 1 0 64 0a32 32 0 1 0-64 0"
    outside = [(x, 800) for x in (150, 550)[: ground.entry]]
    crowd = min(ground.bigtop, 8)
    outside += [(385 - 35 * crowd + 70 * n, -104) for n in range(crowd)]
    layers = (
        ("#b8302c", "M0-8V-50L400-112 800-50V-8z"),
        (soil.WALKWAY, "M150 810h100v80h-100zM550 810h100v80h-100z"),
        (soil.GRASS, "M0 0h800v800H0z"),
        (soil.WALKWAY, outline(ground.walkways, 0, 0)),
        (soil.SITE, outline(ground.sites | ground.built, 0, 0)),
        *((inks[0], figure) for inks, figure in zip(LOT_INKS, lots, strict=True)),
        ("#c8372d", stamped(ground.tickets, "m16 48h54v36h-54z")),
        ("#ffc928", stamped(ground.golden, "m43 40l30 24-30 24-30-24z")),
        ("#e87a30", stamped(ground.clowns, "m50 30a19 19 0 1 0 38 0a19 19 0 1 0-38 0")),
        ("#c8372d", stamped(ground.barkers, "m50 12l38 72h-76z")),
        ("#3569b0", stamped(ground.guests, disc) + "".join(f"M{x} {y}{disc}" for x, y in outside)),
    )
    paths = "".join(f'<path d="{figure}" fill="{fill}"/>' for fill, figure in layers if figure)
    name = escape(f"{label}: {summary(ground)}")
    meaning = f'role="img" aria-label="{name}"' if label else 'aria-hidden="true"'
    return (
        f'<svg class="board thumbnail" viewBox="{VIEW_BOX}" {meaning}>'
        '<rect x="-20" y="-122" width="840" height="1024" rx="40" fill="#24345c"/>'
        f'<g stroke="{INK}" stroke-width="7">{paths}</g>'
        f"{marks.below_ghost(Overlay(last=last))}</svg>"
    )
