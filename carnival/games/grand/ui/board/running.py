"""Running scores, kept so that a tap which changes no board never scores one."""

from functools import lru_cache

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.games.grand.cities import lines_of
from carnival.games.grand.model.state import State
from carnival.games.grand.scoring import scorer
from carnival.text import Text

points = lru_cache(maxsize=64)(scorer.points)
standings = lru_cache(maxsize=16)(scorer.standings)


def totals(state: State) -> list[int]:
    return [sum(lines.values()) for lines in points(state.position)]


def changes(before: State, after: State, seat: int) -> list[tuple[Text, int]]:
    """The label and the gain or loss of each line that differs, the largest first."""
    old, new = points(before.position)[seat], points(after.position)[seat]
    lines = lines_of(before.position)
    found = [(line.label, new[line.id] - old[line.id]) for line in lines]
    return sorted((change for change in found if change[1]), key=lambda change: -abs(change[1]))


def only_risked(before: State, after: State, seat: int) -> bool:
    """Whether a fall in the total takes away nothing that was earned."""
    return standings(after.position)[seat].earned >= standings(before.position)[seat].earned


def to_beat(rival: Match | None, seat: int) -> tuple[Text, int] | None:
    """The name and total of whoever sent this deal."""
    if rival is None:
        return None
    return shown_name(rival.setup.seats[seat].name), totals(rival.state)[seat]
