"""One seat's turns in a finished game, as the review goes through them."""

from typing import NamedTuple

from carnival.core.match import Match
from carnival.games.grand.bots.player import Moves
from carnival.games.grand.rules.played import Turn, turns_in
from carnival.text import Text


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
    goal: tuple[str, ...]  # the lines of that goal
    exact: bool


def turns_of(match: Match, seat: int) -> list[Turn]:
    """A turn with a blind draw starts after it: what turns up is luck, where it goes is not."""
    return [
        turn.since(next((n for n, state in enumerate(turn.states) if state.turn.blind), 0))
        for turn in turns_in(match)
        if turn.seat == seat and turn.ordinal
    ]
