"""The face-down stack, its discards and the four face-up foundations."""

from carnival.core.chance import Stream
from carnival.games.grand.model.state import State

FACE_UP = 4


def draw(state: State, count: int) -> tuple[State, tuple[int, ...]]:
    """Up to `count` tiles off the stack, which is rebuilt from the discards when it runs out."""
    stack = state.stack
    if len(stack) < count and state.discards:
        shuffles = state.shuffles + 1
        stack += Stream(state.seed, "stack", shuffles).shuffled(sorted(state.discards))
        state = state._replace(discards=(), shuffles=shuffles)
    return state._replace(stack=stack[count:]), stack[:count]


def refilled(state: State) -> State:
    stack, wanted = state.stack, FACE_UP - len(state.railyard)
    if len(stack) >= wanted:
        return state._replace(railyard=state.railyard + stack[:wanted], stack=stack[wanted:])
    state, tiles = draw(state, wanted)
    return state._replace(railyard=state.railyard + tiles)


def redealt(state: State) -> State:
    return refilled(state._replace(railyard=(), discards=state.discards + state.railyard))
