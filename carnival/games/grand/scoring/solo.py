"""The solo game's verdict: thresholds, solo score and title."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.core.result import SoloResult
from carnival.games.grand.cities import city_named
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS, Position
from carnival.games.grand.scoring.titles import title_for
from carnival.text import Text


class Progress(NamedTuple):
    """One row of the solo card."""

    lines: tuple[str, ...]
    points: int
    needed: int
    house: Text = ""

    @property
    def met(self) -> bool:
        return self.points >= self.needed


def progress(position: Position, points: Mapping[str, int]) -> list[Progress]:
    """The solo card for these points by line; empty when no thresholds apply."""
    if not position.difficulty:
        return []
    level = DIFFICULTIES.index(position.difficulty)
    return [
        Progress(row.lines, sum([points[line] for line in row.lines]), row.points[level], row.house)
        for row in city_named(position.city, position.edition).thresholds
    ]


def finales_dealt(finale_level: str) -> int:
    return sum(FINALE_COLUMNS[finale_level]) if finale_level else 0


def verdict(position: Position, points: Mapping[str, int]) -> SoloResult | None:
    rows = progress(position, points)
    if not rows:
        return None
    missed = tuple(row.lines[0] for row in rows if not row.met)
    score = -len(missed)
    if position.finale_level:
        claimed = position.grounds[0].finales
        score += claimed - (finales_dealt(position.finale_level) - claimed)
    title = title_for(score, position.difficulty, position.finale_level)
    return SoloResult(missed, score, title.english)
