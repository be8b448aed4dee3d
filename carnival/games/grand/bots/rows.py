"""A city's scoring lines and solo card as the bots count them."""

from typing import NamedTuple

from carnival.games.grand.cities import City
from carnival.games.grand.model.position import DIFFICULTIES

POINT = 1024  # values are in these parts of a point
ROW = 25 * POINT  # the worth of a row of the solo card
EXTRAS = "extras"  # the lines of modules that the city does not require, as one
MALLETS = "mallets"
_GAP_UNIT = 16


class Row(NamedTuple):
    """A row of the solo card."""

    places: tuple[int, ...]  # of its lines; it goes by the name of the first
    needed: int
    scale: int  # a shortfall that counts as large

    def points(self, by_line: list[int]) -> int:
        return sum([by_line[place] for place in self.places])

    def credit(self, points: int) -> int:
        """ROW if it is met. A near miss earns some, which shows a learner the way."""
        if points >= self.needed:
            return ROW
        return ROW * 12 * self.scale // (20 * self.scale + 30 * (self.needed - points))

    def gap(self, points: int) -> int:
        parts = -(_GAP_UNIT * (points - self.needed) // self.scale)
        return min(max(parts, -_GAP_UNIT // 2), 2 * _GAP_UNIT)


def line_names(city: City) -> tuple[str, ...]:
    return (*[line.id for line in city.lines], EXTRAS)


def by_line(city: City, points: list[int]) -> list[int]:
    """The points of every line in play, with the extras added up."""
    return [*points[: len(city.lines)], sum(points[len(city.lines) :])]


def rows_for(city: City, difficulty: str) -> list[Row]:
    names, rows = line_names(city), []
    for row in city.thresholds if difficulty else ():
        needed = row.points[DIFFICULTIES.index(difficulty)]
        scale = max(abs(needed), row.points[-1] - row.points[0], 4)
        rows.append(Row(tuple(map(names.index, row.lines)), needed, scale))
    return rows


def row_names(city: City, difficulty: str) -> tuple[str, ...]:
    return tuple(row.lines[0] for row in city.thresholds) if difficulty else ()
