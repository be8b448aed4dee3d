"""Two scores turn by turn, as a line chart."""

from collections.abc import Sequence

from carnival.games.grand.model.state import NUMBERS
from carnival.web.html.widgets import signed

WIDTH, HEIGHT = 480, 230
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 466, 12, 204
_MARK = 11  # a marked turn's radius
_STEPS = (5, 10, 20, 25, 50, 100, 200, 500, 1000)


def _ticks(low: int, high: int) -> range:
    """Round figures that enclose both, five or so of them."""
    step = next((step for step in _STEPS if high - low <= 4 * step), _STEPS[-1])
    return range(low // step * step, max(high, low + 1) + step, step)


def _apart(marks: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Turns lie closer than a mark is wide, so a mark that would cover another gives way."""
    placed: list[tuple[int, int]] = []
    for x, y in marks:
        step = -_MARK if y > HEIGHT // 2 else _MARK
        while any(abs(complex(x - u, y - v)) < 2 * _MARK for u, v in placed):
            y += step
        placed.append((x, y))
    return placed


def chart(yours: Sequence[int], bots: Sequence[int], marked: Sequence[int]) -> str:
    """Each series has the total after 0, 1, 2 … turns. `marked` turns are numbered from 1."""
    ticks, turns = _ticks(min(*yours, *bots), max(*yours, *bots)), len(yours) - 1

    def x(turn: float) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * turn / turns)

    def y(points: int) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (points - ticks[0]) / (ticks[-1] - ticks[0]))

    def line(kind: str, totals: Sequence[int]) -> str:
        points = " ".join(f"{x(turn)},{y(total)}" for turn, total in enumerate(totals))
        return f'<polyline class="{kind}" points="{points}"/>'

    parts = [
        f'<path d="M{_LEFT} {y(tick)}H{_RIGHT}"/>'
        f'<text x="{_LEFT - 6}" y="{y(tick) + 5}" text-anchor="end">{signed(tick)}</text>'
        for tick in ticks
    ]
    for count, start in enumerate(range(0, turns, len(NUMBERS)), 1):
        label = "Round 1" if count == 1 else count
        parts.append(
            f'<path d="M{x(start)} {_TOP}V{_BOTTOM}"/>'
            f'<text x="{x(start + 2.5)}" y="{HEIGHT - 6}" text-anchor="middle">{label}</text>'
        )
    parts += [line("bots", bots), line("yours", yours)]
    parts += [
        f'<g class="moment"><circle cx="{across}" cy="{down}" r="{_MARK}"/>'
        f'<text x="{across}" y="{down + 5}" text-anchor="middle">{count}</text></g>'
        for count, (across, down) in enumerate(_apart([(x(n), y(yours[n])) for n in marked]), 1)
    ]
    ends = range(len(NUMBERS), turns + 1, len(NUMBERS))
    said = ", ".join(f"{yours[turn]} to {bots[turn]}" for turn in ends)
    return (
        f'<svg class="gc-chart" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'aria-label="Your score and par after each round: {said}">{"".join(parts)}</svg>'
    )
