"""The big board, in layers that are patched and painted apart.

Every seat's Fairground stays in the page, so passing the turn draws nothing anew.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from carnival.core.setup import Seat
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.board.fairground import SPOTS, VIEW_BOX, scene
from carnival.games.grand.ui.board.overlay import Overlay, above_ghost, below_ghost
from carnival.games.grand.ui.board.spoken import spot_names, summary
from carnival.web.html.widgets import emblem, escape
from carnival.web.parts import part


def _layer(body: str) -> str:
    return f'<svg class="board" viewBox="{VIEW_BOX}" aria-hidden="true">{body}</svg>'


@lru_cache(maxsize=16)
def _ground(seat: int, ground: Fairground, walk: tuple[str, ...] = (), landing: int = 0) -> str:
    name = f"ground-{seat}"
    return part(name, _layer(scene(ground, Overlay(walk=walk, landing=landing), name)), "gc-ground")


@lru_cache(maxsize=1024)
def _spot(spot: str, name: str, note: str, stop: bool, forward: bool) -> str:
    label = escape(f"{name}, {note}" if note else name)
    return (
        f'<button type="button" data-spot="{spot}" data-act="square {spot}" aria-label="{label}" '
        f'tabindex="{0 if stop else -1}"{" data-forward" * forward}></button>'
    )


def spots(
    ground: Fairground, owner: str, pack: Pack, notes: Mapping[str, str], forward: Collection[str]
) -> str:
    """A named button over each spot. Tab stops at the first one that has something to offer."""
    names = spot_names(ground, pack)
    stop = next((spot for spot in SPOTS if spot in (forward or notes)), "a1")
    buttons = "".join(
        [_spot(s, names[s], notes.get(s, ""), s == stop, s in forward) for s in SPOTS]
    )
    label = escape(f"{owner}'s Fairground: {summary(ground)}")
    return (
        f'<div class="gc-spots" role="group" aria-label="{label}" data-grid data-drag>'
        f"{buttons}</div>"
    )


def stage(
    grounds: Sequence[Fairground], seats: Sequence[Seat], shown: int, overlay: Overlay, buttons: str
) -> str:
    layers = [
        _ground(seat, ground, overlay.walk, overlay.landing)
        if seat == shown
        else _ground(seat, ground)
        for seat, ground in enumerate(grounds)
    ]
    owner = seats[shown]
    plate = (
        f'<p class="gc-plate seat-{owner.colour} showing-{shown}">'
        f"{emblem(owner.colour)}<bdi>{escape(owner.name)}</bdi></p>"
    )
    return (
        f'<div class="gc-board"><div class="gc-frame">{"".join(layers)}'
        f"{part('marks', _layer(below_ghost(overlay) + above_ghost(overlay)))}"
        f"{part('plate', plate)}{part('spots', buttons)}</div></div>"
    )
