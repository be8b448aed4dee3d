"""The few patterns that most scoring lines follow, and the lines that cities share."""

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement

from carnival.games.grand import about
from carnival.games.grand.lines import pieces as kinds
from carnival.games.grand.lines.line import Contest, Line, Parts, Pieces, Without, Working, apiece
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.grid import PLOTS, beside, singles, union
from carnival.text import Message, Text, joined, listed, msg, plural, plus

Tally = tuple[int, ...]  # ticketed attractions, indexed by size

ATTRACTIONS, CLOWNS, GUESTS, SETS = msg("Attractions"), msg("Clowns"), msg("Guests"), msg("Sets")
_MALLET_ADJACENCY = msg(
    "A large mallet fills its plot, and a held mini foundation touches nothing."
)
_NO_MINIS = Without(modules.MINIS, house=msg("A large mallet fills its plot."))
LONE_CLOWN = msg("A lone clown is a group of one.")
ENORMOUS_IS_WILD = msg("A ticketed enormous attraction counts as any one size from 1 to 5.")


def ladder(values: Sequence[int], count: int) -> int:
    """`values[0]` for one, `values[1]` for two, and the last for that many or more."""
    return values[min(count, len(values)) - 1] if count else 0


def multiplied(pieces: Pieces, by: Pieces, scene: Scene) -> Working:
    text = msg("{what} times {by}", what=pieces.words(scene), by=by.words(scene))
    return pieces.working(scene, text)._replace(squares=pieces.squares(scene) | by.squares(scene))


def counted(pieces: Pieces, rule: Text, worth: Callable[[int], int], house: Text = "") -> Line:
    """A line whose points depend only on how many pieces there are."""
    amount = pieces.amount
    return Line(
        pieces.id,
        pieces.label,
        rule,
        lambda scene: worth(amount(scene)),
        pieces.working,
        house=house,
        by_count=(pieces, worth),
    )


def each(pieces: Pieces, points: int, house: Text = "") -> Line:
    rule = pieces.each.filled(points=abs(points)) if pieces.each else ""
    line = counted(pieces, rule, points.__mul__, house)
    return line._replace(explain=lambda scene: pieces.worth_each(scene, points))


def every(pieces: Pieces, batch: int, points: int, rule: Message) -> Line:
    """Points for each full batch of pieces."""

    def explain(scene: Scene) -> Working:
        text = msg("{what}: no full group of {batch}")
        if full := pieces.amount(scene) // batch:
            text = plural(
                "{what}: {count} group of {batch}", "{what}: {count} groups of {batch}", full
            )
        return pieces.working(scene, text.filled(what=pieces.words(scene), batch=batch))

    return counted(pieces, rule, lambda count: count // batch * points)._replace(explain=explain)


def added_up(parts: Parts, counting: Callable[[int], Message]) -> Working:
    """Each part outlined with its points, and how many earn how much."""
    parts = [(squares, points) for squares, points in parts if points]
    values = [points for _, points in parts]
    terms = [
        plural("{count} worth {points}", "{count} worth {points} each", values.count(n), points=n)
        for n in sorted(set(values), reverse=True)
    ]
    text: Text = joined([counting(len(parts)), listed(terms)], ": ")
    if len(terms) == 1:
        text = apiece(counting(len(parts)), len(parts), values[0])
    groups = tuple((squares, plus(points)) for squares, points in parts if squares)
    return Working(text, union(squares for squares, _ in parts), groups)


def summed(
    line_id: str,
    label: Message,
    rule: Text,
    parts: Callable[[Scene], Parts],
    counting: Callable[[int], Message],
    *,
    house: Text = "",
    sized: bool = False,
    pays: tuple[int, ...] = (),
) -> Line:
    """A line in which each attraction, group or piece earns points of its own."""
    return Line(
        line_id,
        label,
        rule,
        lambda scene: sum([points for _, points in parts(scene)]),
        lambda scene: added_up(parts(scene), counting),
        house=house,
        sized=sized,
        pays=pays,
    )


def with_contest(line: Line, contest: Contest, rule: Text, house: Text = "") -> Line:
    """The line plus a prize for leading the table."""

    def explain(scene: Scene) -> Working:
        working = line.explain(scene)
        prize = contest.leads(scene) and joined([contest.label, plus(contest.prize)], ": ")
        return working._replace(text=joined([working.text, prize], " · "))

    count = line.by_count or line.by_compared_count
    return line._replace(
        rule=rule,
        house=house,
        points=lambda scene: line.points(scene) + contest.points(scene),
        explain=explain,
        contests=(*line.contests, contest),
        by_count=None,
        by_compared_count=count if count and count[0].amount is contest.amount else None,
    )


def with_wild(tally: Tally, wild: tuple[int, ...]) -> Tally:
    """The tally once the enormous attractions count as these sizes."""
    return (*(count + wild.count(size) for size, count in enumerate(tally[:6])), 0)


def best_wild(tally: Tally, worth: Callable[[Tally], int]) -> tuple[int, tuple[int, ...]]:
    """The most points when each enormous attraction counts as a size from 1 to 5, and those."""
    choices = combinations_with_replacement(range(1, 6), tally[6])
    wild = max(choices, key=lambda sizes: worth(with_wild(tally, sizes)))
    return worth(with_wild(tally, wild)), wild


def by_size(scene: Scene, wild: tuple[int, ...]) -> dict[int, list[int]]:
    """The ticketed attractions of each size, with enormous ones counted as the `wild` sizes."""
    members = {size: scene.of_size(size) for size in range(1, 7)}
    for size in wild:
        members[size].append(members[6].pop(0))
    return members


def sets_of_one_size(
    scene: Scene, wild: tuple[int, ...], values: Callable[[int], Sequence[int]], none: Message
) -> Working:
    texts, groups = [], []
    for size, members in list(by_size(scene, wild).items())[:5]:
        if points := ladder(values(size), len(members)):
            text = msg("{members} of size {size} for {points}")
            if size in wild:
                text = msg("{members} of size {size}, counting {enormous} enormous, for {points}")
            blanks = {"members": len(members), "size": size, "enormous": wild.count(size)}
            texts.append(text.filled(points=about.points(points), **blanks))
            groups.append((union(members), plus(points)))
    squares = union(squares for squares, _ in groups)
    return Working(joined(texts, "; ") or none, squares, tuple(groups))


def unticketed_sizes(scene: Scene, largest: int) -> list[int]:
    tally = scene.tally()
    return [size for size in range(1, largest + 1) if not tally[size]]


def sizes_missing(sizes: list[int]) -> Message:
    if not sizes:
        return msg("Every size has a ticket")
    return msg("No ticket on size {sizes}", sizes=listed(sizes))


def ticketed_attractions(count: int) -> Message:
    return plural("{count} ticketed attraction", "{count} ticketed attractions", count)


def clown_pairs(count: int) -> Message:
    return plural("{count} pair of clowns", "{count} pairs of clowns", count)


def scoring_barkers(count: int) -> Message:
    return plural("{count} barker that scores", "{count} barkers that score", count)


def clown_groups(count: int) -> Message:
    return plural("{count} group of clowns", "{count} groups of clowns", count)


def placed_mallets(rule: Message, parts: Callable[[Scene], Parts]) -> Line:
    """A line in which a mallet's cost depends on what it touches."""
    pieces = kinds.MALLETS
    line = summed(pieces.id, pieces.label, rule, parts, pieces.counted, house=_MALLET_ADJACENCY)
    return line._replace(without=_NO_MINIS, pays=(-1, -2))


def mallet_costs(scene: Scene, doubled: Callable[[int], int]) -> Parts:
    """A small mallet stands on its square, a large one on its plot, and a held mini nowhere."""
    placed = singles(scene.ground.sites) + [plot for plot in PLOTS if plot & scene.empty]
    held = [(0, -1)] * scene.ground.spare_minis
    return [(one, -2 if doubled(one) else -1) for one in placed] + held


def touching(squares: int, scene: Scene) -> list[int]:
    """The sizes of the other ticketed attractions that are adjacent to these squares."""
    around = beside(squares) & ~squares
    return [size for attraction, size in scene.ticketed.items() if attraction & around]


SIZE_POINTS = summed(
    "attractions",
    ATTRACTIONS,
    msg("Each ticketed attraction scores its size."),
    lambda scene: list(scene.ticketed.items()),
    ticketed_attractions,
    sized=True,
)
# A module scores its own line wherever the city does not require it.
STAND_ALONE = {
    modules.GOLDEN: each(kinds.GOLDEN_TICKETS, 2),
    modules.CLOWNS: each(kinds.AMUSED_GUESTS, 2),
    modules.PEANUTS: every(kinds.PEANUTS, 2, 1, msg("Every 2 peanuts score 1.")),
    modules.FINALES: each(kinds.FINALES, 8),
}
