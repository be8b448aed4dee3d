"""A solo card's rows as things to do, such as "1 of 2 guests in the Bigtop".

Laying and building open sites and rides that cost points until they are finished, so each row
counts what has been done, which those never undo. Whether it is met is always the card's own word.
"""

from collections.abc import Callable
from itertools import count, product
from typing import NamedTuple

from carnival.games.grand import about
from carnival.games.grand.cities import birmingham, des_moines, fort_wayne, lines_of, tulsa, utica
from carnival.games.grand.lines.line import Line, Pieces
from carnival.games.grand.lines.patterns import clown_pairs, ticketed_attractions
from carnival.games.grand.lines.pieces import BARKERS, BIGTOP, GOLDEN_TICKETS, MALLETS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import grid
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import scorer, solo
from carnival.text import Message, Text, joined, msg, plural

_SQUARES = 64
_SOLO_BARKERS = 3
# The most that a small and a large mallet cost, where a line does not simply count them.
_MALLET_COSTS = {"hartford": (3, 2), "fort-wayne": (2, 2), "duluth": (2, 2)}


class Count(NamedTuple):
    have: int
    need: int
    things: Callable[[int], Message]
    whole: int = 0  # if given, the star fills towards this, and the words tell only what is left
    at_best: bool = False  # whether `need` moves with play, so that only what is left is told


class Star(NamedTuple):
    row: solo.Progress
    counts: tuple[Count, ...]  # none where there is nothing to do

    @property
    def lines(self) -> tuple[str, ...]:
        return self.row.lines

    @property
    def met(self) -> bool:
        return self.row.met

    @property
    def have(self) -> int:
        return sum(min(each.have, each.need) for each in self.counts)

    @property
    def need(self) -> int:
        return sum(each.need for each in self.counts)

    @property
    def share(self) -> float:
        return 1 if self.met else self.have / (sum(c.whole or c.need for c in self.counts) or 1)

    @property
    def figures(self) -> Text:
        """As short as can be."""
        if self.counts and (self.counts[0].whole or self.counts[0].at_best):
            return plural("{count} left", "{count} left", self.need - self.have)
        return f"{self.have}/{self.need}"

    @property
    def in_points(self) -> Text:
        words = msg("In points: {points} now, {needed} needed")
        return words.filled(points=self.row.points, needed=self.row.needed)

    @property
    def words(self) -> Text:
        if not self.counts:
            return msg("A free star") if self.met else self.in_points
        if (first := self.counts[0]).whole:
            return msg("Mallets covered") if self.met else first.things(first.need - first.have)
        if self.met:
            return joined([each.things(each.have) for each in self.counts], ", ")
        if first.at_best:
            return msg("To go: {things}", things=first.things(first.need - first.have))
        so_far = msg("{have} of {things}")
        parts = [so_far.filled(have=c.have, things=c.things(c.need)) for c in self.counts]
        return joined(parts, ", ")


Task = Callable[[Scene, solo.Progress], tuple[Count, ...]]


def _rounded_up(amount: int, step: int) -> int:
    return -(-amount // step)


def _covered(city: str, line: Line, scene: Scene, needed: int) -> Count:
    """Squares that show no mallet, against the fewest that would meet the goal."""
    if line.by_count:
        allowed = next(n for n in count() if line.by_count[1](n + 1) < needed)
        small = large = 1
    else:
        allowed, (small, large) = max(-needed, 0), _MALLET_COSTS.get(city, (1, 1))
    have, ground = _SQUARES - MALLETS.squares(scene).bit_count(), scene.ground
    plots = min(ground.large_mallets, allowed // large)
    need = _SQUARES - 4 * plots - (allowed - large * plots) // small
    # Held minis are mallets too, but counting them sooner would make a tile that brings one a loss.
    if have >= need and ground.spare_minis:
        return Count(have, have + 1, lambda _: msg("Place your minis"), _SQUARES + 1)
    return Count(have, need, _squares_to_cover, _SQUARES + 1)


def _squares_to_cover(n: int) -> Message:
    return plural("{count} more square to cover", "{count} more squares to cover", n)


def _pieces(line: Line, scene: Scene, needed: int) -> tuple[Count, ...]:
    assert line.by_count
    pieces, worth = line.by_count
    have, enough = pieces.amount(scene), [n for n in range(_SQUARES) if worth(n) >= needed]
    need = enough[0] if have in enough else next((n for n in enough if n > have), enough[-1])
    return (Count(have, need, pieces.counted),) if need else ()


def _each(points: int, things: Callable[[int], Message]) -> Task:
    """For a line that pays the same for each of something."""
    return lambda _, row: (Count(row.points // points, _rounded_up(row.needed, points), things),)


def _rides(worth: Callable[[Scene, tuple[int, ...]], int]) -> Task:
    """For sets: the ticketed attractions so far, and the fewest more that would do."""

    def task(scene: Scene, row: solo.Progress) -> tuple[Count, ...]:
        tally, have = tuple(scene.tally()), len(scene.ticketed)
        need = have
        while worth(scene, tally) < row.needed and need < _SQUARES:
            added = [(*tally[:n], tally[n] + 1, *tally[n + 1 :]) for n in range(1, 6)]
            tally, need = max(added, key=lambda each: worth(scene, each)), need + 1
        return (Count(have, need, ticketed_attractions, at_best=True),)

    return task


def _product(first: Pieces, second: Pieces, limit: int = 0) -> Task:
    """The nearest two amounts that multiply to enough. The second may have a limit."""

    def task(scene: Scene, row: solo.Progress) -> tuple[Count, ...]:
        one, other = first.amount(scene), second.amount(scene)
        pairs = product(
            range(one, max(row.needed, one) + 1), range(other, max(limit or row.needed, other) + 1)
        )
        need = min((pair for pair in pairs if pair[0] * pair[1] >= row.needed), key=sum)
        return Count(one, need[0], first.counted), Count(other, need[1], second.counted)

    return task


def _hartford_guests(scene: Scene, row: solo.Progress) -> tuple[Count, ...]:
    below, inside = scene.ground.guests.bit_count(), scene.ground.bigtop
    # A guest who goes in also stops costing a point.
    more = next(n for n in count() if row.points + 4 * n + min(n, below) >= row.needed)
    return (Count(inside, inside + more, BIGTOP.counted),) if inside + more else ()


def _hartford_gold(scene: Scene, row: solo.Progress) -> tuple[Count, ...]:
    need = _rounded_up(row.needed, 2) + max(BARKERS.amount(scene), 1)  # gold takes a barker
    return (Count(GOLDEN_TICKETS.amount(scene), need, GOLDEN_TICKETS.counted),)


def _in_one_group(count: int) -> Message:
    return plural("{count} clown in one group", "{count} clowns in one group", count)


def _hartford_clowns(scene: Scene, row: solo.Progress) -> tuple[Count, ...]:
    troupe = max(map(int.bit_count, grid.groups(scene.clowns)), default=0)
    strays = scene.clowns.bit_count() - troupe
    if row.met and not troupe:
        return ()
    need = max(5, _rounded_up(row.needed + strays, 3))
    return (Count(troupe, need, _in_one_group),)


def _filling(n: int) -> Message:
    return plural("{count} ticket, filling attractions", "{count} tickets, filling attractions", n)


def _hartford_rides(scene: Scene, row: solo.Progress) -> tuple[Count, ...]:
    """As if attractions with no ticket were still to be built, and of no new size.

    A new size then lowers the target. Hoping for one would raise it whenever none came.
    """
    tickets = scene.ground.all_tickets
    unsold = sum(size for one, size in scene.sizes.items() if one not in scene.ticketed)
    deals = [((a & ~tickets).bit_count(), 4 * n) for a, n in scene.ticketed.items() if a & ~tickets]
    gains = [3 * more for more in range(_SQUARES)]
    for cost, gain in deals:
        for more in reversed(range(cost, _SQUARES)):
            gains[more] = max(gains[more], gains[more - cost] + gain)
    short = row.needed - row.points - unsold
    more = next((n for n, gain in enumerate(gains) if gain >= short), _SQUARES)
    return (Count(tickets.bit_count(), tickets.bit_count() + more, _filling, at_best=True),)


_TASKS: dict[tuple[str, str], Task] = {
    ("tulsa", "sizes"): _rides(lambda scene, tally: tulsa.best_sizes(scene.pack.tulsa, tally)[0]),
    ("tulsa", "busy"): _each(
        2,
        lambda n: plural(
            "{count} attraction with 2 tickets", "{count} attractions with 2 tickets", n
        ),
    ),
    ("birmingham", "sets"): _rides(lambda _, tally: birmingham.best_wild_sets(tally)[0]),
    ("fort-wayne", "clowns"): _each(2, clown_pairs),
    ("fort-wayne", "bigtop"): _product(BIGTOP, fort_wayne.BY_THE_BIGTOP, len(grid.COLUMNS)),
    ("fort-wayne", "attractions"): _each(
        3,
        lambda n: plural("{count} attraction touching two", "{count} attractions touching two", n),
    ),
    ("utica", "tickets"): _product(utica.REGULAR_TICKETS, BARKERS, _SOLO_BARKERS),
    ("utica", "guests"): _product(BIGTOP, utica.GUESTS_BELOW),
    ("hartford", "guests"): _hartford_guests,
    ("hartford", "barkers"): _hartford_gold,
    ("hartford", "clowns"): _hartford_clowns,
    ("hartford", "attractions"): _hartford_rides,
    ("des-moines", "clowns"): _each(2, clown_pairs),
    ("des-moines", "tickets"): _each(2, des_moines.beside_gold),
    ("des-moines", "barkers"): _each(
        2, lambda n: plural("{count} guest in earshot", "{count} guests in earshot", n)
    ),
}


def _counts(city: str, line: Line, scene: Scene, row: solo.Progress) -> tuple[Count, ...]:
    if task := _TASKS.get((city, line.id)):
        return task(scene, row)
    if line.id == MALLETS.id:
        return (_covered(city, line, scene, row.needed),)
    if line.by_count:
        return _pieces(line, scene, row.needed)
    # Patterns that no one count describes keep their points, which laying and building never lower.
    points = msg("{points}: {label}", label=line.label)
    return (Count(row.points, row.needed, lambda n: points.filled(points=about.points(n))),)


def stars(position: Position) -> tuple[Star, ...]:
    """One for each row of the solo card, or none where no card applies."""
    lines = {line.id: line for line in lines_of(position)}
    scene = Scene(position.grounds[0], position.modules, position.pack)
    found = []
    for row in solo.progress(position, scorer.points(position)[0]) if position.difficulty else ():
        counts = _counts(position.city, lines[row.lines[0]], scene, row)
        if counts and not row.met and all(each.have >= each.need for each in counts):
            last = counts[-1]
            counts = (*counts[:-1], last._replace(need=last.have + 1))
        found.append(Star(row, counts))
    return tuple(found)
