"""A quick guess at how many states a search would meet."""

from itertools import islice
from math import factorial

from carnival.core.thinking import Thinking
from carnival.games.grand.model.moves import END, PASS, SKIP
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.phases import DECISIONS, apply
from carnival.games.grand.solver.steps import steps

_ENOUGH = 3000  # ways to play one turn


def rough_size(state: State) -> Thinking[int]:
    """The choices multiplied along a line that only passes, less the orders that come to one."""
    size, met = 1, {Phase.NUMBER: 0, Phase.GIFT: 0}
    while state.phase != Phase.OVER:
        if state.phase in met:
            met[state.phase] += 1
            count = 0
            for count, _ in enumerate(islice(steps(state), _ENOUGH), 1):
                if not count % 12:
                    yield
            size *= count
        moves = DECISIONS[state.phase].moves(state)
        state = apply(state, next((move for move in (PASS, END, SKIP) if move in moves), moves[0]))
    return size // factorial(met[Phase.NUMBER]) // factorial(met[Phase.GIFT])
