"""The pieces and the state of a game, as plain values."""
