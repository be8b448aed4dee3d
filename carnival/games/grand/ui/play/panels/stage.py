"""The big board, in layers that are patched and painted apart.

Every seat's Fairground stays in the page, so passing the turn draws nothing anew. The one on
show is the one that follows a name plate.
"""

from collections.abc import Collection, Mapping, Sequence

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.board.fairground import SPOTS, VIEW_BOX, scene, spot_button
from carnival.games.grand.ui.board.overlay import Overlay, above_ghost, below_ghost
from carnival.games.grand.ui.board.spoken import spot_names, summary
from carnival.games.grand.ui.play import actions as do
from carnival.text import Text, msg, per_language
from carnival.web.html import Html, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import player


def _layer(*body: Html, seat: int | None = None) -> Html:
    return h.svg["board"](body, viewBox=VIEW_BOX, aria_hidden=True, data_board=seat)


@per_language(16)
def _ground(seat: int, ground: Fairground, walk: tuple[str, ...] = (), landing: int = 0) -> Html:
    name = f"ground-{seat}"
    return part(
        name,
        _layer(scene(ground, Overlay(walk=walk, landing=landing), name), seat=seat),
        "gc-ground",
    )


def spots(
    ground: Fairground, owner: Seat, pack: Pack, notes: Mapping[str, Text], forward: Collection[str]
) -> Html:
    """A named button over each spot. Tab stops at the first one that has something to offer."""
    names = spot_names(ground, pack)
    stop = next((spot for spot in SPOTS if spot in (forward or notes)), "a1")
    buttons = [
        spot_button(s, do.Square, names[s], notes.get(s, ""), s == stop, s in forward)
        for s in SPOTS
    ]
    label = summary(ground, msg("{name}'s Fairground", name=shown_name(owner.name)))
    return h.div["gc-spots"](
        buttons, role="group", aria_label=label, data_grid=True, data_drag=True
    )


def stage(
    grounds: Sequence[Fairground],
    seats: Sequence[Seat],
    shown: int,
    overlay: Overlay,
    buttons: Html,
) -> Html:
    layers = [
        (
            part(f"plate-{n}", n == shown and player(seat), f"gc-plate seat-{seat.colour}"),
            _ground(n, ground, overlay.walk, overlay.landing) if n == shown else _ground(n, ground),
        )
        for n, (seat, ground) in enumerate(zip(seats, grounds, strict=True))
    ]
    marks = part("marks", _layer(below_ghost(overlay), above_ghost(overlay)))
    return h.div["gc-board"](h.div["gc-frame"](layers, marks, part("spots", buttons, aside=True)))
