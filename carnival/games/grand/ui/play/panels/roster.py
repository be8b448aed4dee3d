"""Everyone's board, score and last turn at a glance, or a lone player's thresholds."""

from collections.abc import Mapping

from carnival.core.setup import Seat
from carnival.games.grand.about import LEVELS
from carnival.games.grand.cities import lines_of
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.scoring import solo
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.fairground import thumbnail
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.turn.story import Story
from carnival.text import Text, joined, listed, msg, per_language, plural
from carnival.web.html import Html, h
from carnival.web.html.widgets import classes, control, emblem, icon


@per_language(32)
def _player(
    index: int,
    seat: Seat,
    ground: Fairground,
    total: int,
    told: Story | None,
    look: str,
    shown: bool,
) -> Html:
    said = joined((plural("{count} point", "{count} points", total), look and msg("to play")), ", ")
    body = (
        thumbnail(ground, "", told.squares if told else 0),
        h.span["gc-name"](emblem(seat.colour), h.span(seat.name)),
        h.b["gc-score"](total, id=f"score-{index}-{total}"),
        h.span["gc-last"](told and told.brief),
    )
    kind = classes("gc-player", f"seat-{seat.colour}", look)
    return control(
        body, do.Look(index), kind, aria_description=said, aria_pressed=shown
    )


def players(
    state: State, seats: tuple[Seat, ...], stories: Mapping[int, Story], shown: int
) -> Html:
    playing = -1 if state.phase == Phase.OVER else state.seat
    cards = [
        _player(n, seat, ground, total, stories.get(n), "playing" * (n == playing), n == shown)
        for n, (seat, ground, total) in enumerate(
            zip(seats, state.grounds, running.totals(state), strict=True)
        )
    ]
    return h.div["gc-players"](cards, role="group", aria_label=msg("Players"))


def _meter(label: Text, row: solo.Progress) -> Html:
    # A threshold of zero or less is a ceiling on a penalty, which is full until it is broken.
    share = row.points / row.needed if row.needed > 0 else 1 - (row.needed - row.points) / 20
    figures = h.b(row.met and icon("check"), row.points, h.small("/", row.needed))
    return h.span["gc-meter", row.met and "met"](
        h.span(label), figures, style=f"--share:{max(0, min(1, share)):.2f}"
    )


@per_language(8)
def alone(table: Position) -> Html:
    """The solo card as it stands, or with no thresholds the points by line."""
    points = running.points(table)[0]
    labels = {line.id: line.label for line in lines_of(table)}
    rows = solo.progress(table, points)
    names = [joined((labels[row.lines[0]], "+" * (len(row.lines) > 1))) for row in rows]
    if rows:
        met = sum(row.met for row in rows)
        heading = msg(
            "{level}: {met} of {count} goals",
            level=LEVELS[table.difficulty],
            met=met,
            count=len(rows),
        )
        meters = list(map(_meter, names, rows))
        said = [
            msg(
                "{lines} {points} of {needed}",
                lines=listed(labels[line] for line in row.lines),
                points=str(row.points),
                needed=str(row.needed),
            )
            for row in rows
        ]
    else:
        heading = msg("Your score")
        meters = [
            h.span["gc-meter bare"](h.span(labels[line]), h.b(n)) for line, n in points.items()
        ]
        said = [msg("{line} {points}", line=labels[line], points=str(n)) for line, n in points.items()]
    total = sum(points.values())
    body = (
        h.span["gc-alone-head"](h.span(heading), h.b["gc-score"](total, id=f"score-0-{total}")),
        h.span["gc-meters"](meters),
    )
    told = joined((plural("{count} point", "{count} points", total), joined(said, ", ")), ". ")
    return control(body, do.Card(), "gc-alone", aria_description=told)
