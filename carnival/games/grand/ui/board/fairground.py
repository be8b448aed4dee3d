"""A Fairground with its Bigtop and Entries. It knows no rules: the caller says what to mark.

Both drawings are an `<svg>` of 840 by 1024 that fits itself into whatever box CSS gives it.
A spot is a square's name, "bigtop", "entry-1" (left) or "entry-2".
"""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import NAMES, SQUARES, first_index, singles
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.board import ground as soil
from carnival.games.grand.ui.board import overlay as marks
from carnival.games.grand.ui.board.overlay import ENTRIES, MIDDLES, Group, Overlay, waiting_at
from carnival.games.grand.ui.board.paths import CREAM, INK, corners, place
from carnival.games.grand.ui.board.rides import attraction
from carnival.games.grand.ui.board.spoken import spot_names, summary
from carnival.text import Text, joined, msg, per_language
from carnival.web.html import Html, fragment, h
from carnival.web.values import Action

__all__ = ["Group", "Overlay", "Touch", "board", "standing"]

VIEW_BOX = "-20 -122 840 1024"
SPOTS = ("bigtop", *(name for row in range(56, -1, -8) for name in NAMES[row : row + 8]), *ENTRIES)
STEP_SECONDS = 0.13
CROWD = 6  # the guests drawn in the Bigtop; its count tells the rest
PLAIN = Overlay()
FRAME = fragment(
    h.use(href="#board-frame"), [h.use(href="#board-gate", x=x, y=850) for x in (200, 600)]
)
# Where each piece stands in its square: (field, symbol, x, y, size).
PIECES = (
    ("tickets", "ticket", 10, 36, 64),
    ("golden", "golden-ticket", 10, 36, 64),
    ("clowns", "clown-token", 48, 0, 52),
    ("barkers", "barker-token", 4, 4, 92),
    ("guests", "guest-token", 4, 4, 92),
)


class Touch(NamedTuple):
    """Makes every spot a named button, with a `data-spot` and the id "KEY-SPOT"."""

    act: Callable[[str], Action]  # what a tap on a spot sends
    forward: Collection[str] = ()  # the spots that take the game onward
    notes: Mapping[str, Text] = {}  # said after a spot's name, such as "earns 2 tickets"
    drag: bool = False
    focus: str = ""  # the spot that Tab stops at; else the first forward one


def board(
    ground: Fairground,
    overlay: Overlay = PLAIN,
    touch: Touch | None = None,
    *,
    key: str = "board",
    label: Text = "",
    pack: Pack = BUILT_IN,
    seat: int | None = None,
) -> Html:
    """`key` begins every id, so two boards on one screen need different keys."""
    return h.svg["board"](
        h.g(standing(ground, overlay.walk, overlay.landing, key), aria_hidden=True),
        h.g(marks.drawn(overlay), aria_hidden=True),
        touch and _buttons(ground, touch, key, pack),
        id=key,
        viewBox=VIEW_BOX,
        data_board=seat,
        role="group" if touch else "img",
        aria_label=summary(ground, label or msg("Fairground")),
    )


@per_language(32)
def standing(
    ground: Fairground, walk: tuple[str, ...], landing: int, key: str, vacant: str = ENTRIES[1]
) -> Html:
    """The drawing alone. Each layer is always there, so that a patch changes only what moved."""
    tickets = ground.all_tickets
    rides = [
        _ride(mask, key, mask & tickets, mask & landing == mask and not walk)
        for mask in ground.attractions
    ]
    walker = walk[-1] if len(walk) > 1 else ""
    still = ground._replace(guests=ground.guests & ~SQUARES.get(walker, 0))
    wait = max(len(walk) - 1, 0) * STEP_SECONDS
    return fragment(
        FRAME,
        h.g(soil.empty_plots(ground.empty)),
        h.g(soil.foundations(ground.walkways, ground.sites, ground.minis, ground.built)),
        soil.PLOT_LINES,
        h.g(rides),
        h.g(_pieces(still, landing, key, walker), style=f"--wait:{wait:.2f}s"),
        h.g(_outside(waiting_at(ground.entry, vacant), ground.bigtop)),
        h.g(walker and _walker(walk, key)),
    )


@lru_cache(maxsize=256)
def _ride(mask: int, key: str, tickets: int, landing: bool) -> Html:
    """Each ticket gives it a new id, and so sets it running again."""
    name = f"{key}-ride-{mask:x}-{tickets.bit_count()}"
    return h.g[landing and "landing"](attraction(mask, tickets), id=name)


def _pieces(ground: Fairground, landing: int, key: str, walker: str) -> list[Html]:
    parts = []
    for field, symbol, dx, dy, size in PIECES:
        mask = getattr(ground, field)
        for square, (x, y) in zip(singles(mask), corners(mask), strict=True):
            name = f"{key}-{symbol}-{NAMES[first_index(square)]}"
            lands = bool(square & landing)
            if lands and walker and "ticket" in symbol:
                start = MIDDLES[walker]
                flight = f"--from:{start[0] - x - 50}px,{start[1] - y - 68}px"
                parts.append(
                    h.g["flying"](place(symbol, x + dx, y + dy, size), id=name, style=flight)
                )
            else:
                parts.append(place(symbol, x + dx, y + dy, size, name, "landing" * lands))
    return parts


@per_language(64)
def _outside(entries: tuple[str, ...], bigtop: int) -> Html:
    """The guests on the Entries and in the Bigtop."""
    waiting = [place("guest-token", MIDDLES[spot][0] - 46, 804, 92) for spot in entries]
    if not bigtop:
        sign = h.text["sign"](msg("BIGTOP"), x=400, y=-16, fill=CREAM)
        return fragment(waiting, sign, place("bigtop", 362, -78, 76, kind="small-sign"))
    shown = min(bigtop, CROWD)
    x = 400 + 21 * shown + 6
    return fragment(
        waiting,
        h.rect(x=344 - 21 * shown, y=-84, width=42 * shown + 96, height=82, rx=30, fill=CREAM),
        [place("guest", 390 - 21 * shown + 42 * n - 36, -80, 76) for n in range(shown)],
        h.circle(cx=x, cy=-34, r=27, fill=CREAM, stroke=INK, stroke_width=3),
        h.text["count"](bigtop, x=x, y=-19, fill=INK),
    )


def _walker(walk: tuple[str, ...], key: str) -> Html:
    """Drawn where it ends, so a browser that cannot follow the path still shows it rightly."""
    points = marks.route(walk)
    x, y = points[-1]
    path = "M" + "L".join(f"{px - x} {py - y}" for px, py in points)
    return h.g["walking", walk[-1] == "bigtop" and "inside"](
        place("guest-token", x - 46, y - 46, 92),
        id=f"{key}-walk-{'-'.join(walk)}",
        style=f"offset-path:path('{path}');--walk:{(len(walk) - 1) * STEP_SECONDS:.2f}s",
    )


def _buttons(ground: Fairground, touch: Touch, key: str, pack: Pack) -> Html:
    """Real buttons in a grid over the drawing, which every input and screen reader knows."""
    said, forward = spot_names(ground, pack), touch.forward
    focus = touch.focus or next((spot for spot in SPOTS if spot in forward), "a1")
    buttons = [
        spot_button(
            spot,
            touch.act,
            said[spot],
            touch.notes.get(spot, ""),
            spot == focus,
            spot in forward,
            key,
        )
        for spot in SPOTS
    ]
    grid = h.div["spots"](buttons, data_grid=True, data_drag=touch.drag)
    return h.foreignObject(grid, x=0, y=-120, width=800, height=1020)


@per_language(2048)
def spot_button(
    spot: str,
    act: Callable[[str], Action],
    name: str,
    note: Text,
    stop: bool,
    forward: bool,
    key: str = "",
) -> Html:
    return h.button(
        type="button",
        id=f"{key}-{spot}" if key else None,
        data_spot=spot,
        data_act=act(spot),
        tabindex=0 if stop else -1,
        aria_label=joined((name, note), ", ") if note else name,
        data_forward=forward,
    )
