"""The table as the first puzzles set it: with one idea in sight, and little else."""

from carnival.games.grand.lines.pieces import FINALES, TRICKS
from carnival.games.grand.model.state import Phase
from carnival.games.grand.puzzles.puzzle import Puzzle
from carnival.games.grand.ui.play.guide.tips import BASIC, tip_named
from carnival.games.grand.ui.play.table import GrandTable, table_of
from carnival.text import Text, msg
from carnival.web.play.session import Session


def one_idea(session: Session) -> Session:
    """Tips about cards and modules wait for a game in which they matter."""
    model = table_of(session).model
    basic = tuple(key for key in model.guidance.pending if tip_named(key).part == BASIC)
    tip = model.guidance.tip if model.guidance.tip in basic else ""
    guidance = model.guidance._replace(pending=basic, tip=tip)
    return session._replace(table=GrandTable(model._replace(guidance=guidance)))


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
