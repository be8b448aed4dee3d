"""The Grand Carnival's bots. docs/bots.md tells how they think."""

from carnival.bots.grand.judge import Judge
from carnival.bots.grand.player import Player
from carnival.bots.grand.position import Setting
from carnival.bots.grand.search import LEVELS
from carnival.bots.thinking import Thinking
from carnival.core.chance import Stream
from carnival.grand.moves import Move
from carnival.grand.state import State


def plan(view: State, level: str, stream: Stream, aim: str = "") -> Thinking[tuple[Move, ...]]:
    """The seat's moves from any phase, up to the end of its turn or the next tile shown."""
    setting = Setting(view, stream)
    yield
    judge = Judge(setting, aim=aim)
    yield
    return (yield from Player(judge, LEVELS[level], stream).turn())
