"""The true best ending of a solo game, found by search on the real rules. See docs/puzzles.md."""

from carnival.games.grand.solver.search import Ending, Search, best_ending, rough_size
from carnival.games.grand.solver.steps import turns_left

__all__ = ["Ending", "Search", "best_ending", "rough_size", "turns_left"]
