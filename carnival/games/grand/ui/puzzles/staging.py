"""How a puzzle sets the table. The first ones keep one idea in sight, and little else."""

from carnival.games.grand.lines.pieces import FINALES, TRICKS
from carnival.games.grand.model.state import Phase
from carnival.games.grand.puzzles.puzzle import Puzzle
from carnival.games.grand.ui.play.guide.progress import Guidance
from carnival.games.grand.ui.play.table import GrandTable, table_of
from carnival.text import Text, msg
from carnival.web.play.session import Session


def one_idea(session: Session) -> Session:
    """The table's own tips wait for a game in which they matter."""
    return session._replace(table=GrandTable(table_of(session).model._replace(guidance=Guidance())))


def without_past(session: Session) -> Session:
    """The turns before a puzzle were not this player's, so the table does not tell of them."""
    return session._replace(table=GrandTable(table_of(session).model._replace(stories={})))


def first_tap(session: Session) -> Text:
    """With one number left, "choose" would puzzle a newcomer."""
    state = session.match.state
    if table_of(session).model.drafting or state.phase != Phase.NUMBER:
        return ""
    first, *others = state.hand.numbers
    return "" if others else msg("Your last number is the {number}. Tap it to begin.", number=first)


def plain(puzzle: Puzzle) -> bool:
    """Whether it can do without the cards."""
    return puzzle.idea.line not in (FINALES.id, TRICKS.id)
