"""The solo game's verdict: thresholds, solo score and title."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.core.result import SoloResult
from carnival.games.grand.cities import city_named
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS, Position

RANKS = ("Legendary", "Revered", "Honored", "Admired", "Acknowledged", "Forgotten")
CALLINGS = {"easy": "Charlatan", "normal": "Promoter", "hard": "Impresario", "extreme": "Genius"}
REACHES = {
    "relaxed": "Citywide",
    "regular": "Statewide",
    "difficult": "Countrywide",
    "severe": "Worldwide",
}


class Progress(NamedTuple):
    """One row of the solo card."""

    lines: tuple[str, ...]
    points: int
    needed: int
    house: str = ""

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
        for row in city_named(position.city).thresholds
    ]


def finales_dealt(finale_level: str) -> int:
    return sum(FINALE_COLUMNS[finale_level]) if finale_level else 0


def title(score: int, difficulty: str, finale_level: str = "") -> str:
    rank = RANKS[min(max(-score, 0), len(RANKS) - 1)]
    return f"{rank} {CALLINGS[difficulty]} {REACHES.get(finale_level, '')}".rstrip()


def verdict(position: Position, points: Mapping[str, int]) -> SoloResult | None:
    rows = progress(position, points)
    if not rows:
        return None
    missed = tuple(row.lines[0] for row in rows if not row.met)
    score = -len(missed)
    if position.finale_level:
        claimed = position.grounds[0].finales
        score += claimed - (finales_dealt(position.finale_level) - claimed)
    return SoloResult(missed, score, title(score, position.difficulty, position.finale_level))
