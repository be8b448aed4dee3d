"""The rulings that differ between editions. A released edition never changes."""

from typing import NamedTuple

LEVELS = ("easy", "normal", "hard")


class Edition(NamedTuple):
    guesses_seen: bool
    # For each of `LEVELS`, the thief's steps against one to five players.
    thief_steps: tuple[tuple[float, ...], ...] = ()

    def mean_steps(self, level: str, players: int) -> float:
        """10.3 is 11 steps in three deals of ten, and else 10: a whole step is too coarse."""
        return self.thief_steps[LEVELS.index(level)][players - 1]


# `carnival clue-team` measures the steps, and with `--search` finds them.
_NORMAL, _HARD = (10.9, 11.4, 11.9, 11.1, 10.8), (9.8, 10.2, 10.8, 10.2, 9.6)
EDITIONS = {
    1: Edition(guesses_seen=False),
    2: Edition(guesses_seen=True, thief_steps=((12.1, 14.0, 14.9, 13.8, 12.5), _NORMAL, _HARD)),
    3: Edition(guesses_seen=True, thief_steps=((14.4, 15.4, 16.3, 15.8, 16.6), _NORMAL, _HARD)),
}
