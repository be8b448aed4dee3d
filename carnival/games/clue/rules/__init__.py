"""Clue Carnival's boards, cards and turns."""
