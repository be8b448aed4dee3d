"""The last turns of a solo game, with a proven best ending. See docs/puzzles.md."""
