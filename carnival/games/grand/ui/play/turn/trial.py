"""A turn that a waiting player tries out on their own board, and that is never played."""

from carnival.games.grand.model import grid
from carnival.games.grand.model.state import NUMBERS, Phase, State, Turn, replaced
from carnival.games.grand.ui.play.turn.choice import Choice


def trial(state: State, seat: int, earlier: Choice | None = None) -> Choice | None:
    """As if that seat were to play now, with as much of an earlier trial as is still legal."""
    if state.phase == Phase.OVER or state.turn.gifts:
        return None
    unlaid = state.phase == Phase.DOUBLE and state.grounds[seat].empty == grid.ALL
    hand = state.hands[seat]
    imagined = state._replace(
        seat=seat,
        phase=Phase.DOUBLE if unlaid else Phase.NUMBER,
        turn=Turn(),
        hands=replaced(state.hands, seat, hand._replace(numbers=hand.numbers or NUMBERS)),
    )
    return Choice.restored(imagined, earlier.kept()) if earlier else Choice.begin(imagined)
