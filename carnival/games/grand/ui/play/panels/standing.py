"""How the game stands: a solo card's stars, or else each of the city's lines for every seat."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.games.grand import about
from carnival.games.grand.cities import base, lines_of
from carnival.games.grand.lines.line import Contest, Line
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import State
from carnival.games.grand.rules.actions import races
from carnival.games.grand.scoring.stars import Star
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.panels.tiles import MET, Mark, Tile, tiles_button
from carnival.games.grand.ui.sheet.lines import symbol_of
from carnival.text import Text, msg, per_language, plural, plus
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import control, drawing
from carnival.web.play.situation import Situation

_FULL_SET = 5
_FULL_BAR = 10  # points, until someone has more
_VARIETY = ("variety", "missing-sizes", "size-bonus", "sets")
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


def _sets(line: Line, scenes: list[Scene], values: Mapping[int, Sequence[int]]) -> Iterator[Tile]:
    """`values` has each size's points for one attraction and more."""
    tallies = [scene.tally() for scene in scenes]
    for size, points in values.items():
        least, marks = 1 + points.count(0), []
        for count in (tally[size] for tally in tallies):
            target = min(max(count + 1, least), _FULL_SET)
            mark = _towards(count, target)
            marks.append(mark._replace(look="leads") if 1 < least <= count < _FULL_SET else mark)
        name = msg("{attraction}, size {size}", attraction=line.label, size=size)
        yield Tile("", name, tuple(marks), plus(points[least - 1]) * (least > 1), size=size)


def set_values(position: Position) -> Mapping[int, Sequence[int]]:
    """For a city that pays for several attractions of one size."""
    if position.city == "tulsa":
        return dict.fromkeys(base.VALUES, position.pack.tulsa)
    return base.VALUES if position.city == "base" else {}


def _contest(line: Line, contest: Contest, scenes: list[Scene], size: int) -> Tile:
    amounts = [contest.amount(scene) for scene in scenes]
    marks = []
    for seat, amount in enumerate(amounts):
        leads = contest.leads_with(amount, amounts[:seat] + amounts[seat + 1 :])
        words = msg("{count}, leading", count=amount) if leads else str(amount)
        marks.append(Mark(str(amount), amount / (max(amounts) or 1), words, "leads" * leads))
    return Tile(symbol_of(line.id), contest.label, tuple(marks), size=size)


def _stepped(line: Line, scenes: list[Scene]) -> Tile | None:
    """For a line that counts pieces, with each seat's way to the next count that pays."""
    if not line.by_count:
        return None
    pieces, worth = line.by_count
    steps = [n for n in range(1, 64) if worth(n) > worth(n - 1)]
    counts = [pieces.amount(scene) for scene in scenes]
    if not steps or steps[0] == 1:
        plain = (Mark(str(n), n / max(*counts, _FULL_SET), pieces.counted(n)) for n in counts)
        return Tile(symbol_of(line.id), line.label, tuple(plain))
    marks = tuple(_towards(c, next((n for n in steps if n > c), c)) for c in counts)
    return Tile(symbol_of(line.id), line.label, marks, plus(worth(steps[0]) - worth(0)))


def _points(line: Line, points: list[dict[str, int]]) -> Tile:
    each = [seat[line.id] for seat in points]
    most, alone = max(*each, _FULL_BAR), len(each) == 1
    marks = (Mark(plus(n) if n and alone else "", max(n, 0) / most, about.points(n)) for n in each)
    return Tile(symbol_of(line.id), line.label, tuple(marks))


@lru_cache(maxsize=8)
def _tiles(position: Position, prizes: tuple[tuple[str, int], ...]) -> tuple[Tile, ...]:
    scenes = [Scene(ground, position.modules, position.pack) for ground in position.grounds]
    points, found = running.points(position), list[Tile]()
    sizes = 6 if modules.ENORMOUS in position.modules else 5
    for line in lines_of(position):
        if line.id in ("sets", "sizes") and (values := set_values(position)):
            found += _sets(line, scenes, values)
        elif line.id in _RACES:
            best = dict(prizes)[line.id]
            found.append(_points(line, points)._replace(note=plus(best) if best else ""))
        elif line.id in _VARIETY:
            target = _FULL_SET if line.id == "sets" else sizes
            marks = tuple(_towards(sum(map(bool, s.tally()[1:])), target) for s in scenes)
            found.append(
                Tile("line-sizes", line.label, marks, plus(base.VARIETY) * (line.id == "variety"))
            )
        elif line.contests and len(scenes) > 1:
            contests = [each for each in line.contests if each.prize >= 0]
            by_size = len(contests) > 1
            found += [_contest(line, c, scenes, n * by_size) for n, c in enumerate(contests, 1)]
        elif line.id not in ("finale", "tricks", "mallets"):  # the cards and the board show these
            found.append(_stepped(line, scenes) or _points(line, points))
    return tuple(found)


@per_language(256)
def star(shown: Star) -> Html:
    """It fills from the bottom, round the picture of its line."""
    symbol = "golden-ticket" if "golden-tickets" in shown.lines else symbol_of(shown.lines[0])
    return h.span["gc-star", shown.met and "met"](
        drawing("goal-star", "gc-star-back"),
        drawing("goal-star", "gc-star-fill"),
        drawing(symbol),
        style=f"--share:{shown.share:.2f}",
    )


def _goal(shown: Star) -> Html:
    figures = "\N{CHECK MARK}" if shown.met else shown.figures
    words = h.span["gc-goal-words"](shown.words), h.b["gc-goal-count"](figures, aria_hidden=True)
    return h.span["gc-goal", shown.met and "met"](star(shown), words)


def _to_beat(rival: Match | None, seat: int) -> Child:
    if not rival:
        return None
    name = shown_name(rival.setup.seats[seat].name)
    if stars := running.stars(rival.state.position):
        mark: Child = drawing("goal-star"), sum(each.met for each in stars)
        said: Text = plural(
            "To beat: {name}'s {count} star",
            "To beat: {name}'s {count} stars",
            sum(s.met for s in stars),
            name=name,
        )
    else:
        mark = running.totals(rival.state)[seat]
        said = msg("To beat: {name}'s {total}.", name=name, total=running.totals(rival.state)[seat])
    return h.p["gc-beat"](h.bdi(name), h.b(mark), role="img", aria_label=said)


def line_tiles(state: State) -> tuple[Tile, ...]:
    left = _RACES.items() if state.deal.races else ()
    return _tiles(state.position, tuple([(line, next(iter(of(state)), 0)) for line, of in left]))


def standing(now: Situation, preview: State, shown: int, by_stars: bool) -> Html:
    if by_stars:
        stars = running.stars(preview.position)
        goals = [part(f"star-{n}", _goal(each), aside=True) for n, each in enumerate(stars)]
        label = h.span["unseen"](msg("Goals"))
        drawn = control((label, goals), do.Stars(), "gc-stars", style=f"--count:{len(stars)}")
    else:
        tiles, seats = line_tiles(now.match.state), now.match.setup.seats
        drawn = tiles_button("lines", msg("Scoring"), do.Card(-1), tiles, seats, shown)
    return fragment(drawn, _to_beat(now.rival, now.rival_seat))
