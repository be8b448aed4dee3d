"""Puzzles on the page: the ladder, an attempt, its result and the answer."""
