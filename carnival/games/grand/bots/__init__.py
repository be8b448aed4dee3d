"""The Grand Carnival's bots. docs/bots.md tells how they think."""

from carnival.core.chance import Stream
from carnival.games.grand.bots.evaluation.judge import Judge
from carnival.games.grand.bots.player import Player
from carnival.games.grand.bots.position import Setting
from carnival.games.grand.bots.search.beam import LEVELS
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import State
from carnival.thinking import Thinking


def plan(view: State, level: str, stream: Stream, aim: str = "") -> Thinking[tuple[Move, ...]]:
    """The seat's moves from any phase, up to the end of its turn or the next tile shown."""
    setting = Setting(view, stream)
    yield
    judge = Judge(setting, aim=aim)
    yield
    return (yield from Player(judge, LEVELS[level], stream).turn())
