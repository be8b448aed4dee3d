"""The drawn fairground, with its cards, its movers and the stops that a roll offers."""

from functools import cache

from carnival.core.setup import COLOURS, Seat
from carnival.games.clue.rules.cards import name_of
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.layout import Layout, Point, layout
from carnival.games.clue.ui.pieces import choice, mover, sign
from carnival.games.clue.ui.prompts import board_summary, stop_name
from carnival.web.html.widgets import attributes, classes, escape

ARROW = "m-8-12 18 12-18 12 4-12z"


def _use(symbol: str, at: Point, size: float, more: str = "") -> str:
    x, y = at[0] - size / 2, at[1] - size / 2
    box = f'x="{x:.0f}" y="{y:.0f}" width="{size:.0f}" height="{size:.0f}"'
    return f'<use href="#{symbol}" {box}{more}/>'


def _disc(kind: str, at: Point, radius: float) -> str:
    return f'<circle class="{kind}" cx="{at[0]:.0f}" cy="{at[1]:.0f}" r="{radius:.0f}"/>'


def _space(game: str, space: str, drawn: Layout) -> str:
    board, plan, at = VARIANTS[game].board, drawn.plan, drawn.spots[space]
    if space in board.rides:
        return _use(f"clue-{space}", (at[0], at[1] - plan.ride * 0.06), plan.ride * 0.94)
    if space in board.secret_paths:
        return _use("clue-secret", at, plan.stone * 3.4)
    if space in COLOURS:
        badge = _use(f"seat-{space}", at, plan.stone * 1.5, ' class="clue-badge"')
        return f'<g class="seat-{space}">{_disc("clue-start", at, plan.stone * 1.2)}{badge}</g>'
    return _disc("clue-stone", at, plan.stone)


@cache
def _fairground(game: str) -> str:
    drawn = layout(game)
    plan, rides = drawn.plan, VARIANTS[game].board.rides
    width = plan.stone * 2 + 8
    lawns = "".join(_disc("clue-lawn", drawn.spots[ride], plan.ride / 2) for ride in rides)
    arrows = "".join(
        f'<path transform="translate({x:.0f} {y:.0f})rotate({angle:.0f})" d="{ARROW}"/>'
        for (x, y), angle in drawn.arrows
    )
    x, y, size = plan.envelope
    return (
        '<use href="#clue-ground" width="1000" height="1000"/>'
        f'<path class="clue-verge" stroke-width="{width + 8}" d="{drawn.paths}"/>'
        f'<path class="clue-path" stroke-width="{width}" d="{drawn.paths}"/>'
        f'{lawns}<g class="clue-arrows">{arrows}</g>'
        + _use("clue-rosette", (x, y), size * 1.45)
        + _use("clue-envelope", (x, y), size)
        + "".join(_use(f"clue-{name}", (x, y), size) for name, x, y, size in plan.scenery)
        + "".join(_space(game, space, drawn) for space in drawn.spots)
    )


def _piles(view: View, seen: tuple[str, ...]) -> str:
    """Each ride's face-down cards, ticked where the player to move has been."""
    drawn, parts = layout(view.game), []
    size = drawn.plan.ride * 0.3
    for ride, count in zip(view.variant.board.rides, view.counts, strict=True):
        x, y = (value + drawn.plan.ride * 0.36 for value in drawn.spots[ride])
        for n in range(count):
            at = (x - (count - 1 - n) * size * 0.62, y + 4)
            tilt = f' transform="rotate({16 * n - 6} {at[0]:.0f} {at[1]:.0f})"'
            parts.append(_use("clue-back", at, size, tilt))
        if ride in seen:
            parts.append(_use("clue-yes", (x - (count - 1) * size * 0.3, y + 6), size * 0.8))
    return "".join(parts)


def _feet(view: View, space: str, nudge: float = 0) -> str:
    drawn = layout(view.game)
    x, y = drawn.spots[space]
    if space in view.variant.board.rides:
        x, y = x - drawn.plan.ride * 0.24, y + drawn.plan.ride * 0.4
    return f"{min(max(x + nudge, 30), 970) / 10:.1f}cqw {y / 10:.1f}cqw"


def _mover(view: View, seat: int, who: Seat, walking: bool) -> str:
    space = view.spaces[seat]
    crowd = [n for n, other in enumerate(view.spaces) if other == space]
    style = f"--end:{_feet(view, space, (crowd.index(seat) - (len(crowd) - 1) / 2) * 30)}"
    route = view.walk.route if walking and view.walk and view.walk.seat == seat else ()
    if route:
        style += "".join(f";--p{n}:{_feet(view, step)}" for n, step in enumerate(route[:-1]))
        style += f";--steps:{len(route) - 1}"
    kind = classes("clue-walker", route and "walking", seat == view.seat and "due")
    return f'<div id="clue-walker-{seat}" class="{kind}" style="{style}">{mover(who)}</div>'


def _ring(view: View, stop: str) -> int:
    return layout(view.game).plan.ride + 8 if stop in view.variant.board.rides else 84


def _dusk(view: View, stops: tuple[str, ...]) -> str:
    """Shade over everything but the rides that this roll can reach."""
    holes = ""
    for stop in stops:
        if stop in view.variant.board.rides:
            (x, y), r = layout(view.game).spots[stop], _ring(view, stop) // 2
            holes += f"M{x - r} {y}a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0 {-2 * r} 0"
    return f'<path class="clue-dusk" d="M14 14H986V986H14Z{holes}"/>'


def _stops(view: View, stops: tuple[str, ...]) -> str:
    drawn, rides = layout(view.game), view.variant.board.rides
    seen = view.visited[view.seat]
    new = {ride: n for ride, n in zip(rides, view.counts, strict=True) if ride not in seen}
    first = max(stops, key=lambda stop: new.get(stop, -(stop in rides)))
    buttons = []
    for stop in stops:
        x, y = drawn.spots[stop]
        buttons.append(
            choice(
                sign("steps"),
                f"go {stop}",
                classes("clue-stop", stop in rides and "at-ride", stop in seen and "seen"),
                first=stop == first,
                aria_label=stop_name(view, stop),
                style=f"left:{x / 10:.1f}%;top:{y / 10:.1f}%;--ring:{_ring(view, stop) / 10}cqw",
            )
        )
    return f'<div role="group" aria-label="Where to stop" data-grid>{"".join(buttons)}</div>'


def board(
    view: View, seats: tuple[Seat, ...], *, stops: tuple[str, ...] = (), walking: bool = False
) -> str:
    """Only what the whole table can see. The `stops` light up."""
    shown = view.walk.seat if walking and view.walk else view.seat
    rides = ", ".join(str(name_of(ride)) for ride in view.variant.board.rides)
    label = escape(f"The fairground: {rides}. {board_summary(view, seats)}")
    astray = attributes(data_act="astray" if stops else None)
    movers = "".join(_mover(view, n, seat, walking) for n, seat in enumerate(seats))
    return (
        f'<div class="clue-field"><div class="clue-board"{astray}>'
        f'<svg viewBox="0 0 1000 1000" role="img" aria-label="{label}">{_fairground(view.game)}'
        f"{_dusk(view, stops) if stops else ''}</svg>"
        '<svg class="clue-piles" viewBox="0 0 1000 1000" aria-hidden="true">'
        f"{_piles(view, view.visited[shown])}</svg>{movers}"
        f"{_stops(view, stops) if stops else ''}</div></div>"
    )
