"""All that has been written on the pad for one game."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from carnival.core.names import unused_name
from carnival.games.grand.formats.positions import OTHER_TRICK
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import ALL
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring.scorer import TALL_TALE

BLANK = Fairground(walkways=ALL)  # a board that has not been copied
LONGEST_NAME = 60
# The lines that count what lies beside the board, which other lines may read too.
HELD = {"bigtop": "bigtop", "peanuts": "peanuts", "finale": "finales", "tricks": "tricks"}


class Figure(NamedTuple):
    """A number entered for a line: its points, or else its count."""

    line: str
    value: int
    points: bool = False


class Player(NamedTuple):
    name: str = ""
    ground: Fairground = BLANK
    figures: tuple[Figure, ...] = ()  # each overrides what the board says

    @property
    def copied(self) -> bool:
        return self.ground != BLANK

    @property
    def holding(self) -> Fairground:
        """The board, with the counts that were entered for what lies beside it."""
        ground = self.ground
        for line, value, points in self.figures:
            if line in HELD and not points:
                ground = with_count(ground, HELD[line], value)
        return ground

    def figure(self, line: str) -> Figure | None:
        return next((figure for figure in self.figures if figure.line == line), None)

    def without(self, *lines: str) -> "Player":
        return self._replace(figures=tuple(f for f in self.figures if f.line not in lines))

    def with_figure(self, figure: Figure) -> "Player":
        return self._replace(figures=tuple(sorted((*self.without(figure.line).figures, figure))))

    def with_board(self, ground: Fairground) -> "Player":
        """`ground` was drawn from `holding`, so it has taken those counts over."""
        taken = (line for line, _, points in self.figures if line in HELD and not points)
        return self.without(*taken)._replace(ground=ground)


class Worksheet(NamedTuple):
    position: Position  # in which a name may be blank
    entry: str = ""  # the same while one game is corrected, so that the campaign counts it once
    figures: tuple[tuple[Figure, ...], ...] = ()  # by seat; empty while there are none

    @property
    def players(self) -> list[Player]:
        names, grounds = self.position.names, self.position.grounds
        return list(map(Player, names, grounds, self.figures or [()] * len(names)))

    @property
    def used(self) -> bool:
        return any(player.copied or player.figures for player in self.players)

    @property
    def named(self) -> Position:
        """As it is scored: no name blank or the same as another, and every count in place."""
        names: list[str] = []
        for seat, name in enumerate(self.position.names):
            names.append(unused_name(name.strip() or stock_name(seat), names))
        grounds = tuple(player.holding for player in self.players)
        return self.position._replace(names=tuple(names), grounds=grounds)

    def with_players(self, players: Iterable[Player]) -> "Worksheet":
        names, grounds, figures = zip(*players, strict=True)
        position = self.position._replace(names=names, grounds=grounds)
        return Worksheet(position, self.entry, figures if any(figures) else ())

    def with_player(self, seat: int, player: Player) -> "Worksheet":
        return self.with_players(player if n == seat else p for n, p in enumerate(self.players))


def stock_name(seat: int) -> str:
    """As records hold it. `shown_name` puts it into words."""
    return f"Player {seat + 1}"


def with_count(ground: Fairground, field: str, count: int) -> Fairground:
    """Tricks are only counted, but for Tall Tale, which is the last to go."""
    met = sorted(ground.tricks, key=lambda trick: trick != TALL_TALE)
    held: Any = (*met, *[OTHER_TRICK] * count)[:count] if field == "tricks" else count
    return ground._replace(**{field: held})
