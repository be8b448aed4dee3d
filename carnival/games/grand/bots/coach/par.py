"""Par: the game that `hard` plays on a person's solo deal."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.context import TURNS, turns_left
from carnival.games.grand.model.state import Phase
from carnival.games.grand.scoring import scorer
from carnival.registry import think
from carnival.text import msg


class Par(NamedTuple):
    match: Match  # the bot's game
    yours: tuple[int, ...]  # the points earned after 0 to 35 turns; the last is the total
    bots: tuple[int, ...]


def _earned(match: Match) -> Thinking[tuple[int, ...]]:
    starts = {turns_left(s, 0): s for s in reversed(match.states) if s.phase == Phase.NUMBER}
    earned = []
    for left in range(TURNS, 0, -1):
        earned.append(scorer.standings(starts[left].position)[0].earned)
        yield
    return (*earned, match.result().players[0].total)


def par(
    match: Match, progress: Callable[[int, int], object] = lambda done, of: None
) -> Thinking[Par]:
    """The same game as `carnival simulate` would play."""
    if len(match.setup.seats) != 1 or not match.over:
        raise CarnivalError(msg("Par is for a finished solo game."))
    yours = yield from _earned(match)
    seat = match.setup.seats[0]._replace(bot="hard")
    played = Match.begin(match.game, match.setup._replace(seats=(seat,)))
    while not played.over:
        played = played.play(*(yield from think(played, seat.bot)))
        progress(TURNS - turns_left(played.state, 0), TURNS)
    return Par(played, yours, (yield from _earned(played)))
