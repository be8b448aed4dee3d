"""A puzzle from a link, or from the end of a player's own game."""

from carnival.core.errors import BadLink, TooLarge
from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.puzzles.analysis import analyse
from carnival.games.grand.puzzles.puzzle import Puzzle, tiles_in_reach
from carnival.games.grand.solver import rough_size, turns_left
from carnival.text import msg

MOST_TURNS = 3
MOST_STATES = 100_000
OWN_GAME_STATES = 40_000  # the offer should be ready while the result is still on screen
TOO_LONG = msg("This ending has too many possibilities to prove which is best.")


def could_fit(state: State, budget: int) -> Thinking[bool]:
    return turns_left(state) <= MOST_TURNS and (yield from rough_size(state)) <= budget


def check_start(match: Match) -> Thinking[None]:
    """Refuse at once what is no puzzle, or would plainly take too long to solve."""
    state = match.state
    if not isinstance(state, State) or len(state.grounds) > 1 or not turns_left(state):
        raise BadLink(msg("This is no puzzle: a puzzle is the last turns of a solo game."))
    if not (yield from could_fit(state, MOST_STATES)):
        raise TooLarge(TOO_LONG)


def from_link(match: Match) -> Thinking[Puzzle]:
    """The puzzle that starts where this match stands. Its best is never taken from the link."""
    if not match.over and (rung := ladder.rung_for(match)):
        return ladder.puzzle(rung)
    yield from check_start(match)
    if not (found := (yield from analyse(match, MOST_STATES))):
        raise TooLarge(TOO_LONG)
    return found.puzzle


def last_turns(match: Match, turns: int) -> Match:
    """A solo game, rewound to the start of its last so many turns."""
    starts = (
        n for n, s in enumerate(match.states) if s.phase == Phase.NUMBER and turns_left(s) == turns
    )
    return match.rewound(next(starts))._replace(hints=0)


def from_game(match: Match) -> Thinking[Puzzle | None]:
    """The last turns of a finished solo game, if they can be proved to hold a better ending."""
    if len(match.setup.seats) > 1 or not match.over:
        return None
    total = match.result().players[0].total
    for turns in 2, 3, 1:
        start = last_turns(match, turns)
        state = start.state
        if tiles_in_reach(state) <= len(state.stack) and (
            yield from could_fit(state, OWN_GAME_STATES)
        ):
            found = yield from analyse(start, OWN_GAME_STATES)
            if found and found.puzzle.best > total:
                return found.puzzle
    return None
