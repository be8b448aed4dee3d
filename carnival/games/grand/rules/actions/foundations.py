"""Placing a foundation: take a tile, lay it, then the mini and the redeal that may follow."""

from collections.abc import Sequence
from functools import cache, lru_cache

from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move, numbered
from carnival.games.grand.model.pack import DOUBLE
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import railyard

_CLOCKWISE = {0x001: 0x100, 0x100: 0x200, 0x200: 0x002, 0x002: 0x001}
_TALL = 0x03030303  # a double foundation on end
_NUMBER_FOR_A_MINI = 5


@cache
def tile_turned(tile: int, quarters: int = 1) -> int:
    """A single foundation's sites after quarter turns clockwise."""
    for _ in range(quarters):
        tile = grid.union(_CLOCKWISE[site] for site in grid.singles(tile))
    return tile


@lru_cache(maxsize=256)
def allowed_turns(tile: int, tricks: tuple[str, ...]) -> tuple[int, ...]:
    """The different ways that a player with these tricks may lay the tile, unturned first."""
    able = abilities(tricks)
    allowed = (True, able.quarter_turn, able.half_turn, able.quarter_turn)
    return tuple(dict.fromkeys([tile_turned(tile, n) for n in range(4) if allowed[n]]))


def double_turns(face: int) -> list[tuple[int, int]]:
    """(squares, sites) at a1 for a double foundation's face in each of its four rotations."""
    left, right = face & grid.PLOT, face >> 2 & grid.PLOT
    return [
        (DOUBLE, face),
        (_TALL, tile_turned(left) << 16 | tile_turned(right)),
        (DOUBLE, tile_turned(left, 2) << 2 | tile_turned(right, 2)),
        (_TALL, tile_turned(left, 3) | tile_turned(right, 3) << 16),
    ]


@cache
def _lays(squares: int, sites: int) -> tuple[Move, ...]:
    """Every way to lay one tile on an empty Fairground."""
    corners = grid.union(plot & -plot for plot in grid.PLOTS)
    fitting = grid.singles(grid.anchors(squares, grid.ALL) & corners)
    return tuple(Move("lay", 0, squares * at, sites * at) for at in fitting)


def laid(ground: Fairground, squares: int, sites: int) -> Fairground:
    return Fairground._make((ground.walkways | squares ^ sites, ground.sites | sites, *ground[2:]))


def double_moves(state: State) -> Sequence[Move]:
    return _double_lays(state.deal.doubles[state.seat])


@lru_cache(maxsize=16)
def _double_lays(faces: tuple[int, int]) -> tuple[Move, ...]:
    ways = dict.fromkeys(way for face in faces for way in double_turns(face))
    return tuple(move for way in ways for move in _lays(*way))


def lay_double(state: State, move: Move) -> State:
    seat = (state.seat + 1) % len(state.grounds)
    grounds = state.grounds_with(laid(state.ground, move.squares, move.sites))
    return state._replace(grounds=grounds, seat=seat, phase=Phase.DOUBLE if seat else Phase.NUMBER)


def highest_slot(ground: Fairground, number: int) -> int:
    return railyard.FACE_UP + 1 if abilities(ground.tricks).any_slot else number


def tiles_seen_blind(ground: Fairground) -> int:
    return 1 + abilities(ground.tricks).extra_tiles


def brings_mini(ground: Fairground, number: int) -> bool:
    return number + abilities(ground.tricks).mini_discount >= _NUMBER_FOR_A_MINI


def take_moves(state: State) -> Sequence[Move]:
    ground = state.ground
    if not ground.empty:
        return ()
    reach = min(len(state.railyard) + 1, highest_slot(ground, state.turn.number))
    return numbered("take", reach)[0 if state.stack or state.discards else 1 :]


def take(state: State, move: Move) -> State:
    blind, row = move.number == 1, state.railyard
    if blind:
        state, tiles = railyard.draw(state, tiles_seen_blind(state.ground))
    else:
        slot = move.number - 2
        row, tiles = row[:slot] + row[slot + 1 :], (row[slot],)
    turn = state.turn._replace(actions=(*state.turn.actions, "take"), tiles=tiles, blind=blind)
    phase = Phase.KEEP if len(tiles) > 1 else Phase.LAY
    return state._replace(railyard=row, turn=turn, phase=phase)


def keep_moves(state: State) -> Sequence[Move]:
    return numbered("keep", len(state.turn.tiles))


def keep(state: State, move: Move) -> State:
    tiles = list(state.turn.tiles)
    turn = state.turn._replace(tiles=(tiles.pop(move.number - 1),))
    return state._replace(turn=turn, discards=(*state.discards, *tiles), phase=Phase.LAY)


def lay_moves(state: State) -> list[Move]:
    ground = state.ground
    empty = ground.empty
    ways = allowed_turns(state.turn.tiles[0], ground.tricks)
    return [move for tile in ways for move in _lays(grid.PLOT, tile) if move.squares & empty]


def lay(state: State, move: Move) -> State:
    ground, turn = laid(state.ground, move.squares, move.sites), state.turn._replace(tiles=())
    state = state._replace(grounds=state.grounds_with(ground), turn=turn, phase=Phase.SPARE)
    return state if brings_mini(ground, turn.number) and supplies.minis(state) else restock(state)


def take_spare(state: State, move: Move) -> State:
    ground = state.ground._replace(spare_minis=state.ground.spare_minis + 1)
    return restock(state._replace(grounds=state.grounds_with(ground)))


def restock(state: State, move: Move | None = None) -> State:
    """The new tile shows only now, so that all of the action before it can be taken back."""
    if state.turn.blind:
        return state._replace(phase=Phase.SWEEP)
    return railyard.refilled(state._replace(phase=Phase.SETTLE))


def sweep(state: State, move: Move) -> State:
    return railyard.redealt(state._replace(phase=Phase.SETTLE))
