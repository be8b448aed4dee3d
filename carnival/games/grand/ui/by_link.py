"""What a game by link needs to know of The Grand Carnival, which has no secrets to leak."""

from carnival.games.grand.model.state import State
from carnival.text import Message, msg


def moment(state: State) -> Message:
    turn = state.turns_taken // len(state.grounds) + 1
    return msg("Round {round}, turn {turn}", round=state.round, turn=turn)
