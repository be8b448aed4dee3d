"""Which puzzle a link holds, which comes next, and what each is called."""

from collections.abc import Mapping

from carnival.core.errors import TooLarge
from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.puzzles.ladder import Rung
from carnival.games.grand.puzzles.puzzle import Puzzle
from carnival.games.grand.ui.puzzles.progress import Progress
from carnival.text import Message, Text, msg

_MOST_KEPT = 8
_proved: dict[str, Puzzle] = {}


def remember(puzzle: Puzzle) -> None:
    """Spares its search a second run in this tab."""
    _proved[puzzle.link] = puzzle
    if len(_proved) > _MOST_KEPT:
        del _proved[next(iter(_proved))]


def known(link: str) -> Puzzle | None:
    rung = next((rung for rung in ladder.rungs() if rung.link == link), None)
    return ladder.puzzle(rung) if rung else _proved.get(link)


def proving(match: Match) -> Thinking[Puzzle | Text]:
    """The puzzle, or why its best cannot be known."""
    from carnival.games.grand.puzzles.making import from_link

    try:
        puzzle = yield from from_link(match)
    except TooLarge as error:
        return error.reason
    remember(puzzle)
    return puzzle


def number_of(puzzle_id: str) -> int:
    """Its place in the ladder from 1, or 0."""
    return next((n for n, rung in enumerate(ladder.rungs(), 1) if rung.id == puzzle_id), 0)


def title_of(puzzle_id: str) -> Message:
    number = number_of(puzzle_id)
    return msg("Puzzle {number}", number=number) if number else msg("Puzzle")


def next_rung(results: Mapping[str, Progress], after: str = "") -> Rung | None:
    """One that has not been tried to its end, or failing that one not yet solved."""
    rungs, place = ladder.rungs(), number_of(after)
    waiting = [
        (rung, progress)
        for rung in rungs[place:] + rungs[:place]
        if not (progress := results.get(rung.id, Progress())).solved and rung.id != after
    ]
    fresh = (rung for rung, progress in waiting if not progress.tries)
    return next(fresh, waiting[0][0] if waiting else None)
