"""Exactly what the last turns cost."""

from functools import reduce
from typing import NamedTuple

from carnival.core.thinking import Thinking
from carnival.games.grand import solver
from carnival.games.grand.bots.coach import estimates
from carnival.games.grand.bots.player import Moves
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import State, replaced
from carnival.games.grand.rules.actions import gifts
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.rules.played import Turn

_LAST_TURNS = 3
_BUDGET = 20_000  # states, for all of them together
_GROWTH = 25  # one more turn takes at least about this many times the states


class Endings(NamedTuple):
    """How the game ends after the best turn and after the played one, with the best play on."""

    turn: Turn
    better: Moves
    best: Position
    played: Position


def exact(turns: list[Turn], final: State) -> Thinking[list[Endings]]:
    """For as many of a seat's last turns as can be worked out quickly."""
    if len(final.grounds) > 1:
        return (yield from _among_rivals(turns[-1], final))
    search, found = solver.Search(final, _BUDGET, for_title=True), []
    for turn in turns[::-1][:_LAST_TURNS]:
        if search.states * _GROWTH > _BUDGET:
            break
        best = yield from search.ending(turn.before)
        played = yield from search.ending(turn.after)
        if not best or not played:
            break
        ends = reduce(apply, best.moves, turn.before), reduce(apply, played.moves, turn.after)
        better = Turn.of(turn.before, best.moves).moves
        found.append(Endings(turn, better, ends[0].position, ends[1].position))
    return found


def _among_rivals(turn: Turn, final: State) -> Thinking[list[Endings]]:
    """The last turn alone, scored against the rivals' Fairgrounds as they ended."""
    seat = turn.before.seat
    better = yield from estimates.finished(turn.before, (), estimates.evaluation_for(turn))
    ground = reduce(apply, better, turn.before).grounds[seat]
    if final.deal.gifts and (gifts.owed(ground) or gifts.owed(turn.after.grounds[seat])):
        return []
    best = final.position._replace(grounds=replaced(final.grounds, seat, ground))
    return [Endings(turn, better, best, final.position)]
