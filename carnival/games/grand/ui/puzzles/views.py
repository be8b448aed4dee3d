"""How a puzzle looks: its stars, its panel and dialogs, its result, and its answer by turns."""

from functools import lru_cache

from carnival.core.match import Match
from carnival.games.grand.cities import lines_of
from carnival.games.grand.model.state import State
from carnival.games.grand.puzzles.puzzle import Puzzle, upcoming
from carnival.games.grand.rules.played import Turn, turns_in
from carnival.games.grand.solver import turns_left
from carnival.games.grand.ui.board import pieces, running
from carnival.games.grand.ui.board.fairground import board
from carnival.games.grand.ui.board.overlay import Overlay
from carnival.games.grand.ui.board.spoken import tile_words
from carnival.games.grand.ui.play.turn import story
from carnival.games.grand.ui.puzzles import actions as a
from carnival.games.grand.ui.puzzles.progress import BEST
from carnival.games.grand.ui.sheet.lines import symbol_of
from carnival.text import Message, Text, joined, msg, plural, plus
from carnival.web.actions import Close, Home, Open
from carnival.web.html import Child, Html, h
from carnival.web.html import widgets as w
from carnival.web.values import Route

NUDGE, STACK = msg("Nudge"), msg("Next from the stack")
PROVING = msg("Working out the best ending…")
AGAIN, ANSWER, LADDER = msg("Try again"), msg("See the answer"), msg("All puzzles")


def star_words(count: int) -> Message:
    return plural("{count} star", "{count} stars", count)


@lru_cache(maxsize=4)
def stars(count: int) -> Html:
    """Decoration: say the count in words nearby."""
    row = (h.i[n < count and "lit"](w.icon("star")) for n in range(BEST))
    return h.span["stars"](row, aria_hidden=True)


def goal(puzzle: Puzzle | None, total: int) -> Text:
    have = msg("You have {total}.", total=h.b(total))
    if puzzle is None:
        return have
    best = msg("The best ending scores {best}.", best=h.b(puzzle.best))
    return joined((have, best))


def meter(puzzle: Puzzle, total: int) -> Html:
    """From the start to the best, with a star at each third."""
    start = puzzle.start
    share = max(0, min(100, 100 * (total - start) // max(puzzle.best - start, 1)))
    return h.span["puzzle-meter"](stars(puzzle.stars(total)), style=f"--share:{share}%")


def panel(puzzle: Puzzle | None, state: State, unproved: Text) -> Html:
    total, turns = running.totals(state)[0], turns_left(state)
    words = goal(puzzle, total), " ", not puzzle and (unproved or PROVING)
    left = turns > 0 and plural("{count} turn left", "{count} turns left", turns)
    way = h.span["puzzle-progress"](puzzle and meter(puzzle, total), h.small(left))
    return h.section["puzzle-panel"](
        w.control((h.span(words), way), a.Scoring(), "puzzle-goal", aria_haspopup="dialog"),
        _peek(upcoming(state)),
        aria_label=msg("Puzzle"),
    )


def _peek(tiles: tuple[int, ...]) -> Child:
    body = [pieces.tile(sites) for sites in tiles[:1]], h.span["unseen"](STACK)
    more = len(tiles) > 1 and h.b(plus(len(tiles) - 1))
    return bool(tiles) and w.control((body, more), a.Stack(), "puzzle-peek", aria_haspopup="dialog")


def stack_dialog(state: State) -> Html:
    words = h.p(msg("Nothing is left to luck. These tiles turn up in this order."))
    tiles = (h.li(pieces.tile(sites, tile_words(sites))) for sites in upcoming(state))
    return w.dialog(STACK, (words, h.ol["puzzle-stack plain"](tiles)), _got_it())


def _got_it() -> Html:
    return w.button(msg("Got it"), Close(), "go", forward=True)


def scoring(state: State) -> Html:
    """A puzzle is played for points, even where the table shows a solo card's stars."""
    lines = (
        h.li(w.drawing(symbol_of(line.id)), h.p(h.b(line.label), " ", line.rule))
        for line in lines_of(state.position)
    )
    return w.dialog(msg("What scores here"), h.ul["puzzle-points plain"](lines), _got_it())


def unproved_dialog(reason: Text) -> Html:
    body = w.notice(reason, "warning"), h.p(msg("You can still play it, with no best to aim at."))
    ways = w.button(LADDER, a.Ladder()), w.button(msg("Keep playing"), Close(), "go", forward=True)
    return w.dialog(msg("Too big to solve"), body, ways)


def nudges(puzzle: Puzzle, count: int) -> Html:
    told = puzzle.nudges
    more = w.button(ANSWER, a.Watch(), icon_name="play")
    if count < len(told):
        more = w.button(msg("Tell me more"), a.Nudge(more=True), icon_name="hint")
    body = (
        h.ol["puzzle-nudges"](map(h.li, told[:count])),
        h.p["soft small"](msg("Nudges cost no stars.")),
    )
    return w.dialog(NUDGE, body, (more, _got_it()))


def menu(title: Text, proved: bool, rules: Route) -> Html:
    items = h.div["menu-items"](
        w.button(msg("Start again"), a.Again(), icon_name="rotate"),
        proved and w.button(ANSWER, a.Watch(), icon_name="play"),
        w.button(msg("Share this puzzle"), a.Share(), icon_name="share"),
        w.button(msg("How to play"), Open(rules), icon_name="book"),
        w.button(LADDER, a.Ladder(), icon_name="star"),
    )
    home = w.button(msg("Home"), Home(), icon_name="home")
    return w.dialog(title, items, (home, w.button(msg("Keep playing"), Close(), "go")))


def headline(puzzle: Puzzle | None, total: int) -> Text:
    if puzzle is None:
        return plural("{count} point", "{count} points", total)
    if (short := puzzle.best - total) <= 0:
        return msg("You found it!")
    if puzzle.stars(total) == BEST - 1:
        return plural("So close! {count} point to go", "So close! {count} points to go", short)
    return plural("You can find {count} more point", "You can find {count} more points", short)


def _board(match: Match, overlay: Overlay, count: int = -1) -> Html:
    state = match.states[count]
    drawn = board(state.grounds[0], overlay, key="puzzle", pack=state.deal.pack)
    return h.div["puzzle-board"](drawn, data_board=0)


def _part(match: Match, start: int, end: int) -> Turn:
    return Turn(match.states[start : end + 1], match.moves[start:end], start)


def _gains(match: Match, start: int, end: int) -> Html:
    changes = running.changes(match.states[start], match.states[end], 0)
    return h.span["puzzle-gains"](
        h.span["tag", points < 0 and "loss"](line.label, " ", plus(points))
        for line in lines_of(match.state.position)
        if (points := changes.get(line.id))
    )


def _idea(words: Text) -> Html:
    return h.p["puzzle-idea"](w.icon("hint"), h.span(words))


def _page(title: Text, drawn: Html, words: Child, buttons: Child, kind: str = "") -> Html:
    body = h.div["puzzle-ending", kind](drawn, h.div["puzzle-words"](words))
    ladder = w.icon_button("star", LADDER, a.Ladder())
    return w.page(title, body, tools=ladder, buttons=buttons, kind="puzzle-page")


def result(
    title: Text, puzzle: Puzzle | None, match: Match, start: int, link: str, proving: bool
) -> Html:
    total = running.totals(match.state)[0]
    count = puzzle.stars(total) if puzzle else 0
    solved = count == BEST
    words = (
        puzzle and h.div(stars(count), role="img", aria_label=star_words(count)),
        h.h2(headline(puzzle, total)),
        h.p["puzzle-total"](goal(puzzle, total), " ", proving and PROVING, data_total=total),
        _gains(match, start, -1),
        puzzle and solved and _idea(puzzle.moral),
        h.div["row"](
            puzzle and not solved and w.button(msg("Answer"), a.Watch(), icon_name="play"),
            w.icon_button("share", msg("Share"), a.Share(), data_share=link),
            w.icon_button("trophy", msg("League"), a.Gather()),
        ),
    )
    again = w.button(AGAIN, a.Again(), "" if solved else "go", icon_name="rotate")
    onward = w.button(msg("Next puzzle"), a.NextPuzzle(), "go" if solved else "", icon_name="next")
    overlay = Overlay(last=story.changed_squares(_part(match, start, len(match.moves))))
    return _page(title, _board(match, overlay), words, (again, onward), "solved" if solved else "")


def answered(puzzle: Puzzle) -> tuple[Match, list[int]]:
    """The best ending, and the move counts from its start to the end of each of its turns."""
    match = puzzle.match.play(*puzzle.answer)
    start = len(puzzle.match.moves)
    return match, [start, *(turn.end for turn in turns_in(match) if turn.end > start)]


def turn_told(match: Match, ends: list[int], turn: int) -> Text:
    """The first is turn 1."""
    name = msg("Turn {number}", number=turn)
    return story.tell(_part(match, ends[turn - 1], ends[turn])).told(name)


def answer(puzzle: Puzzle, shown: int) -> Html:
    match, ends = answered(puzzle)
    overlay, last = Overlay(), shown == len(ends) - 1
    if shown:
        overlay = story.played_out(_part(match, ends[shown - 1], ends[shown]))

    def row(turn: int) -> Html:
        told = h.span(turn_told(match, ends, turn), " ", _gains(match, ends[turn - 1], ends[turn]))
        watch = w.control(told, a.Watch(turn), aria_pressed=turn == shown)
        return h.li(watch, data_reveal=turn == shown and not last)

    total = running.totals(match.states[ends[shown]])[0]
    words = (
        h.p["puzzle-total"](goal(puzzle, total)),
        meter(puzzle, total),
        h.ol["puzzle-turns plain"](map(row, range(1, len(ends)))),
        last and h.div(_idea(puzzle.moral), data_reveal=True),
    )
    buttons = (
        w.button(msg("Watch again"), a.Watch(), icon_name="play"),
        w.button(msg("Let me try"), a.Again(), "go", icon_name="rotate"),
    )
    drawn = _board(match, overlay, ends[shown])
    return _page(msg("The best ending"), drawn, words, buttons, "answer")
