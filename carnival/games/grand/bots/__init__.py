"""The Grand Carnival's bots. docs/bots.md tells how they think."""

from carnival.core.chance import Stream
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.player import Player
from carnival.games.grand.bots.search.levels import LEVELS
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import State


def plan(view: State, level: str, stream: Stream, aim: str = "") -> Thinking[tuple[Move, ...]]:
    """The seat's moves from any phase, up to the end of its turn or the next tile shown."""
    context = Context(view, stream)
    yield
    evaluation = Evaluation(context, aim=aim)
    yield
    return (yield from Player(evaluation, LEVELS[level], stream).turn())
