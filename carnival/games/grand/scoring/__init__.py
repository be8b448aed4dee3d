"""Scores a position, and judges a solo game."""
