"""What a puzzle puts on the table, and its dialogs."""

from carnival.games.grand.cities import lines_of
from carnival.games.grand.model.state import State
from carnival.games.grand.puzzles.puzzle import Puzzle, upcoming
from carnival.games.grand.solver import turns_left
from carnival.games.grand.ui.board import pieces, running
from carnival.games.grand.ui.board.spoken import tile_words
from carnival.games.grand.ui.puzzles import actions as a
from carnival.games.grand.ui.puzzles import marks
from carnival.games.grand.ui.sheet.lines import symbol_of
from carnival.text import Text, msg, plural, plus
from carnival.web.actions import Close, Home, Open
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, control, dialog, drawing, notice
from carnival.web.values import Route

NUDGE, STACK = msg("Nudge"), msg("Next from the stack")
PROVING = msg("Working out the best ending…")
AGAIN, ANSWER, LADDER = msg("Try again"), msg("See the answer"), msg("All puzzles")


def panel(puzzle: Puzzle | None, state: State, unproved: Text) -> Html:
    total, turns = running.totals(state)[0], turns_left(state)
    words = marks.goal(puzzle, total), " ", not puzzle and (unproved or PROVING)
    left = turns > 0 and plural("{count} turn left", "{count} turns left", turns)
    way = h.span["puzzle-progress"](puzzle and marks.meter(puzzle, total), h.small(left))
    return h.section["puzzle-panel"](
        control((h.span(words), way), a.Scoring(), "puzzle-goal", aria_haspopup="dialog"),
        _peek(upcoming(state)),
        aria_label=msg("Puzzle"),
    )


def _peek(tiles: tuple[int, ...]) -> Child:
    body = [pieces.tile(sites) for sites in tiles[:1]], h.span["unseen"](STACK)
    more = len(tiles) > 1 and h.b(plus(len(tiles) - 1))
    return bool(tiles) and control((body, more), a.Stack(), "puzzle-peek", aria_haspopup="dialog")


def stack_dialog(state: State) -> Html:
    words = h.p(msg("Nothing is left to luck. These tiles turn up in this order."))
    tiles = (h.li(pieces.tile(sites, tile_words(sites))) for sites in upcoming(state))
    return dialog(STACK, (words, h.ol["puzzle-stack plain"](tiles)), _got_it())


def _got_it() -> Html:
    return button(msg("Got it"), Close(), "go", forward=True)


def scoring(state: State) -> Html:
    """A puzzle is played for points, even where the table shows a solo card's stars."""
    lines = (
        h.li(drawing(symbol_of(line.id)), h.p(h.b(line.label), " ", line.rule))
        for line in lines_of(state.position)
    )
    return dialog(msg("What scores here"), h.ul["puzzle-points plain"](lines), _got_it())


def unproved_dialog(reason: Text) -> Html:
    body = notice(reason, "warning"), h.p(msg("You can still play it, with no best to aim at."))
    ways = button(LADDER, a.Ladder()), button(msg("Keep playing"), Close(), "go", forward=True)
    return dialog(msg("Too big to solve"), body, ways)


def nudges(puzzle: Puzzle, count: int) -> Html:
    told = puzzle.nudges
    more = button(ANSWER, a.Watch(), icon_name="play")
    if count < len(told):
        more = button(msg("Tell me more"), a.Nudge(more=True), icon_name="hint")
    body = (
        h.ol["puzzle-nudges"](map(h.li, told[:count])),
        h.p["soft small"](msg("Nudges cost no stars.")),
    )
    return dialog(NUDGE, body, (more, _got_it()))


def menu(title: Text, proved: bool, rules: Route) -> Html:
    items = h.div["menu-items"](
        button(msg("Start again"), a.Again(), icon_name="rotate"),
        proved and button(ANSWER, a.Watch(), icon_name="play"),
        button(msg("Share this puzzle"), a.Share(), icon_name="share"),
        button(msg("How to play"), Open(rules), icon_name="book"),
        button(LADDER, a.Ladder(), icon_name="star"),
    )
    home = button(msg("Home"), Home(), icon_name="home")
    return dialog(title, items, (home, button(msg("Keep playing"), Close(), "go")))
