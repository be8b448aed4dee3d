"""Running scores, kept so that a tap which changes no board never scores one."""

from functools import lru_cache

from carnival.games.grand.model.state import State
from carnival.games.grand.scoring import scorer
from carnival.games.grand.scoring.stars import stars as solo_stars

points = lru_cache(maxsize=64)(scorer.points)
stars = lru_cache(maxsize=16)(solo_stars)


def totals(state: State) -> list[int]:
    return [sum(lines.values()) for lines in points(state.position)]


def changes(before: State, after: State, seat: int) -> dict[str, int]:
    """The gain or loss of each line that differs."""
    old, new = points(before.position)[seat], points(after.position)[seat]
    return {line: new[line] - old[line] for line in new if new[line] != old[line]}
