"""What a player has made of the shipped puzzles. Home reads it, so it loads none of them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from carnival.web.play.game_ui import Items
from carnival.web.storage.profile import Profile

ITEMS, KEY = "puzzles", "results"
BEST = 3


class Progress(NamedTuple):
    """On one puzzle. Once it is solved, nothing changes it."""

    stars: int = 0
    tries: int = 0
    helped: bool = False  # by a nudge or by the answer

    @property
    def solved(self) -> bool:
        return self.stars == BEST

    def after(self, stars: int) -> "Progress":
        if self.solved:
            return self
        return self._replace(stars=max(self.stars, stars), tries=self.tries + 1)

    def with_help(self) -> "Progress":
        return self if self.solved else self._replace(helped=True)


def _read(value: Any) -> dict[str, Progress]:
    """An import may have put anything here."""
    return {
        puzzle: Progress(*fields)
        for puzzle, fields in (value.items() if isinstance(value, dict) else ())
        if isinstance(fields, list)
        and [*map(type, fields)] == [int, int, bool]
        and 0 <= fields[0] <= BEST
        and fields[1] >= 0
    }


def _written(results: Mapping[str, Progress]) -> dict[str, list[int]]:
    return {puzzle: list(progress) for puzzle, progress in results.items()}


def results(stored: Callable[[str], Items]) -> dict[str, Progress]:
    """By the puzzles' ids."""
    return _read(stored(ITEMS).get(KEY))


def record(profile: Profile, puzzle: str, progress: Progress) -> None:
    profile.items(ITEMS).put(KEY, _written(results(profile.items) | {puzzle: progress}))


def merged(key: str, ours: Any, theirs: Any) -> dict[str, Any]:
    """For import: the better of two devices' results on each puzzle."""
    best = _read(ours)
    for puzzle, progress in _read(theirs).items():
        if puzzle not in best or progress.stars > best[puzzle].stars:
            best[puzzle] = progress
    return {key: _written(best)}
