"""The Grand Carnival's own commands. Never shipped to the browser."""
