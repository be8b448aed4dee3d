"""All that has been written on the pad for one game, with its undo and redo."""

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
MOST_UNDOS = 300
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
    only: tuple[str, ...] | None = None  # the lines that the board was copied for; None for all
    person: str = ""  # an identity, once the name has been settled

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

    def reads(self, line: str) -> bool:
        """Whether the board settles this line. One copied for another line may lack pieces."""
        return self.copied and (self.only is None or line in self.only)

    def copied_for(self, *lines: str) -> "Player":
        if self.copied and self.only is None:
            return self
        return self._replace(only=tuple(sorted({*(self.only or ()), *lines})))

    def with_board(self, ground: Fairground, line: str) -> "Player":
        """Copied for this line, or else whole. It was drawn from `holding`, so has those counts."""
        taken = [held for held, _, points in self.figures if held in HELD and not points]
        player = self.copied_for(line, *taken) if line else self._replace(only=None)
        return player.without(line, *taken)._replace(ground=ground)


class Worksheet(NamedTuple):
    position: Position  # in which a name may be blank
    entry: str = ""  # the game's identity, the same however the sheet is corrected
    columns: tuple[Player, ...] = ()  # by seat, each without its name and board; or none

    @property
    def players(self) -> list[Player]:
        names, grounds = self.position.names, self.position.grounds
        seats = zip(self.columns or [Player()] * len(names), names, grounds, strict=True)
        return [player._replace(name=name, ground=ground) for player, name, ground in seats]

    @property
    def by_hand(self) -> bool:
        """Whether it is filled in line by line, and not just from whole boards."""
        return any(column.figures or column.only is not None for column in self.columns)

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
        names, grounds, columns = zip(
            *((p.name, p.ground, p._replace(name="", ground=BLANK)) for p in players), strict=True
        )
        position = self.position._replace(names=names, grounds=grounds)
        return Worksheet(position, self.entry, columns if {*columns} != {Player()} else ())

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


Stack = tuple[tuple[Worksheet, int], ...]  # each with the seat that was then changed


class Edits(NamedTuple):
    now: Worksheet
    seat: int = 0
    past: Stack = ()
    future: Stack = ()
    cause: str = ""

    def changed(self, sheet: Worksheet, cause: str = "") -> "Edits":
        """Changes in a row with one `cause`, such as typing a name, are undone together."""
        if sheet == self.now:
            return self
        past = self.past
        if not cause or cause != self.cause:
            past = (*past[1 - MOST_UNDOS :], (self.now, self.seat))
        return _showing(sheet, self.seat, past, ())._replace(cause=cause)

    def undone(self) -> "Edits":
        if not self.past:
            return self
        sheet, seat = self.past[-1]
        return _showing(sheet, seat, self.past[:-1], (*self.future, (self.now, seat)))

    def redone(self) -> "Edits":
        if not self.future:
            return self
        sheet, seat = self.future[-1]
        return _showing(sheet, seat, (*self.past, (self.now, seat)), self.future[:-1])


def _showing(sheet: Worksheet, seat: int, past: Stack, future: Stack) -> Edits:
    return Edits(sheet, min(seat, len(sheet.players) - 1), past, future)
