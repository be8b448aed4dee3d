"""Asks a bot for its moves, in slices so that a page stays live meanwhile."""

from collections.abc import Generator
from typing import Any, TypeVar

from carnival.core.chance import Stream
from carnival.core.match import Match

T = TypeVar("T")
# Yields every few milliseconds of work, then returns its answer.
Thinking = Generator[None, None, T]


def stream_for(match: Match) -> Stream:
    """The chance that a bot may use for the decision in hand."""
    return Stream(match.setup.seed, "bot", match.seat or 0, len(match.moves))


def think(match: Match, level: str) -> Thinking[tuple[Any, ...]]:
    """One or more moves for the seat to play, never past a reveal or the end of its turn."""
    seat = match.seat
    if seat is None:
        return ()
    stream = stream_for(match)
    if level == "random":
        return (stream.choice(match.legal_moves()),)
    if match.setup.game == "grand":
        from carnival.games.grand import bots

        return (yield from bots.plan(match.view(seat), level, stream))
    from carnival.games.clue import bots as clue

    return (yield from clue.plan(match.view(seat), level, stream))


def finish(thinking: Thinking[T]) -> T:
    """Think without pausing."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        answer: T = done.value
        return answer


def play_out(match: Match) -> Match:
    """Let bots play until the game ends or a person must decide."""
    while (seat := match.seat) is not None and (level := match.setup.seats[seat].bot):
        match = match.play(*finish(think(match, level)))
    return match
