"""How near each seat is on each of the city's lines."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from carnival.games.grand import about
from carnival.games.grand.cities import base, lines_of
from carnival.games.grand.lines.line import Contest, Line
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import State
from carnival.games.grand.rules.actions import races
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play.panels.tiles import MET, Mark, Tile
from carnival.games.grand.ui.sheet.lines import symbol_of
from carnival.text import msg, plus

_FULL_SET = 5
_FULL_BAR = 10  # points, until someone has more
BY_SIZE = ("variety", "missing-sizes", "size-bonus", "sets", "sizes")
_RACES: dict[str, Callable[[State], tuple[int, ...]]] = {
    "bigtop-bonus": races.arrival_prizes,
    "size-bonus": races.size_prizes,
    "ticket-bonus": races.return_prizes,
}


def _towards(count: int, target: int) -> Mark:
    if count >= target:
        return MET
    words = msg("{count} of {target}", count=count, target=target)
    return Mark(str(count), count / target, words, target=target)


def set_values(position: Position) -> Mapping[int, Sequence[int]]:
    """Each size's points for one attraction and more, in a city that pays for several alike."""
    if position.city == "tulsa":
        return dict.fromkeys(base.VALUES, position.pack.tulsa)
    return base.VALUES if position.city == "base" else {}


def _members(scene: Scene, size: int, least: int) -> int:
    """An enormous attraction shows in a set of the base game once it makes that set pay."""
    own = scene.tally()[size]
    joined = own + base.best_sets(tuple(scene.tally()))[1].count(size)
    return joined if 1 < least <= joined else own


def _sets(line: Line, scenes: list[Scene], values: Mapping[int, Sequence[int]]) -> Iterator[Tile]:
    for size, points in values.items():
        least, marks = 1 + points.count(0), []
        for count in (_members(scene, size, least) for scene in scenes):
            mark = _towards(count, min(max(count + 1, least), _FULL_SET))
            marks.append(mark._replace(look="leads") if 1 < least <= count < _FULL_SET else mark)
        name = msg("{attraction}, size {size}", attraction=line.label, size=size)
        yield Tile(
            line.id, "", name, tuple(marks), plus(points[least - 1]) * (least > 1), size=size
        )


def _contest(line: Line, contest: Contest, scenes: list[Scene], size: int) -> Tile:
    amounts = [contest.amount(scene) for scene in scenes]
    marks = []
    for seat, amount in enumerate(amounts):
        leads = contest.leads_with(amount, amounts[:seat] + amounts[seat + 1 :])
        words = msg("{count}, leading", count=amount) if leads else str(amount)
        marks.append(Mark(str(amount), amount / (max(amounts) or 1), words, "leads" * leads))
    prize = plus(contest.prize) if contest.prize else ""
    symbol = symbol_of(line.id) if contest.prize else "peanut"  # Des Moines compares those
    return Tile(line.id, symbol, contest.label, tuple(marks), prize, size=size, raced=True)


def _stepped(line: Line, scenes: list[Scene]) -> Tile | None:
    """For a line that counts pieces, with each seat's way to the next count that pays."""
    if not line.by_count:
        return None
    pieces, worth = line.by_count
    steps = [n for n in range(1, 64) if worth(n) > worth(n - 1)]
    counts = [pieces.amount(scene) for scene in scenes]
    if not steps or steps[0] == 1:
        plain = (Mark(str(n), n / max(*counts, _FULL_SET), pieces.counted(n)) for n in counts)
        return Tile(line.id, symbol_of(line.id), line.label, tuple(plain))
    marks = tuple(_towards(c, next((n for n in steps if n > c), c)) for c in counts)
    return Tile(line.id, symbol_of(line.id), line.label, marks, plus(worth(steps[0]) - worth(0)))


def _points(line: Line, points: list[dict[str, int]]) -> Tile:
    each = [seat[line.id] for seat in points]
    most = max(*each, _FULL_BAR)
    marks = (Mark(plus(n) if n else "", max(n, 0) / most, about.points(n)) for n in each)
    return Tile(line.id, symbol_of(line.id), line.label, tuple(marks))


def largest_size(position: Position) -> int:
    return 6 if modules.ENORMOUS in position.modules else 5


@lru_cache(maxsize=8)
def _tiles(position: Position, prizes: tuple[tuple[str, int], ...]) -> tuple[Tile, ...]:
    scenes = [Scene(ground, position.modules, position.pack) for ground in position.grounds]
    points, found = running.points(position), list[Tile]()
    for line in lines_of(position):
        if line.id in ("sets", "sizes") and (values := set_values(position)):
            found += _sets(line, scenes, values)
        elif line.id in _RACES:
            best = dict(prizes)[line.id]
            found.append(_points(line, points)._replace(note=plus(best) * bool(best), raced=True))
        elif line.id in BY_SIZE:
            target = _FULL_SET if line.id == "sets" else largest_size(position)
            marks = tuple(_towards(sum(map(bool, s.tally()[1:])), target) for s in scenes)
            note = plus(base.VARIETY) * (line.id == "variety")
            found.append(Tile(line.id, "line-sizes", line.label, marks, note))
        elif line.contests and len(scenes) > 1:
            contests = [each for each in line.contests if each.prize >= 0]
            by_size = len(contests) > 1
            found += [_contest(line, c, scenes, n * by_size) for n, c in enumerate(contests, 1)]
        elif line.id not in ("finale", "tricks", "mallets"):  # the cards and the board show these
            found.append(_stepped(line, scenes) or _points(line, points))
    return tuple(found)


def line_tiles(state: State) -> tuple[Tile, ...]:
    left = _RACES.items() if state.deal.races else ()
    return _tiles(state.position, tuple([(line, next(iter(of(state)), 0)) for line, of in left]))
