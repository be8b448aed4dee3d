"""Stars, and the sentences that state a puzzle's goal."""

from functools import lru_cache

from carnival.games.grand.puzzles.puzzle import Puzzle
from carnival.games.grand.ui.puzzles.progress import BEST
from carnival.text import Message, Text, joined, msg, plural
from carnival.web.html import Html, h
from carnival.web.html.widgets import icon

GRADES = {
    1: msg("Gentle"),
    2: msg("Worth a think"),
    3: msg("Tricky"),
    4: msg("Tough"),
    5: msg("Fiendish"),
}


def star_words(count: int) -> Message:
    return plural("{count} star", "{count} stars", count)


def turn_words(count: int) -> Message:
    return plural("{count} turn", "{count} turns", count)


@lru_cache(maxsize=4)
def stars(count: int) -> Html:
    """Decoration: say the count in words nearby."""
    row = (h.i[n < count and "lit"](icon("star")) for n in range(BEST))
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
