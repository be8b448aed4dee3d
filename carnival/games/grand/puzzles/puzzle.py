"""A puzzle, and what it tells its player."""

from typing import NamedTuple

from carnival.core.match import Match
from carnival.formats.links import puzzle_link
from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.cities import lines_of
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import State
from carnival.games.grand.puzzles.ideas import KINDS, Idea
from carnival.games.grand.puzzles.lessons import LESSONS
from carnival.games.grand.rules.actions import foundations, railyard
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.scoring import scorer
from carnival.games.grand.solver import turns_left
from carnival.text import Message, Text, joined, listed, msg, plural


class Puzzle(NamedTuple):
    match: Match  # at the first decision
    best: int
    answer: tuple[Move, ...]
    grade: int  # from 1 to 5
    idea: Idea
    id: str = ""  # empty unless it is shipped

    @property
    def link(self) -> str:
        return puzzle_link(self.match)

    @property
    def turns(self) -> int:
        return turns_left(self.match.state)

    @property
    def start(self) -> int:
        return sum(scorer.points(self.match.state.position)[0].values())

    def stars(self, total: int) -> int:
        """Three for the best, and fewer for each third of the way there."""
        start = self.start
        return 3 if total >= self.best else max(3 * (total - start) // max(self.best - start, 1), 0)

    @property
    def moral(self) -> Text:
        """The idea in words, to show afterwards."""
        kind = self.idea.kind
        if kind in LESSONS:
            return LESSONS[kind].after
        gain = msg("The line that gains most is “{line}”.", line=self._line())
        return joined([KINDS[kind].sentence if kind else "", gain])

    @property
    def nudges(self) -> tuple[Message, ...]:
        """The gentlest first."""
        kind, first = KINDS.get(self.idea.kind), Turn.of(self.match.state, self.answer)
        line = msg("Look at how “{line}” scores.", line=self._line())
        return (line, *([kind.nudge] if kind else []), *(_opening(first) if first.ordinal else ()))

    def _line(self) -> Message:
        return next(x.label for x in lines_of(self.match.state.position) if x.id == self.idea.line)


def _opening(turn: Turn) -> list[Message]:
    """The first turn in outline, and then with its squares."""
    told = []
    if minis := turn.prepared("pave", "dig"):
        one, many = grid.names(minis), minis.bit_count()
        told.append(
            plural(
                "First place a mini foundation on {squares}.",
                "First place mini foundations on {squares}.",
                many,
                squares=listed(one),
            )
        )
    action = next((move for move in turn.moves if move.verb in _ACTIONS), None)
    if not action:
        return told
    what, where = _ACTIONS[action.verb]
    outline = [what.filled(number=turn.number("cover"))]
    if spent := turn.number("spend"):
        outline.append(plural("Spend {count} peanut on it.", "Spend {count} peanuts on it.", spent))
    squares = listed(grid.names(action.squares))
    return [*outline, *told, where.filled(squares=squares)]


_MOVE = msg("Start with your {number}, and move a guest.")
_ACTIONS = {
    "walk": (_MOVE, msg("The guest stops on {squares}.")),
    "encore": (_MOVE, msg("The guest on {squares} stays for an encore.")),
    "bigtop": (_MOVE, msg("The guest goes into the Bigtop.")),
    "build": (msg("Start with your {number}, and build."), msg("The attraction covers {squares}.")),
    "lay": (
        msg("Start with your {number}, and lay a foundation."),
        msg("The foundation covers {squares}."),
    ),
}


def tiles_in_reach(state: State) -> int:
    """How deep into the stack a tile can lie and still be laid in the last round."""
    ground = state.ground
    actions = len(state.hand.numbers) + bool(state.turn.covered)
    takes = min(
        ground.empty.bit_count() // 4 + bool(state.turn.blind),
        actions + abilities(ground.tricks).second_action,
    )
    seen = foundations.tiles_seen_blind(ground)
    return (takes - 1) * (seen + railyard.FACE_UP) + seen if takes and ground.empty else 0


def upcoming(state: State) -> tuple[int, ...]:
    """Those tiles, the top one first. A puzzle shows them all."""
    return railyard.draw(state, tiles_in_reach(state))[1]
