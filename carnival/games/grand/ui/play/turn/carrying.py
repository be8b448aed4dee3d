"""What a finger can carry over a board, where it may land, and what letting go there does.

A thing is a move that takes a piece, such as "pick 4"; a face-up tile, as "tile SLOT SITES";
or "held", "mini" or a spot of the board.
"""

from carnival.core.errors import IllegalMove
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import Move, parse
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules.actions import free_actions
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.overlay import MIDDLES, Overlay, drawn, route
from carnival.games.grand.ui.board.paths import middle, outline
from carnival.games.grand.ui.play.turn import placing, plans, story, targets
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import Stop
from carnival.games.grand.ui.play.turn.placing import Way
from carnival.text import msg
from carnival.web.carrying import Aim, Landing
from carnival.web.html import Html

# In the board's units, where a square is 100.
_REACH, _GUEST_REACH = 250, 140
_TURNING = 40  # how much nearer a landing must be for the piece to turn


def lifted(choice: Choice, thing: str, vacant: str) -> Choice | None:
    """With the thing in hand. None if there is nothing to lift there."""
    if thing == "held":
        return choice
    if thing == "mini":
        return choice._replace(tool="").with_tool("mini")
    if thing.startswith("tile "):
        return choice.choose(plans.slot_of(choice.draft.base, *map(int, thing.split()[1:])))
    if thing not in MIDDLES:
        return choice.choose(parse(thing))
    draft, square = choice.draft, grid.SQUARES.get(thing, 0)
    placed = choice.tool_move or draft.made("barker")
    if (placed and placed.squares == square) or choice.on_piece(thing):
        return choice
    if choice.face_down and square & plans.plot_of(choice.pivot):
        return choice
    walked, guest = draft.made("walk"), draft.made("guest")
    if walked and guest and walked.squares == square:
        return choice.choose(guest)
    guest = choice.guest_at(thing, vacant)
    return guest and choice.choose(guest)._replace(gate="" if square else thing)


def dropped(held: Choice, landing: str) -> Choice:
    if not landing and held.draft.at(Phase.WALK):
        raise IllegalMove(msg("Guests stop on the lit squares. Barkers and guests block the way."))
    if not landing:
        raise IllegalMove(msg("It cannot go there."))
    move = parse(landing)
    if held.tool:
        return held if move == held.tool_move else held.with_tool_on(move.squares)
    return plans.followed(held, move)


def aim(held: Choice, turns: int, within: int) -> Aim:
    """`turns` is how far the piece, as it is carried, is turned from the board."""
    draft = held.draft
    if held.tool:
        stop = (held.under or draft).deciding("pave")
        room = free_actions.mini_room(stop.state.ground) if stop else 0
        moves = [Move("pave", 0, square) for square in grid.singles(room)]
        return _onto(moves, pieces.standing("mini"), within)
    if draft.blind:
        plots = [Move("lay", 0, plot) for plot in grid.PLOTS if plot & draft.ground.empty]
        return _onto(plots, pieces.tile_back(), within)
    if barker := draft.at(Phase.BARKER):
        return _onto(list(barker.legal), pieces.standing("barker"), within)
    if walk := draft.at(Phase.WALK):
        return _walks(walk, held.gate, within)
    if stop := held.placing:
        return _placings(stop, held, turns, within)
    raise IllegalMove(msg("Choose a piece first."))


def _landing(move: Move, look: int = 0, lag: int = 0) -> Landing:
    centre = middle(move.squares)
    return Landing(str(move), centre.real, centre.imag, outline(move.squares, 3), look, lag)


def _onto(moves: list[Move], look: Html, within: int) -> Aim:
    landings = [_landing(move) for move in moves if not move.squares & ~within]
    return Aim([look], landings, _REACH)


def _placings(stop: Stop, held: Choice, turns: int, within: int) -> Aim:
    preferred = held.way or placing.first_way(stop)
    laying = stop.state.phase in (Phase.LAY, Phase.DOUBLE)
    if not laying and not stop.move:
        for _ in range(turns):
            preferred = Way(grid.turned(preferred.squares))
    moves = [move for move in stop.legal if not move.squares & ~within]
    ways = list(dict.fromkeys([preferred, *map(placing.way_of, moves)]))
    looks = [pieces.foundation(*way) if laying else pieces.shape(way.squares) for way in ways]
    landings = [
        _landing(move, look := ways.index(placing.way_of(move)), _TURNING * bool(look))
        for move in moves
    ]
    room = 0 if laying else grid.union(move.squares for move in moves)
    return Aim(looks, landings, _REACH, drawn(Overlay(lit=room)))


def _walks(stop: Stop, gate: str, within: int) -> Aim:
    state, landings = stop.state, []
    for move in stop.legal:
        if not move.squares & ~within:
            points = route(story.walk_of(Turn((state, state), (move,)), gate))
            path = "M" + "L".join(f"{x} {y}" for x, y in points)
            x, y = points[-1]
            across = [x] if move.squares else range(50, 800, 100)  # all of the Bigtop is one stop
            landings += [Landing(str(move), each, y, path) for each in across]
    start = grid.names(state.turn.guest) or [gate]
    home = Landing("", *MIDDLES[start[0]], "") if start[0] else None
    overlay = targets.walks(stop, gate).overlay
    landings += [home] if home else []
    return Aim([pieces.standing("guest")], landings, _GUEST_REACH, drawn(overlay))
