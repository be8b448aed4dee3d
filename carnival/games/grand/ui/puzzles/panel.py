"""What a puzzle puts on the table, and its dialogs."""

from carnival.games.grand.cities import city_named, lines_of
from carnival.games.grand.model.state import State
from carnival.games.grand.puzzles.puzzle import Puzzle, upcoming
from carnival.games.grand.solver import turns_left
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board import pieces, running
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.board.spoken import tile_words
from carnival.games.grand.ui.puzzles import actions as a
from carnival.games.grand.ui.puzzles import marks
from carnival.games.grand.ui.sheet.lines import symbol_of
from carnival.text import Text, joined, msg, plural, plus
from carnival.web.actions import Close, Home, Open
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, control, dialog, drawing, icon_button, notice
from carnival.web.values import Route

NUDGE, STACK = msg("Nudge"), msg("Next from the stack")
PROVING = msg("Working out the best ending…")
AGAIN, ANSWER, LADDER = msg("Try again"), msg("See the answer"), msg("All puzzles")
_TURN = (
    ("foundation", msg("Lay a foundation on an empty plot.")),
    ("attraction", msg("Build an attraction, up to that size, on open sites.")),
    ("guest", msg("Walk a guest that many steps. The attractions beside it get tickets.")),
)


def panel(puzzle: Puzzle | None, state: State, touched: bool, unproved: Text) -> Html:
    total, turns = running.totals(state)[0], turns_left(state)
    words = marks.goal(puzzle, total, find=not touched), " ", not puzzle and (unproved or PROVING)
    left = turns > 0 and plural("{count} turn left", "{count} turns left", turns)
    way = h.span["puzzle-progress"](puzzle and marks.meter(puzzle, total), h.small(left))
    return h.section["puzzle-panel"](
        control((h.span(words), way), a.Brief(), "puzzle-goal", aria_haspopup="dialog"),
        icon_button("rotate", msg("Start again"), a.Again(), "puzzle-again", disabled=not touched),
        _peek(upcoming(state)),
        button(NUDGE, a.Nudge(), "gold", icon_name="hint", aria_label=NUDGE),
        puzzle and puzzle.lesson and h.p["puzzle-lesson"](puzzle.lesson),
        _stack(state),
        aria_label=msg("Puzzle"),
    )


def _stack(state: State) -> Child:
    tiles = [pieces.tile(sites, tile_words(sites)) for sites in upcoming(state)]
    label = h.small(STACK)
    return bool(tiles) and h.div["puzzle-stack"](label, h.ol["plain"](map(h.li, tiles)))


def _peek(tiles: tuple[int, ...]) -> Child:
    """In place of the row, where there is no room for it."""
    body = [pieces.tile(sites) for sites in tiles[:1]], h.span["unseen"](STACK)
    more = len(tiles) > 1 and h.b(plus(len(tiles) - 1))
    return bool(tiles) and control((body, more), a.Stack(), "puzzle-peek", aria_haspopup="dialog")


def stack_dialog(state: State) -> Html:
    words = h.p(msg("Nothing is left to luck. These tiles turn up in this order."))
    return dialog(STACK, (words, _stack(state)), button(msg("Got it"), Close(), "go", forward=True))


def briefing(title: Text, puzzle: Puzzle | None, state: State, newcomer: bool) -> Html:
    """For a lesson, its one idea. Otherwise what scores here."""
    city, turns = city_named(state.deal.city, state.deal.edition), turns_left(state)
    lesson = puzzle.lesson if puzzle else ""
    facts = city.name, marks.turn_words(turns), puzzle and not lesson and marks.GRADES[puzzle.grade]
    goal = (
        marks.goal(puzzle, running.totals(state)[0]),
        " ",
        not puzzle and msg("Score all you can."),
    )
    top = h.div["puzzle-brief"](
        poster(city.id, small=True), h.div(h.p["eyebrow"](joined(facts, " · ")), h.p(goal))
    )
    body: Child = newcomer and _how(), _scoring(state)
    if puzzle and lesson:
        body = h.ul["puzzle-points plain"](_point(symbol_of(puzzle.idea.line), lesson))
    easier = newcomer and not lesson and button(msg("Teach me first"), Open(routes.Puzzle()))
    go = button(msg("Let me try"), Close(), "go", forward=True, data_autofocus=True)
    return dialog(title, (top, body), (easier, go))


def _point(symbol: str, *words: Child) -> Html:
    return h.li(drawing(symbol), h.p(words))


def _how() -> Child:
    ways = h.ul["puzzle-points plain"](_point(*way) for way in _TURN)
    return h.h3(msg("Each turn, pick one of your numbers. Then do one of these:")), ways


def _scoring(state: State) -> Child:
    lines = (
        _point(symbol_of(line.id), h.b(line.label), " ", line.rule)
        for line in lines_of(state.position)
    )
    return h.h3(msg("What scores here")), h.ul["puzzle-points plain"](lines)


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
    go = button(msg("Got it"), Close(), "go", forward=True)
    return dialog(NUDGE, body, (more, go))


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
