"""Learning from a finished game."""
