"""Solves a position, and measures how hard its best ending is to find."""

from math import log2
from typing import NamedTuple

from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import State
from carnival.games.grand.puzzles.ideas import Idea, kind_of
from carnival.games.grand.puzzles.puzzle import Puzzle
from carnival.games.grand.rules.played import same_turn
from carnival.games.grand.solver import Search, turns_left
from carnival.games.grand.solver.steps import steps

_GRADES = (9, 12, 15)  # the hardness at which grades 3, 4 and 5 begin


class Option(NamedTuple):
    """One way to play a whole turn."""

    moves: tuple[Move, ...]
    state: State
    now: int  # the total after it
    best: int  # the total that it can still lead to


class Analysis(NamedTuple):
    puzzle: Puzzle
    greedy: int  # the total from always taking most at once, with middling luck among equals
    endings: int  # different finished boards that the search met
    winners: int  # those of them that score the best
    openings: tuple[Option, ...]
    hardness: float


def _options(search: Search, state: State) -> Thinking[list[Option]]:
    found, seen, waiting = [], set(), [(tuple[Move, ...](), state)]
    while waiting:
        so_far, here = waiting.pop()
        for step in steps(here):
            yield
            if not step or (key := step[1][2:]) in seen:
                continue
            seen.add(key)
            moves, after = so_far + step[0], step[1]
            if same_turn(state, after):
                waiting.append((moves, after))
            elif ending := (yield from search.ending(after)):
                now = sum(search.scorer.points(after.ground).values())
                found.append(Option(moves, after, now, ending.total))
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
    before, after = (
        search.scorer.points(s.ground) for s in (state, match.play(*ending.moves).state)
    )
    line = max(after, key=lambda line: after[line] - before[line])
    idea = Idea(kind_of(state, ending.moves), line)
    puzzle = Puzzle(match, ending.total, ending.moves, grade, idea)
    return Analysis(puzzle, greedy, len(search.boards), winners, tuple(openings), hardness)
