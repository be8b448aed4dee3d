"""One seat's turns in a finished game, as the review goes through them."""

from typing import NamedTuple

from carnival.core.match import Match
from carnival.games.grand.bots.context import TURNS, turns_left
from carnival.games.grand.bots.player import Moves, same_turn
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import game
from carnival.text import Text


class PlayedTurn(NamedTuple):
    number: int  # from 1
    start: int  # its place in `match.states`
    moves: Moves
    before: State
    after: State

    @property
    def view(self) -> State:
        return game.view(self.before, self.before.seat)


class Moment(NamedTuple):
    """A turn that the review speaks of."""

    turn: int  # from 1
    start: int  # its place in `match.states`
    played: Moves
    better: Moves  # from the same state, and no further than a blind draw
    reason: Text  # what is good about `better`
    line: str  # the scoring line that the reason speaks of, or ""
    verdict: Text
    points: int  # what it cost, or 0 where the verdict names a goal
    exact: bool


def turns_of(match: Match, seat: int) -> list[PlayedTurn]:
    """A turn with a blind draw starts after it: what turns up is luck, where it goes is not."""
    states, turns, start = match.states, [], 0
    for end, after in enumerate(states[1:], 1):
        before = states[start]
        if same_turn(before, after):
            continue
        if before.seat == seat and before.phase == Phase.NUMBER:
            number = TURNS + 1 - turns_left(before, seat)
            start = next((n for n in range(start, end) if states[n].turn.blind), start)
            turns.append(PlayedTurn(number, start, match.moves[start:end], states[start], after))
        start = end
    return turns
