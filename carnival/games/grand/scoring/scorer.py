"""Scores a table. `points` and `Scorer` give bare numbers; `score` explains them too."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from carnival.core.result import Result, SeatResult, SoloResult
from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.cities import City, city_named, lines_of
from carnival.games.grand.lines.line import Line, Working
from carnival.games.grand.lines.scene import Scene, Tale
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import first_index
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import solo
from carnival.games.grand.scoring.titles import Title, title_for
from carnival.text import Message

TALL_TALE = "tall-tale"


class Entry(NamedTuple):
    line: Line
    points: int
    working: Working


class SeatSheet(NamedTuple):
    name: str
    ground: Fairground
    total: int
    entries: tuple[Entry, ...]
    tale: Tale | None
    progress: tuple[solo.Progress, ...]
    solo: SoloResult | None
    title: Title | None


class Majority(NamedTuple):
    line: str
    label: Message
    prize: int
    amounts: tuple[int, ...]  # by seat
    leaders: tuple[int, ...]


class Sheet(NamedTuple):
    position: Position
    city: City
    seats: tuple[SeatSheet, ...]
    majorities: tuple[Majority, ...]
    winners: tuple[int, ...]

    @property
    def won_on_tickets(self) -> bool:
        """Whether tickets broke a tie for the highest total."""
        totals = [seat.total for seat in self.seats]
        return totals.count(max(totals)) > len(self.winners)


def tales(ground: Fairground) -> Iterator[Tale]:
    """Every use of tall-tale, in the order that settles ties."""
    for attraction in sorted(ground.attractions, key=first_index):
        size = attraction.bit_count()
        if 2 <= size <= 5:
            yield Tale(attraction, size - 1)
        if size <= 4:
            yield Tale(attraction, size + 1)


def _best_points(position: Position, lines: tuple[Line, ...], scene: Scene) -> dict[str, int]:
    """The points by line, leaving the scene with its best use of tall-tale."""
    best = {line.id: line.points(scene) for line in lines}
    if not abilities(scene.ground.tricks).resizes or not (sized := [x for x in lines if x.sized]):
        return best

    def merit(points: dict[str, int]) -> tuple[int, int]:
        return sum([row.met for row in solo.progress(position, points)]), sum(points.values())

    best_tale, best_merit = None, merit(best)
    for tale in tales(scene.ground):
        scene.tell(tale)
        changed = {line.id: line.points(scene) for line in sized}
        if any(points > best[line] for line, points in changed.items()):
            told = best | changed
            if (told_merit := merit(told)) > best_merit:
                best, best_tale, best_merit = told, tale, told_merit
    scene.tell(best_tale)
    return best


def _settled(position: Position) -> list[tuple[Scene, dict[str, int]]]:
    """Each seat chooses in turn order, and all are scored after the last."""
    lines = lines_of(position)
    scenes = [Scene(ground, position.modules, position.pack) for ground in position.grounds]
    for scene in scenes:
        scene.rivals = tuple(other for other in scenes if other is not scene)
    settled = [(scene, _best_points(position, lines, scene)) for scene in scenes]
    for scene, found in settled:
        found.update((x.id, x.points(scene)) for x in lines if x.sized and x.contests)
    return settled


def points(position: Position) -> list[dict[str, int]]:
    """Each seat's points by line id."""
    return [found for _, found in _settled(position)]


class Scorer:
    """One seat's points by line for many Fairgrounds, against rivals who stay as they are."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position = position
        self.lines = lines_of(position)
        self.rivals = tuple(s for n, (s, _) in enumerate(_settled(position)) if n != seat)

    def scene(self, ground: Fairground) -> Scene:
        return Scene(ground, self.position.modules, self.position.pack, self.rivals)

    def points(self, ground: Fairground) -> dict[str, int]:
        return _best_points(self.position, self.lines, self.scene(ground))


def winners(totals: Sequence[int], tickets: Sequence[int | None] = ()) -> tuple[int, ...]:
    """The highest total, then the most tickets. A tie stands while a count it needs is unknown."""
    tied = tuple(seat for seat, total in enumerate(totals) if total == max(totals))
    counts = {seat: n for seat, n in enumerate(tickets) if seat in tied and n is not None}
    if len(counts) < len(tied):
        return tied
    return tuple(seat for seat in tied if counts[seat] == max(counts.values()))


def _winners(position: Position, totals: list[int]) -> tuple[int, ...]:
    return winners(totals, [ground.all_tickets.bit_count() for ground in position.grounds])


def result(position: Position) -> Result:
    players = tuple(
        SeatResult(name, sum(found.values()), found, solo.verdict(position, found))
        for name, found in zip(position.names, points(position), strict=True)
    )
    return Result(players, _winners(position, [player.total for player in players]))


def _majorities(lines: tuple[Line, ...], scenes: list[Scene]) -> tuple[Majority, ...]:
    return tuple(
        Majority(
            line.id,
            contest.label,
            contest.prize,
            tuple(map(contest.amount, scenes)),
            tuple(seat for seat, scene in enumerate(scenes) if contest.leads(scene)),
        )
        for line in lines
        for contest in line.contests
        if len(scenes) > 1
    )


def score(position: Position) -> Sheet:
    lines, settled = lines_of(position), _settled(position)
    seats = []
    for name, (scene, found) in zip(position.names, settled, strict=True):
        entries = tuple(Entry(line, found[line.id], line.explain(scene)) for line in lines)
        rows, verdict = tuple(solo.progress(position, found)), solo.verdict(position, found)
        title = verdict and title_for(verdict.score, position.difficulty, position.finale_level)
        total, tale = sum(found.values()), scene.tale
        seats.append(SeatSheet(name, scene.ground, total, entries, tale, rows, verdict, title))
    majorities = _majorities(lines, [scene for scene, _ in settled])
    won = _winners(position, [seat.total for seat in seats])
    city = city_named(position.city, position.edition)
    return Sheet(position, city, tuple(seats), majorities, won)
