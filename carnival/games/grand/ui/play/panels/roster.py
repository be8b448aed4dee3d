"""Everyone's board, score and last turn at a glance, or a lone player's thresholds."""

from collections.abc import Mapping
from functools import lru_cache

from carnival.core.setup import Seat
from carnival.games.grand.cities import lines_of
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.scoring import solo
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.fairground import thumbnail
from carnival.games.grand.ui.play.turn.story import Story
from carnival.web.html.widgets import classes, control, emblem, escape, icon, plural, signed


@lru_cache(maxsize=32)
def _player(
    index: int,
    seat: Seat,
    ground: Fairground,
    total: int,
    told: Story | None,
    look: str,
    shown: bool,
) -> str:
    last = told.brief if told else ""
    said = plural(total, "point") + ", to play" * bool(look)
    body = (
        f"{thumbnail(ground, '', told.squares if told else 0)}"
        f'<span class="gc-name">{emblem(seat.colour)}<span>{escape(seat.name)}</span></span>'
        f'<b class="gc-score" id="score-{index}-{total}">{signed(total)}</b>'
        f'<span class="gc-last">{escape(last)}</span>'
    )
    kind = classes("gc-player", f"seat-{seat.colour}", look)
    return control(body, f"look {index}", kind, aria_description=said, aria_pressed=shown)


def players(state: State, seats: tuple[Seat, ...], stories: Mapping[int, Story], shown: int) -> str:
    playing = -1 if state.phase == Phase.OVER else state.seat
    cards = "".join(
        _player(n, seat, ground, total, stories.get(n), "playing" * (n == playing), n == shown)
        for n, (seat, ground, total) in enumerate(
            zip(seats, state.grounds, running.totals(state), strict=True)
        )
    )
    return f'<div class="gc-players" role="group" aria-label="Players">{cards}</div>'


def _meter(label: str, row: solo.Progress) -> str:
    # A threshold of zero or less is a ceiling on a penalty, which is full until it is broken.
    share = row.points / row.needed if row.needed > 0 else 1 - (row.needed - row.points) / 20
    return (
        f'<span class="{classes("gc-meter", row.met and "met")}" '
        f'style="--share:{max(0, min(1, share)):.2f}"><span>{escape(label)}</span>'
        f"<b>{icon('check') if row.met else ''}{signed(row.points)}"
        f"<small>/{signed(row.needed)}</small></b></span>"
    )


@lru_cache(maxsize=8)
def alone(table: Position) -> str:
    """The solo card as it stands, or with no thresholds the points by line."""
    points = running.points(table)[0]
    labels = {line.id: str(line.label) for line in lines_of(table)}
    rows = solo.progress(table, points)
    names = [labels[row.lines[0]] + " +" * (len(row.lines) > 1) for row in rows]
    if rows:
        met = sum(row.met for row in rows)
        heading = f"{table.difficulty.capitalize()}: {met} of {len(rows)} goals"
        meters = "".join(map(_meter, names, rows))
        said = ", ".join(
            f"{' and '.join(labels[line] for line in row.lines)} {row.points} of {row.needed}"
            for row in rows
        )
    else:
        heading = "Your score"
        meters = "".join(
            f'<span class="gc-meter bare"><span>{labels[line]}</span><b>{signed(n)}</b></span>'
            for line, n in points.items()
        )
        said = ", ".join(f"{labels[line]} {n}" for line, n in points.items())
    total = sum(points.values())
    body = (
        f'<span class="gc-alone-head"><span>{heading}</span>'
        f'<b class="gc-score" id="score-0-{total}">{signed(total)}</b></span>'
        f'<span class="gc-meters">{meters}</span>'
    )
    return control(body, "card", "gc-alone", aria_description=f"{plural(total, 'point')}. {said}")
