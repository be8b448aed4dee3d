"""How the game stands: a solo card's stars, or else a row of the city's lines."""

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.games.grand.model.state import State
from carnival.games.grand.scoring.stars import Star
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.panels import progress, tiles
from carnival.games.grand.ui.sheet.lines import symbol_of
from carnival.text import Text, msg, per_language, plural
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import control, drawing
from carnival.web.play.situation import Situation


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


def standing(now: Situation, preview: State, shown: int, by_stars: bool) -> Html:
    if by_stars:
        stars = running.stars(preview.position)
        goals = [part(f"star-{n}", _goal(each), aside=True) for n, each in enumerate(stars)]
        label = h.span["unseen"](msg("Goals"))
        drawn = control((label, goals), do.Stars(), "gc-stars", style=f"--count:{len(stars)}")
    else:
        lines, seats = progress.line_tiles(now.match.state), now.match.setup.seats
        drawn = tiles.row("lines", msg("Scoring"), do.Card(-1), lines, seats, shown)
    return fragment(drawn, _to_beat(now.rival, now.rival_seat))
