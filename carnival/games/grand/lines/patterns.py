"""The few patterns that most scoring lines follow, and the lines that cities share."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from carnival.games.grand.lines.line import Contest, Line, Working
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.grid import beside, singles, union

Parts = list[tuple[int, int]]  # (squares, the points that they earn)


def number(points: int | str) -> str:
    """With a true minus sign, which screen readers speak."""
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def ladder(values: Sequence[int], count: int) -> int:
    """`values[0]` for one, `values[1]` for two, and the last for that many or more."""
    return values[min(count, len(values)) - 1] if count else 0


class Pieces(NamedTuple):
    """Something that lines count."""

    id: str
    label: str
    one: str
    many: str
    amount: Callable[[Scene], int]
    squares: Callable[[Scene], int] = lambda scene: 0

    def working(self, scene: Scene, more: str = "") -> Working:
        text = plural(self.amount(scene), self.one, self.many) + more
        return Working(text, self.squares(scene), bigtop=self is BIGTOP)


def _on_board(line_id: str, one: str, squares: Callable[[Scene], int]) -> Pieces:
    many = one + "s"
    return Pieces(line_id, many.capitalize(), one, many, lambda s: squares(s).bit_count(), squares)


TICKETS = _on_board("tickets", "ticket", lambda s: s.ground.tickets | s.ground.golden)
GOLDEN_TICKETS = _on_board("golden-tickets", "golden ticket", lambda s: s.ground.golden)
BARKERS = _on_board("barkers", "barker", lambda s: s.ground.barkers)
BIGTOP = Pieces(
    "bigtop", "Bigtop", "guest in the Bigtop", "guests in the Bigtop", lambda s: s.ground.bigtop
)
TRICKS = Pieces("tricks", "Tricks", "trick met", "tricks met", lambda s: len(s.ground.tricks))
PEANUTS = Pieces("peanuts", "Peanuts", "peanut", "peanuts", lambda s: s.ground.peanuts)
FINALES = Pieces(
    "finale", "Grand finale", "finale claimed", "finales claimed", lambda s: s.ground.finales
)
MALLETS = Pieces(
    "mallets",
    "Mallets",
    "visible mallet",
    "visible mallets",
    lambda s: s.mallets,
    lambda s: s.ground.sites | s.empty,
)


def counted(pieces: Pieces, rule: str, worth: Callable[[int], int], house: str = "") -> Line:
    """A line whose points depend only on how many pieces there are."""
    amount = pieces.amount
    return Line(
        pieces.id, pieces.label, rule, lambda s: worth(amount(s)), pieces.working, house=house
    )


def each(pieces: Pieces, points: int, house: str = "") -> Line:
    rule = f"Each {pieces.one} {'scores' if points > 0 else 'costs'} {abs(points)}."
    line = counted(pieces, rule, points.__mul__, house)
    return line._replace(explain=lambda s: pieces.working(s, f" × {number(points)}"))


def every(pieces: Pieces, batch: int, points: int) -> Line:
    """Points for each full batch of pieces."""

    def explain(scene: Scene) -> Working:
        batches = plural(pieces.amount(scene) // batch, "full lot")
        return pieces.working(scene, f": {batches} of {batch}")

    rule = f"Every {batch} {pieces.many} {'score' if points > 0 else 'cost'} {abs(points)}."
    return counted(pieces, rule, lambda count: count // batch * points)._replace(explain=explain)


def added_up(parts: Parts, noun: str) -> Working:
    """Each part outlined with its points, and their sum spelt out."""
    parts = [(squares, points) for squares, points in parts if points]
    values = [points for _, points in parts]
    terms = "".join(
        (" + " if value > 0 else " − ")
        + (f"{values.count(value)}×{abs(value)}" if values.count(value) > 1 else str(abs(value)))
        for value in sorted(set(values), reverse=True)
    )
    text = plural(len(parts), noun) + terms.replace(" + ", ": ", 1)
    if values and max(values) < 0:
        text = text.replace(" − ", ": −", 1)
    groups = tuple((squares, signed(points)) for squares, points in parts if squares)
    return Working(text, union(squares for squares, _ in parts), groups)


def summed(
    line_id: str,
    rule: str,
    parts: Callable[[Scene], Parts],
    noun: str,
    *,
    house: str = "",
    sized: bool = False,
) -> Line:
    """A line in which each attraction, group or piece earns points of its own."""
    return Line(
        line_id,
        line_id.replace("-", " ").capitalize(),
        rule,
        lambda scene: sum([points for _, points in parts(scene)]),
        lambda scene: added_up(parts(scene), noun),
        house=house,
        sized=sized,
    )


def with_contest(line: Line, contest: Contest, rule: str, house: str = "") -> Line:
    """The line plus a prize for leading the table."""

    def explain(scene: Scene) -> Working:
        working = line.explain(scene)
        prize = f"; {contest.label.lower()}, {signed(contest.prize)}" * contest.leads(scene)
        return working._replace(text=working.text + prize.replace("bigtop", "Bigtop"))

    return line._replace(
        rule=rule,
        house=house,
        points=lambda scene: line.points(scene) + contest.points(scene),
        explain=explain,
        contests=(contest,),
    )


def mallet_squares(scene: Scene) -> list[int]:
    """Each mallet on the board: a small one's square, or a large one's whole plot."""
    return singles(scene.ground.sites) + scene.empty_plots()


def held_minis(scene: Scene, points: int) -> Parts:
    """Held minis are small mallets that stand nowhere."""
    return [(0, points)] * scene.ground.spare_minis


def touching(squares: int, scene: Scene) -> list[int]:
    """The sizes of the other ticketed attractions that are adjacent to these squares."""
    around = beside(squares) & ~squares
    return [size for attraction, size in scene.ticketed.items() if attraction & around]


MALLET_ADJACENCY = "A large mallet fills its plot, and a held mini foundation touches nothing."

SIZE_POINTS = summed(
    "attractions",
    "Each ticketed attraction scores its size.",
    lambda scene: list(scene.ticketed.items()),
    "ticketed attraction",
    sized=True,
)
_AMUSED = Pieces(
    "clowns",
    "Clowns",
    "guest next to a clown",
    "guests next to a clown",
    lambda s: (s.ground.guests & beside(s.clowns)).bit_count(),
    lambda s: s.ground.guests & beside(s.clowns) | s.clowns & beside(s.ground.guests),
)
# A module scores its own line wherever the city does not require it.
STAND_ALONE = {
    modules.GOLDEN: each(GOLDEN_TICKETS, 2),
    modules.CLOWNS: each(_AMUSED, 2)._replace(
        rule="Each Fairground guest next to a clown on a ticketed attraction scores 2."
    ),
    modules.PEANUTS: every(PEANUTS, 2, 1),
    modules.FINALES: each(FINALES, 8),
}
