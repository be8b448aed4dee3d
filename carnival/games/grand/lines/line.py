"""One row of a score sheet."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.pack import Pack
from carnival.text import Message, Text, joined, msg

PRINTED, REPORTED, HOUSE = "printed", "reported", "house"
Parts = list[tuple[int, int]]  # (squares, the points that they earn)


def apiece(what: Message, count: int, points: int) -> Message:
    """As in "3 tickets, worth 2 each"."""
    if count < 2:
        return what
    text = (
        msg("{what}, worth {points} each") if points > 0 else msg("{what}, costing {points} each")
    )
    return text.filled(what=what, points=abs(points))


class Working(NamedTuple):
    """How a line came to its points, in words and on the board."""

    text: Text
    squares: int = 0
    groups: tuple[tuple[int, str], ...] = ()  # (squares to outline together, a number to show)
    arrows: tuple[tuple[int, int], ...] = ()  # (from, to): two squares of one row or column
    bigtop: bool = False
    entry: bool = False
    places: tuple[str, ...] = ()  # the groups by their squares, where the choice is the answer


class Pieces(NamedTuple):
    """Something that lines count."""

    id: str
    label: Message
    counted: Callable[[int], Message]  # as in "3 tickets"
    amount: Callable[[Scene], int]
    squares: Callable[[Scene], int] = lambda scene: 0
    each: Message | None = None  # the rule for so many {points} apiece

    def words(self, scene: Scene) -> Message:
        return self.counted(self.amount(scene))

    def working(self, scene: Scene, text: Text = "") -> Working:
        return Working(text or self.words(scene), self.squares(scene), bigtop=self.id == "bigtop")

    def worth_each(self, scene: Scene, points: int) -> Working:
        return self.working(scene, apiece(self.words(scene), self.amount(scene), points))


class Contest(NamedTuple):
    """Something that players compare across the table."""

    label: Message
    amount: Callable[[Scene], int]
    prize: int  # 0 where leading changes a line in some other way
    fewest: bool = False
    least: int = 1  # to have the most

    def leads(self, scene: Scene) -> bool:
        return self.leads_with(self.amount(scene), map(self.amount, scene.rivals))

    def leads_with(self, own: int, rivals: Iterable[int]) -> bool:
        """Ties all lead."""
        if self.fewest:
            return all(own <= rival for rival in rivals)
        return own >= self.least and all(own >= rival for rival in rivals)

    def points(self, scene: Scene) -> int:
        return self.prize if self.leads(scene) else 0


class Without(NamedTuple):
    """A line's words where a module that they speak of is not in play."""

    module: str
    rule: Text = ""  # empty where the rule stays as it is
    house: Text = ""


class Line(NamedTuple):
    """`points` is the cheap part; `explain` is for people."""

    id: str
    label: Message
    rule: Text
    points: Callable[[Scene], int]
    explain: Callable[[Scene], Working]
    origin: str = PRINTED  # of `rule`
    house: Text = ""  # our rulings where the rule is silent
    sized: bool = False  # whether tall-tale can change it
    contests: tuple[Contest, ...] = ()
    figures: Callable[[Pack], Text] | None = None  # values that a pack supplies
    by_count: tuple[Pieces, Callable[[int], int]] | None = None  # where one count gives the points
    by_compared_count: tuple[Pieces, Callable[[int], int]] | None = None  # and decides `contests`
    without: Without | None = None
    pays: tuple[int, ...] = ()  # the figures of `rule`, as a reminder, where no count gives them

    def worded_for(self, modules: tuple[str, ...]) -> "Line":
        if not self.without or self.without.module in modules:
            return self
        return self._replace(rule=self.without.rule or self.rule, house=self.without.house)

    def from_counts(self, counts: Sequence[int | None]) -> list[int | None]:
        """Each seat's points, majorities included, where a count settles the line.

        A seat that is not counted yet has None, and is nobody's rival.
        """
        counting = self.by_count or self.by_compared_count
        assert counting, self.id
        known = [count for count in counts if count is not None]

        def worth(own: int) -> int:
            prizes = (c.prize for c in self.contests if c.leads_with(own, known))
            return counting[1](own) + sum(prizes)

        return [None if count is None else worth(count) for count in counts]

    def ruling(self, pack: Pack) -> Text:
        """All of this line that is a house rule, with the pack's own values."""
        return joined([self.house, self.figures(pack)]) if self.figures else self.house
