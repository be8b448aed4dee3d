"""A hint: the move that `hard` would make, and one reason for it."""

from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.core.errors import CarnivalError
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.coach.reasons import reasons_for
from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.player import Moves, Player
from carnival.games.grand.bots.search.levels import LEVELS
from carnival.games.grand.model import grid
from carnival.games.grand.model.state import Phase, State
from carnival.text import Text, joined, msg, plural


class Hint(NamedTuple):
    moves: Moves  # to the end of the turn, or to a move that shows a tile
    reason: Text
    line: str  # the scoring line that the reason speaks of, or ""
    squares: int  # those that it speaks of


def hint(view: State) -> Thinking[Hint]:
    """From any phase. The same view always gets the same hint."""
    if view.phase == Phase.OVER:
        raise CarnivalError(msg("The game is over, so there is no move to suggest."))
    yield
    stream = Stream(0, "coach", view.round, view.turns_taken)
    evaluation = Evaluation(Context(view, stream))
    moves = yield from Player(evaluation, LEVELS["hard"], stream).turn()
    reason = next(reasons_for(evaluation, moves))
    return Hint(moves, with_minis(reason.text, moves), reason.line, reason.squares)


def with_minis(reason: Text, moves: Moves) -> Text:
    """A mini foundation beside a turn's action is easily overlooked on the board."""
    minis = grid.union(move.squares for move in moves if move.verb in ("pave", "dig"))
    if not minis or all(move.verb != "cover" for move in moves):
        return reason
    note = plural(
        "Mini foundation: {squares}.",
        "Mini foundations: {squares}.",
        minis.bit_count(),
        squares=joined(grid.names(minis), ", "),
    )
    return joined((reason, note))
