"""Clue Carnival: the Simple Game and Clever Carnival."""
