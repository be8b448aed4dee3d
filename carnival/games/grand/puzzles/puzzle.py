"""A puzzle, and what it tells its player."""

from typing import NamedTuple

from carnival.core.match import Match
from carnival.formats.links import puzzle_link
from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.cities import lines_of
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import State
from carnival.games.grand.puzzles.ideas import KINDS, Idea
from carnival.games.grand.rules.actions import foundations, railyard
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.scoring import scorer
from carnival.games.grand.solver import turns_left
from carnival.text import Message, Text, joined, msg, plural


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
        kind = KINDS.get(self.idea.kind)
        gain = msg("The line that gains most is “{line}”.", line=self._line())
        return joined([kind and kind.sentence, gain])

    @property
    def nudges(self) -> tuple[Message, ...]:
        """The gentlest first."""
        kind, first = KINDS.get(self.idea.kind), Turn.of(self.match.state, self.answer)
        line = msg("Look at how “{line}” scores.", line=self._line())
        return (line, *([kind.nudge] if kind else []), *(_opening(first) if first.ordinal else ()))

    def _line(self) -> Message:
        return next(x.label for x in lines_of(self.match.state.position) if x.id == self.idea.line)


def _opening(turn: Turn) -> list[Message]:
    """The first turn in outline."""
    told = [what.filled(number=turn.covered) for verb, what in _ACTIONS.items() if turn.has(verb)]
    if spent := turn.number("spend"):
        told.append(plural("Spend {count} peanut on it.", "Spend {count} peanuts on it.", spent))
    if minis := turn.prepared("pave", "dig").bit_count():
        first = plural(
            "First place {count} mini foundation.", "First place {count} mini foundations.", minis
        )
        told.append(first)
    return told


_ACTIONS = {
    "guest": msg("Start with your {number}, and move a guest."),
    "encore": msg("Start with your {number}, and let a guest stay for an encore."),
    "bigtop": msg("The guest goes into the Bigtop."),
    "build": msg("Start with your {number}, and build."),
    "lay": msg("Start with your {number}, and lay a foundation."),
}


def tiles_in_reach(state: State) -> int:
    """How deep into the stack a tile can lie and still be laid in the last round."""
    ground = state.ground
    actions = len(state.hand.numbers) + bool(state.turn.covered)
    plots = ground.large_mallets + bool(state.turn.blind)
    takes = min(plots, actions + abilities(ground.tricks).second_action)
    seen = foundations.tiles_seen_blind(ground)
    return (takes - 1) * (seen + railyard.FACE_UP) + seen if takes and ground.empty else 0


def upcoming(state: State) -> tuple[int, ...]:
    """Those tiles, the top one first. A puzzle shows them all."""
    return railyard.draw(state, tiles_in_reach(state))[1]
