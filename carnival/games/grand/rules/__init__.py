"""The course of a game, from the deal to the last turn."""
