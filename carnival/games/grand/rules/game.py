"""The Grand Carnival as a `core.game.Game`."""

from collections.abc import Sequence

from carnival.core.errors import IllegalMove
from carnival.core.result import Result
from carnival.games.grand.model.moves import Move, parse
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.dealing import (
    checked,
    has_solo,
    options_number,
    start,
    with_options,
)
from carnival.games.grand.rules.phases import DECISIONS, apply
from carnival.games.grand.rules.refusals import why_not
from carnival.games.grand.scoring import scorer

__all__ = [
    "checked",
    "has_solo",
    "moves",
    "options_number",
    "parse",
    "play",
    "result",
    "revealed",
    "seat",
    "start",
    "view",
    "with_options",
]

# A caller nearly always lists the moves and then plays one, which would list them again.
_last_listed: tuple[State | None, tuple[Move, ...]] = (None, ())


def seat(state: State) -> int | None:
    return None if state.phase == Phase.OVER else state.seat


def moves(state: State) -> Sequence[Move]:
    global _last_listed
    listed_for, listed = _last_listed
    if listed_for is not state:
        listed = tuple(DECISIONS[state.phase].moves(state))
        _last_listed = (state, listed)
    return listed


def play(state: State, move: Move) -> State:
    listed_for, listed = _last_listed
    if move not in (listed if listed_for is state else moves(state)):
        raise IllegalMove(why_not(state, move))
    return apply(state, move)


def revealed(before: State, after: State) -> bool:
    return (len(before.stack), before.shuffles) != (len(after.stack), after.shuffles)


def view(state: State, seat: int) -> State:
    """Only the stack's order is hidden: anyone can count which tiles are in it."""
    return state._replace(seed=0, stack=tuple(sorted(state.stack)))


def result(state: State) -> Result:
    return scorer.result(state.position)
