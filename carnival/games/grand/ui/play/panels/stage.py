"""The big board, in layers that are patched and painted apart.

Every seat's Fairground stays in the page, so passing the turn draws nothing anew.
"""

from collections.abc import Collection, Mapping, Sequence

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
from carnival.web.html.widgets import emblem


def _layer(*body: Html) -> Html:
    return h.svg["board"](body, viewBox=VIEW_BOX, aria_hidden=True)


@per_language(16)
def _ground(seat: int, ground: Fairground, walk: tuple[str, ...] = (), landing: int = 0) -> Html:
    name = f"ground-{seat}"
    return part(name, _layer(scene(ground, Overlay(walk=walk, landing=landing), name)), "gc-ground")


def spots(
    ground: Fairground, owner: str, pack: Pack, notes: Mapping[str, Text], forward: Collection[str]
) -> Html:
    """A named button over each spot. Tab stops at the first one that has something to offer."""
    names = spot_names(ground, pack)
    stop = next((spot for spot in SPOTS if spot in (forward or notes)), "a1")
    buttons = [
        spot_button(s, do.Square, names[s], notes.get(s, ""), s == stop, s in forward)
        for s in SPOTS
    ]
    label = summary(ground, msg("{name}'s Fairground", name=owner))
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
        _ground(seat, ground, overlay.walk, overlay.landing)
        if seat == shown
        else _ground(seat, ground)
        for seat, ground in enumerate(grounds)
    ]
    owner = seats[shown]
    plate = h.p["gc-plate", f"seat-{owner.colour}", f"showing-{shown}"](
        emblem(owner.colour), h.bdi(owner.name)
    )
    marks = part("marks", _layer(below_ghost(overlay), above_ghost(overlay)))
    return h.div["gc-board"](
        h.div["gc-frame"](layers, marks, part("plate", plate), part("spots", buttons))
    )
