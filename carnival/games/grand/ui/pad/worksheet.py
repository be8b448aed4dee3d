"""All that has been written on the pad for one game."""

from collections.abc import Iterable
from typing import NamedTuple

from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.position import Position
from carnival.games.grand.ui.pad.brush import BLANK
from carnival.text import msg

LONGEST_NAME = 60


class Player(NamedTuple):
    name: str = ""
    ground: Fairground = BLANK


class Worksheet(NamedTuple):
    position: Position  # in which a name may be blank
    entry: str = ""  # the same while one game is corrected, so that the campaign counts it once

    @property
    def players(self) -> list[Player]:
        return list(map(Player, self.position.names, self.position.grounds))

    @property
    def used(self) -> bool:
        return any(player != Player(player.name) for player in self.players)

    @property
    def named(self) -> Position:
        """With a stock name for each one left blank."""
        names = (name.strip() or stock_name(n) for n, name in enumerate(self.position.names))
        return self.position._replace(names=tuple(names))

    def with_players(self, players: Iterable[Player]) -> "Worksheet":
        names, grounds = zip(*players, strict=True)
        return self._replace(position=self.position._replace(names=names, grounds=grounds))

    def with_player(self, seat: int, player: Player) -> "Worksheet":
        return self.with_players(player if n == seat else p for n, p in enumerate(self.players))


def stock_name(seat: int) -> str:
    return str(msg("Player {number}", number=seat + 1))
