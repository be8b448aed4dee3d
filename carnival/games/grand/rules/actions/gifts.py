"""Des Moines's gifts, taken after the last round. They meet no goal and use no ability."""

from carnival.games.grand.model import supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import BIGTOP, SKIP, Move, on_each
from carnival.games.grand.model.state import Phase, SoFar, State
from carnival.games.grand.rules.actions import building, free_actions

_ANY_SIZE = 6


def owed(ground: Fairground) -> int:
    return sum([attraction.bit_count() == 5 for attraction in ground.ticketed])


def begin(state: State, first_seat: int = 0) -> State:
    """Go to the next seat that is owed a gift, or end the game."""
    for seat in range(first_seat, len(state.grounds) if state.deal.gifts else 0):
        if count := owed(state.grounds[seat]):
            return state._replace(seat=seat, turn=SoFar(gifts=count), phase=Phase.GIFT)
    return state._replace(seat=0, turn=SoFar(), phase=Phase.OVER)


def _given(state: State, ground: Fairground) -> State:
    turn = SoFar(gifts=state.turn.gifts - 1)
    state = state._replace(grounds=state.grounds_with(ground), turn=turn, phase=Phase.GIFT)
    return state if turn.gifts else begin(state, state.seat + 1)


def mini_moves(state: State) -> list[Move]:
    return [*(free_actions.mini_moves(state.ground) if supplies.minis(state) else ()), SKIP]


def gift_moves(state: State) -> list[Move]:
    ground = state.ground
    moves = [BIGTOP] if supplies.guests(state) else []
    if supplies.golden(state):
        moves += on_each("ticket", ground.built & ~ground.all_tickets)
    if supplies.clowns(state):
        moves += on_each("clowns", ground.built & ~ground.clowns)
    return moves + building.picks(state, _ANY_SIZE, ground.sites) + mini_moves(state)


def build_moves(state: State) -> list[Move]:
    return building.builds(state.turn.shape, state.ground.sites)


def waive(state: State, move: Move) -> State:
    return _given(state, state.ground)


def guest(state: State, move: Move) -> State:
    return _given(state, state.ground._replace(bigtop=state.ground.bigtop + 1))


def golden_ticket(state: State, move: Move) -> State:
    return _given(state, state.ground._replace(golden=state.ground.golden | move.squares))


def clown(state: State, move: Move) -> State:
    return _given(state, state.ground._replace(clowns=state.ground.clowns | move.squares))


def first_mini(state: State, move: Move) -> State:
    ground = free_actions.with_mini(state.ground, move)
    state = state._replace(grounds=state.grounds_with(ground), phase=Phase.GIFT_MINI)
    return state if len(mini_moves(state)) > 1 else _given(state, ground)


def second_mini(state: State, move: Move) -> State:
    return _given(state, free_actions.with_mini(state.ground, move))


def build(state: State, move: Move) -> State:
    return _given(state, building.with_attraction(state.ground, move.squares))
