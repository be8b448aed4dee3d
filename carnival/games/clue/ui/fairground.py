"""The drawn fairground, with its cards, its movers and the stops that a roll offers."""

from collections.abc import Iterator
from functools import cache

from carnival.core.setup import COLOURS, Seat
from carnival.games.clue.rules.state import Thief, Walk
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.actions import Arrive, Astray, Go
from carnival.games.clue.ui.layout import Layout, Point, layout
from carnival.games.clue.ui.nudges import best_stop
from carnival.games.clue.ui.pieces import choice, mover, sign
from carnival.games.clue.ui.prompts import CLOSE, board_summary, stop_name, thief_told, treat
from carnival.text import msg
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.widgets import classes

ARROW = "m-8-12 18 12-18 12 4-12z"
SPARKLES = 8
SQUARE = "0 0 1000 1000"


def _use(symbol: str, at: Point, size: float, kind: str = "", turn: str | None = None) -> Html:
    x, y, side = f"{at[0] - size / 2:.0f}", f"{at[1] - size / 2:.0f}", f"{size:.0f}"
    return h.use[kind](href=f"#{symbol}", x=x, y=y, width=side, height=side, transform=turn)


def _disc(kind: str, at: Point, radius: float) -> Html:
    return h.circle[kind](cx=f"{at[0]:.0f}", cy=f"{at[1]:.0f}", r=f"{radius:.0f}")


def _space(game: str, space: str, drawn: Layout) -> Html:
    board, plan, at = VARIANTS[game].board, drawn.plan, drawn.spots[space]
    if space in board.rides:
        return _use(f"clue-{space}", (at[0], at[1] - plan.ride * 0.06), plan.ride * 0.94)
    if space in board.secret_paths:
        return _use("clue-secret", at, plan.stone * 3.4)
    if space in COLOURS:
        badge = _use(f"seat-{space}", at, plan.stone * 1.5, "clue-badge")
        return h.g[f"seat-{space}"](_disc("clue-start", at, plan.stone * 1.2), badge)
    return _disc("clue-stone", at, plan.stone)


@cache
def _ground(game: str) -> Html:
    drawn = layout(game)
    plan, rides = drawn.plan, VARIANTS[game].board.rides
    width = plan.stone * 2 + 8
    x, y, size = plan.envelope
    return fragment(
        h.use(href="#clue-ground", width=1000, height=1000),
        h.path["clue-verge"](stroke_width=width + 8, d=drawn.paths),
        h.path["clue-path"](stroke_width=width, d=drawn.paths),
        (_disc("clue-lawn", drawn.spots[ride], plan.ride / 2) for ride in rides),
        h.g["clue-arrows"](
            h.path(transform=f"translate({x:.0f} {y:.0f})rotate({angle:.0f})", d=ARROW)
            for (x, y), angle in drawn.arrows
        ),
        _use("clue-rosette", (x, y), size * 1.45),
        _use("clue-envelope", (x, y), size),
        (_use(f"clue-{name}", (x, y), size) for name, x, y, size in plan.scenery),
        (_space(game, space, drawn) for space in drawn.spots),
    )


def _piles(view: View, seen: tuple[str, ...]) -> Iterator[Html]:
    """Each ride's face-down cards, ticked where the player to move has been."""
    drawn = layout(view.game)
    size = drawn.plan.ride * 0.3
    for ride, count in zip(view.variant.board.rides, view.counts, strict=True):
        x, y = (value + drawn.plan.ride * 0.36 for value in drawn.spots[ride])
        for n in range(count):
            at = (x - (count - 1 - n) * size * 0.62, y + 4)
            yield _use("clue-back", at, size, turn=f"rotate({16 * n - 6} {at[0]:.0f} {at[1]:.0f})")
        if ride in seen:
            yield _use("clue-yes", (x - (count - 1) * size * 0.3, y + 6), size * 0.8)


def _feet(view: View, space: str, nudge: float = 0) -> str:
    drawn = layout(view.game)
    x, y = drawn.spots[space]
    if space in view.variant.board.rides:
        x, y = x - drawn.plan.ride * 0.24, y + drawn.plan.ride * 0.4
    return f"{min(max(x + nudge, 30), 970) / 10:.1f}cqw {y / 10:.1f}cqw"


def _mover(view: View, seat: int, who: Seat, walking: bool) -> Html:
    space = view.spaces[seat]
    crowd = [n for n, other in enumerate(view.spaces) if other == space]
    style = f"--end:{_feet(view, space, (crowd.index(seat) - (len(crowd) - 1) / 2) * 30)}"
    route = view.walk.route if walking and view.walk and view.walk.seat == seat else ()
    if route:
        style += "".join(f";--p{n}:{_feet(view, step)}" for n, step in enumerate(route[:-1]))
        style += f";--steps:{len(route) - 1}"
    walker = h.div["clue-walker", bool(route) and "walking", seat == view.seat and "due"]
    held = view.walk and view.walk.seat == seat and treat(view)
    return walker(
        mover(who), held and sign(held, "clue-treat"), id=f"clue-walker-{seat}", style=style
    )


def _ring(view: View, stop: str) -> int:
    return layout(view.game).plan.ride + 8 if stop in view.variant.board.rides else 84


def _dusk(view: View, stops: tuple[str, ...]) -> Html:
    """Shade over everything but the new rides that this roll can reach."""
    holes = ""
    for stop in stops:
        if stop in view.unseen:
            (x, y), r = layout(view.game).spots[stop], _ring(view, stop) // 2
            holes += f"M{x - r} {y}a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0 {-2 * r} 0"
    return h.path["clue-dusk"](d=f"M14 14H986V986H14Z{holes}")


def _stops(view: View, stops: tuple[str, ...], nudged: bool) -> Html:
    """Each stop shows what it is good for. One that brings nothing is faint beside the rest."""
    drawn, best = layout(view.game), best_stop(view, stops)
    rides, asking = view.variant.board.rides, view.variant.questions
    useful = [stop for stop in stops if (stop in view.unseen if stop in rides else asking)]
    bright = useful or [stop for stop in stops if stop not in rides or stop == best]

    def button(stop: str) -> Html:
        (x, y), at_ride = drawn.spots[stop], stop in rides
        faint, nudge = stop not in bright, nudged and stop == best
        return choice(
            sign("glass" if stop in view.unseen else "ask" if stop in useful else "steps"),
            Go(stop),
            classes("clue-stop", at_ride and "at-ride", faint and "faint", nudge and "nudge"),
            first=stop == best,
            tabindex=0,
            aria_label=stop_name(view, stop),
            style=f"left:{x / 10:.1f}%;top:{y / 10:.1f}%;--ring:{_ring(view, stop) / 10}cqw",
        )

    return h.div(map(button, stops), role="group", aria_label=msg("Where to stop"), data_grid=True)


def _visit(view: View, walk: Walk) -> Child:
    """A ride with a clue springs to life as the walk ends there."""
    drawn, ride = layout(view.game), walk.route[-1]
    if not walk.new:
        return None
    (x, y), size = drawn.spots[ride], drawn.plan.ride
    sparkles = (h.i(sign("sparkle"), style=f"--n:{n}") for n in range(SPARKLES))
    place = f"--x:{x / 10}cqw;--y:{y / 10}cqw;--size:{size / 10}cqw;--steps:{len(walk.route) - 1}"
    place += f";--towards:{x / 10}% {y / 10}%"  # so that it grows into the board
    return h.div["clue-visit"](sparkles, sign(ride), id=f"clue-visit-{walk.seat}", style=place)


def _getaway(thief: Thief) -> Html:
    """The thief's stepping stones to the gate, along the top of the fairground."""
    stones = (h.i[n < thief.steps and "past"]() for n in range(thief.gate))
    return h.div["clue-chase", thief.steps_left <= CLOSE and "close"](
        h.div(stones, h.span(sign("thief"), id=f"clue-thief-{thief.steps}")),
        sign("gate"),
        role="img",
        aria_label=thief_told(thief),
        style=f"--gate:{thief.gate};--steps:{thief.steps}",
    )


def board(
    view: View,
    seats: tuple[Seat, ...],
    *,
    stops: tuple[str, ...] = (),
    walking: bool = False,
    nudged: bool = False,
) -> Html:
    """Only what the whole table can see. The `stops` light up, and a tap cuts a walk short."""
    walk = view.walk if walking else None
    seen = () if view.variant.team else view.visited[walk.seat if walk else view.seat]
    ground = (_ground(view.game), stops and _dusk(view, stops))
    thief = view.thief
    if thief and walk and view.phase != "note":  # he waits for the walk to end
        thief = thief._replace(steps=thief.steps - 1)
    return h.div["clue-field", thief and "chased"](
        thief and _getaway(thief),
        h.div["clue-board"](
            h.svg(ground, viewBox=SQUARE, role="img", aria_label=board_summary(view, seats)),
            h.svg["clue-piles"](_piles(view, seen), viewBox=SQUARE, aria_hidden=True),
            (_mover(view, n, seat, walking) for n, seat in enumerate(seats)),
            walk and _visit(view, walk),
            stops and _stops(view, stops, nudged),
            data_act=Astray() if stops else Arrive() if walk else None,
        ),
    )
