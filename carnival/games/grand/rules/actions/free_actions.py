"""What a player may do before or after an action without covering a number."""

from functools import lru_cache

from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.model import supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import REFILL, Move, on_each
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import races


def mini_room(ground: Fairground) -> int:
    return (ground.free_walkways | ground.sites) & ~ground.minis


@lru_cache(maxsize=16)
def _minis_on(room: int) -> tuple[Move, ...]:
    return (*on_each("pave", room), *on_each("dig", room))


def mini_moves(ground: Fairground) -> list[Move]:
    return [*_minis_on(mini_room(ground))]


def with_mini(ground: Fairground, move: Move) -> Fairground:
    square = move.squares
    walkway = square if move.verb == "pave" else 0
    return ground._replace(
        walkways=ground.walkways & ~square | walkway,
        sites=ground.sites & ~square | square ^ walkway,
        minis=ground.minis | square,
    )


def free_moves(state: State) -> list[Move]:
    ground = state.ground
    moves = mini_moves(ground) if ground.spare_minis else []
    if ground.entry == 1 and abilities(ground.tricks).free_refill and supplies.guests(state):
        moves.append(REFILL)
    return moves + races.return_moves(state) if state.deal.races else moves


def any_open(state: State) -> bool:
    ground = state.ground
    return bool(ground.spare_minis and mini_room(ground) or free_moves(state))


def place_mini(state: State, move: Move) -> State:
    ground = with_mini(state.ground, move)._replace(spare_minis=state.ground.spare_minis - 1)
    return state._replace(grounds=state.grounds_with(ground), phase=Phase.SETTLE)


def refill(state: State, move: Move) -> State:
    ground = state.ground._replace(entry=state.ground.entry + 1)
    return state._replace(grounds=state.grounds_with(ground), phase=Phase.SETTLE)
