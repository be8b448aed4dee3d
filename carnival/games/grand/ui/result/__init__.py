"""A finished game."""
