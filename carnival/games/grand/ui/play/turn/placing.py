"""Fits the piece in hand under a finger: a foundation, a double one or an attraction."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import foundations
from carnival.games.grand.ui.board.paths import middle
from carnival.games.grand.ui.play.turn.draft import Stop
from carnival.text import Text, msg

PLACING = (Phase.DOUBLE, Phase.LAY, Phase.BUILD, Phase.GIFT_BUILD)


class Way(NamedTuple):
    """How a piece lies, slid down to a1."""

    squares: int
    sites: int = 0


@lru_cache(maxsize=2048)
def way_of(move: Move) -> Way:
    squares = grid.normalised(move.squares)
    shift = move.squares.bit_length() - squares.bit_length()
    return Way(squares, move.sites >> shift)


def _faces(state: State) -> list[list[Way]]:
    """Each face of the piece in hand, in its turns clockwise."""
    if state.phase == Phase.DOUBLE:
        faces = state.deal.doubles[state.seat]
        return [[Way(*way) for way in foundations.double_turns(face)] for face in faces]
    if state.phase == Phase.LAY:
        tiles = foundations.allowed_turns(state.turn.tiles[0], state.ground.tricks)
        return [[Way(grid.PLOT, tile) for tile in tiles]]
    return [_turns(state.turn.shape), _turns(grid.flipped(state.turn.shape))]


def _turns(shape: int) -> list[Way]:
    ways = [Way(shape)]
    for _ in range(3):
        ways.append(Way(grid.turned(ways[-1].squares)))
    return ways


def first_way(stop: Stop) -> Way:
    """As the piece is shown before it is picked up."""
    return _faces(stop.state)[0][0]


def other_ways(stop: Stop, way: Way, flip: bool = False) -> list[Way]:
    """The other ways that fit somewhere: the next turns, then the other face. `flip` goes there."""
    ways = list(dict.fromkeys(each for face in _faces(stop.state) for each in face))
    start = ways.index(way)
    order = ways[start + 1 :] + ways[:start]
    own = next(face for face in _faces(stop.state) if way in face)
    if flip:
        mirrored = [] if way.sites else _turns(grid.flipped(way.squares))
        order = [other for other in (*mirrored, *order) if other not in own]
    elif stop.state.phase == Phase.DOUBLE:  # its other face is another tile
        order = [other for other in order if other in own]
    fitting = set(map(way_of, stop.legal))
    return [other for other in order if other in fitting]


def _nearest(moves: Iterable[Move], squares: int) -> Move:
    return min(moves, key=lambda move: abs(middle(move.squares) - middle(squares)))


def under_finger(stop: Stop, way: Way, square: int) -> Move | None:
    """A placing that covers the square, lying this way if it can."""
    covering = [move for move in stop.legal if move.squares & square]
    alike = [move for move in covering if way_of(move) == way]
    return _nearest(alike or covering, square) if covering else None


def next_on(stop: Stop, placed: Move, square: int) -> Move:
    """The next placing that covers the square. Tapping on and on visits every one."""
    covering = [move for move in stop.legal if move.squares & square]
    return covering[(covering.index(placed) + 1) % len(covering)]


def turned_in_place(stop: Stop, placed: Move, ways: list[Way], pivot: int) -> Move:
    """The first of these ways that fits where the piece lies, or else the nearest elsewhere.

    It stays over the `pivot` square if it can, or turning would walk it across the board.
    """
    for way in ways:
        alike = [move for move in stop.legal if way_of(move) == way]
        if pinned := [move for move in alike if move.squares & pivot]:
            return _nearest(pinned, pivot)
        if close := [move for move in alike if move.squares & placed.squares]:
            return _nearest(close, placed.squares)
    return _nearest((move for move in stop.legal if way_of(move) in ways), placed.squares)


def why_not_there(stop: Stop, square: int) -> Text:
    ground = stop.state.ground
    if not square:
        return msg("Pieces go on the Fairground itself.")
    if stop.state.phase in (Phase.DOUBLE, Phase.LAY):
        return msg("That plot already has a foundation.")
    if square & ground.sites:
        return msg("This attraction does not fit there, however it is turned.")
    return msg("An attraction must lie wholly on open sites.")
