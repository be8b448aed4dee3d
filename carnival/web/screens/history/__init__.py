"""Your games: the list, imports and the statistics."""
