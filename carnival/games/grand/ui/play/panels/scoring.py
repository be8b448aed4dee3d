"""The city's scoring, a picture to a line, and a lone player's goals."""

from carnival.games.grand.about import LEVELS
from carnival.games.grand.cities import lines_of
from carnival.games.grand.lines.line import Line
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import State
from carnival.games.grand.scoring import solo
from carnival.games.grand.scoring.scorer import Standing
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play.actions import Card
from carnival.games.grand.ui.sheet.lines import symbol_of
from carnival.text import Text, joined, msg, per_language, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import control, drawing, icon


def lines_in(state: State) -> tuple[Line, ...]:
    return tuple(lines_of(state.position))


@per_language(4)
def rules(lines: tuple[Line, ...]) -> Html:
    rows = (h.li(drawing(symbol_of(x.id)), h.p(h.b(x.label), " ", x.rule)) for x in lines)
    return h.ul["gc-rules plain"](rows)


def strip(state: State, seat: int) -> Html:
    """Each line's picture with that seat's points, as the way to the scoring card."""
    points = running.points(state.position)[seat]
    return _strip(tuple([(x.id, x.label, points[x.id]) for x in lines_of(state.position)]))


@per_language(16)
def _strip(lines: tuple[tuple[str, Text, int], ...]) -> Html:
    figures = (
        h.span(drawing(symbol_of(line)), h.span["unseen"](" ", label, " "), h.b(count))
        for line, label, count in lines
    )
    shown = h.span["gc-strip", len(lines) > 8 and "many"](figures)
    body = icon("pad"), h.span["gc-label"](msg("Scoring")), shown
    return control(body, Card(), "gc-tool gc-scoring")


def earned(standing: Standing, figure: Html | int) -> Text:
    return plural("{points} earned", "{points} earned", standing.earned, points=figure)


def at_risk(standing: Standing) -> Text:
    risked = -standing.at_risk
    return plural("{count} at risk", "{count} at risk", risked) if risked else ""


def _meter(row: solo.Progress, labels: dict[str, Text]) -> Html:
    # A goal of nought or less is a limit on a penalty, and its meter starts 20 points short.
    share = row.points / row.needed if row.needed > 0 else 1 - (row.needed - row.points) / 20
    name = joined((labels[line] for line in row.lines), " + ")
    goal = h.small(msg("goal {needed}", needed=row.needed))
    figures = h.b(row.met and icon("check"), row.points), " ", goal
    style = f"--share:{max(0, min(1, share)):.2f}"
    return _gauge(row.lines[0], name, figures, "met" * row.met, style)


def _gauge(line: str, name: Text, figures: Child, kind: str, style: str | None = None) -> Html:
    return h.span["gc-meter", kind](
        drawing(symbol_of(line)),
        h.span["gc-meter-name"](name, " "),
        h.span["gc-meter-count"](figures, " "),
        style=style,
    )


@per_language(8)
def alone(position: Position, to_beat: tuple[Text, int] | None) -> Html:
    """What has been earned and what is at risk, with a meter for each goal of the solo card."""
    (points,), (standing,) = running.points(position), running.standings(position)
    labels: dict[str, Text] = {line.id: line.label for line in lines_of(position)}
    rows = solo.progress(position, points)
    figure = h.b["gc-score"](standing.earned, id=f"score-0-{standing.earned}")
    tally = rows and msg(
        "{level}: {met} of {count} goals",
        level=LEVELS[position.difficulty],
        met=sum(row.met for row in rows),
        count=len(rows),
    )
    facts = h.span["gc-alone-head"](
        h.span(earned(standing, figure), " "),
        h.span["gc-risk"](at_risk(standing), " "),
        to_beat
        and h.span["gc-beat"](
            msg("To beat: {name}'s {total}.", name=to_beat[0], total=to_beat[1]), " "
        ),
        tally and h.span["gc-tally"](tally, " "),
    )
    meters = [_meter(row, labels) for row in rows] or [
        _gauge(line, labels[line], h.b(count), "bare") for line, count in points.items()
    ]
    return control((facts, h.span["gc-meters"](meters)), Card(), "gc-alone")
