"""A made-up game, to show that one needs no change to the source: take the last match."""
