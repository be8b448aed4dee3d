"""Solves a position and grades it: a puzzle from a link, or from the end of a player's own game."""

from math import log2
from typing import NamedTuple

from carnival.core.errors import BadLink, TooLarge
from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.puzzles.ideas import Idea, kind_of
from carnival.games.grand.puzzles.puzzle import Puzzle, tiles_in_reach
from carnival.games.grand.rules.played import same_turn
from carnival.games.grand.solver import Search, rough_size, turns_left
from carnival.games.grand.solver.steps import steps
from carnival.text import msg

MOST_TURNS = 3
MOST_STATES = 100_000
OWN_GAME_STATES = 40_000  # the offer should be ready while the result is still on screen
TOO_LONG = msg("This ending has too many possibilities to prove which is best.")
_GRADES = (9, 12, 15)  # the hardness at which grades 3, 4 and 5 begin


class Option(NamedTuple):
    """One way to play a whole turn."""

    state: State
    now: int  # the total after it
    best: int  # the total that it can still lead to


class Analysis(NamedTuple):
    puzzle: Puzzle
    greedy: int  # the total from always taking most at once, with middling luck among equals
    endings: int  # different finished boards that the search met
    winners: int  # those of them that score the best
    hardness: float


def _options(search: Search, state: State) -> Thinking[list[Option]]:
    found, seen, waiting = [], set(), [state]
    while waiting:
        for step in steps(waiting.pop()):
            yield
            if not step or (key := step[1][2:]) in seen:
                continue
            seen.add(key)
            if same_turn(state, after := step[1]):
                waiting.append(after)
            elif ending := (yield from search.ending(after)):
                now = sum(search.scorer.points(after.ground).values())
                found.append(Option(after, now, ending.total))
    return found


def _greedy(search: Search, options: list[Option]) -> Thinking[int]:
    most = max(option.now for option in options)
    equals = sorted((option for option in options if option.now == most), key=lambda o: o.best)
    chosen = equals[len(equals) // 2]
    if turns_left(chosen.state) <= 1:
        return chosen.best
    return (yield from _greedy(search, (yield from _options(search, chosen.state))))


def analyse(match: Match, budget: int) -> Thinking[Analysis | None]:
    """None if the search takes more states than the budget."""
    state, turns = match.state, turns_left(match.state)
    search = Search(state, budget)
    if not (ending := (yield from search.ending(state))):
        return None
    search.budget *= 2  # all that follows has been solved, but for a rare step between actions
    openings = yield from _options(search, state)
    greedy = yield from _greedy(search, openings)
    winners = sum(total == ending.total for _, total in search.boards.values())
    plainest = max(option.now for option in openings if option.best == ending.total)
    tempting = sum(option.now > plainest for option in openings)
    hardness = log2(len(search.boards) / winners) + log2(1 + tempting) + 2 * (turns - 2)
    grade = 1 if turns == 1 else 2 + sum(hardness >= least for least in _GRADES)
    before = search.scorer.points(state.ground)
    after = search.scorer.points(match.play(*ending.moves).state.ground)
    line = max(after, key=lambda line: after[line] - before[line])
    idea = Idea(kind_of(state, ending.moves), line)
    puzzle = Puzzle(match, ending.total, ending.moves, grade, idea)
    return Analysis(puzzle, greedy, len(search.boards), winners, hardness)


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
        shown = tiles_in_reach(state) <= len(state.stack)
        if shown and (yield from could_fit(state, OWN_GAME_STATES)):
            found = yield from analyse(start, OWN_GAME_STATES)
            if found and found.puzzle.best > total:
                return found.puzzle
    return None
