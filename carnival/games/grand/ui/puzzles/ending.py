"""How an attempt came out, and the best ending played turn by turn."""

from itertools import pairwise

from carnival.core.match import Match
from carnival.games.grand.cities import lines_of
from carnival.games.grand.puzzles.puzzle import Puzzle
from carnival.games.grand.rules.played import Turn, turns_in
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.fairground import board
from carnival.games.grand.ui.board.overlay import Overlay
from carnival.games.grand.ui.play.turn import story
from carnival.games.grand.ui.puzzles import actions as a
from carnival.games.grand.ui.puzzles import marks
from carnival.games.grand.ui.puzzles.panel import AGAIN, LADDER, PROVING
from carnival.games.grand.ui.puzzles.progress import BEST
from carnival.text import Text, msg, plural, plus
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, control, icon, icon_button, page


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
    return h.p["puzzle-idea"](icon("hint"), h.span(words))


def _page(title: Text, drawn: Html, words: Child, buttons: Child, kind: str = "") -> Html:
    body = h.div["puzzle-ending", kind](drawn, h.div["puzzle-words"](words))
    ladder = icon_button("star", LADDER, a.Ladder())
    return page(title, body, tools=ladder, buttons=buttons, kind="puzzle-page")


def result(
    title: Text, puzzle: Puzzle | None, match: Match, start: int, link: str, proving: bool
) -> Html:
    total = running.totals(match.state)[0]
    count = puzzle.stars(total) if puzzle else 0
    solved = count == BEST
    words = (
        puzzle and h.div(marks.stars(count), role="img", aria_label=marks.star_words(count)),
        h.h2(headline(puzzle, total)),
        h.p["puzzle-total"](marks.goal(puzzle, total), " ", proving and PROVING, data_total=total),
        _gains(match, start, -1),
        puzzle and solved and _idea(puzzle.moral),
        h.div["row"](
            puzzle and not solved and button(msg("Answer"), a.Watch(), icon_name="play"),
            icon_button("share", msg("Share"), a.Share(), data_share=link),
            icon_button("trophy", msg("League"), a.Gather()),
        ),
    )
    again = button(AGAIN, a.Again(), "" if solved else "go", icon_name="rotate")
    onward = button(msg("Next puzzle"), a.NextPuzzle(), "go" if solved else "", icon_name="next")
    drawn = _board(
        match, Overlay(last=story.changed_squares(_part(match, start, len(match.moves))))
    )
    return _page(title, drawn, words, (again, onward), "solved" if solved else "")


def answered(puzzle: Puzzle) -> tuple[Match, list[int]]:
    """The best ending, and the move counts from its start to the end of each of its turns."""
    match = puzzle.match.play(*puzzle.answer)
    start = len(puzzle.match.moves)
    return match, [start, *(turn.end for turn in turns_in(match) if turn.end > start)]


def turn_told(match: Match, ends: list[int], turn: int) -> Text:
    """The first is turn 1."""
    return story.tell(_part(match, ends[turn - 1], ends[turn])).told(
        msg("Turn {number}", number=turn)
    )


def answer(puzzle: Puzzle, shown: int) -> Html:
    match, ends = answered(puzzle)
    overlay, last = Overlay(), shown == len(ends) - 1
    if shown:
        start, end = ends[shown - 1 : shown + 1]
        overlay = story.played_out(_part(match, start, end))
    turns = (
        h.li(
            control(
                h.span(turn_told(match, ends, turn), " ", _gains(match, start, end)),
                a.Watch(turn),
                aria_pressed=turn == shown,
            ),
            data_reveal=turn == shown and not last,
        )
        for turn, (start, end) in enumerate(pairwise(ends), 1)
    )
    total = running.totals(match.states[ends[shown]])[0]
    words = (
        h.p["puzzle-total"](marks.goal(puzzle, total)),
        marks.meter(puzzle, total),
        h.ol["puzzle-turns plain"](turns),
        last and h.div(_idea(puzzle.moral), data_reveal=True),
    )
    buttons = (
        button(msg("Watch again"), a.Watch(), icon_name="play"),
        button(msg("Let me try"), a.Again(), "go", icon_name="rotate"),
    )
    return _page(
        msg("The best ending"), _board(match, overlay, ends[shown]), words, buttons, "answer"
    )
