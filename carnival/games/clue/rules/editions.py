"""The rulings that differ between editions. A released edition never changes."""

from typing import NamedTuple

LEVELS = ("easy", "normal", "hard")


class Edition(NamedTuple):
    guesses_seen: bool
    # For each of `LEVELS`, the thief's steps against one to five players. None without a Team Game.
    thief_steps: tuple[tuple[int, ...], ...] = ()

    def steps_to_gate(self, level: str, players: int) -> int:
        return self.thief_steps[LEVELS.index(level)][players - 1]


# `carnival clue-team` measures the steps, and with `--search` finds them.
EDITIONS = {
    1: Edition(guesses_seen=False),
    2: Edition(
        guesses_seen=True,
        thief_steps=((12, 14, 15, 15, 15), (11, 12, 12, 12, 12), (10, 11, 11, 11, 11)),
    ),
}
