"""What a city is made of."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.pack import Pack

PRINTED, REPORTED, HOUSE = "printed", "reported", "house"


class Working(NamedTuple):
    """How a line came to its points, in words and on the board."""

    text: str
    squares: int = 0
    groups: tuple[tuple[int, str], ...] = ()  # (squares to outline together, a short caption)
    arrows: tuple[tuple[int, int], ...] = ()  # (from, to): two squares of one row or column
    bigtop: bool = False
    entry: bool = False


class Contest(NamedTuple):
    """Something that players compare across the table."""

    label: str
    amount: Callable[[Scene], int]
    prize: int  # 0 where leading changes a line in some other way
    fewest: bool = False

    def leads(self, scene: Scene) -> bool:
        """Ties all lead. Having the most takes at least one."""
        own = self.amount(scene)
        if self.fewest:
            return all(own <= self.amount(rival) for rival in scene.rivals)
        return own > 0 and all(own >= self.amount(rival) for rival in scene.rivals)

    def points(self, scene: Scene) -> int:
        return self.prize if self.leads(scene) else 0


class Line(NamedTuple):
    """One row of a score sheet. `points` is the cheap part; `explain` is for people."""

    id: str
    label: str
    rule: str
    points: Callable[[Scene], int]
    explain: Callable[[Scene], Working]
    origin: str = PRINTED  # of `rule`
    house: str = ""  # our rulings where the rule is silent
    sized: bool = False  # whether tall-tale can change it
    contests: tuple[Contest, ...] = ()
    figures: Callable[[Pack], str] | None = None  # values that a pack supplies

    def ruling(self, pack: Pack) -> str:
        """All of this line that is a house rule, with the pack's own values."""
        return f"{self.house} {self.figures(pack)}" if self.figures else self.house


class Threshold(NamedTuple):
    """A row of a solo card: these lines together must reach the difficulty's points."""

    lines: tuple[str, ...]
    points: tuple[int, ...]  # in the order of `table.DIFFICULTIES`
    house: str = ""


class City(NamedTuple):
    id: str
    name: str
    state: str
    theme: str
    modules: tuple[str, ...]  # on by default
    required: tuple[str, ...]
    lines: tuple[Line, ...]
    reads: tuple[str, ...]  # which of guests, barkers, entry, peanuts and tricks its lines count
    thresholds: tuple[Threshold, ...] = ()
    solo: bool = True  # whether one player may sit down alone
    races: bool = False
    gifts: bool = False
    ticket_squares: bool = False  # whether it matters which square of an attraction has a ticket
    sightlines: bool = False  # whether a line other than the mallets looks along walkways


def row(lines: str, *points: int, house: str = "") -> Threshold:
    return Threshold(tuple(lines.split(" + ")), points, house)
