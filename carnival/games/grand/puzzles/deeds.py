"""What each turn of an ending did."""

from typing import NamedTuple

from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import paths
from carnival.games.grand.rules.phases import apply


class Deed(NamedTuple):
    before: Fairground
    after: Fairground
    moves: tuple[Move, ...]

    def has(self, *verbs: str) -> bool:
        return any(move.verb in verbs for move in self.moves)

    def squares(self, *verbs: str) -> int:
        return grid.union(move.squares for move in self.moves if move.verb in verbs)

    def number(self, verb: str) -> int:
        return sum([move.number for move in self.moves if move.verb == verb])

    @property
    def new_tickets(self) -> int:
        return self.after.all_tickets & ~self.before.all_tickets

    def prepared(self, verb: str) -> int:
        """The squares of the minis placed before the action."""
        first = next((n for n, move in enumerate(self.moves) if move.verb == "cover"), 0)
        return self._replace(moves=self.moves[:first]).squares(verb)

    def walk_needs(self, **changes: int) -> bool:
        """Whether the turn's walk could not be made on the board with these changes."""
        if not self.has("guest"):
            return False
        ground = self.before._replace(walkways=self.before.walkways | self.prepared("pave"))
        ground = ground._replace(**changes)  # type: ignore[arg-type]
        steps = paths.steps_allowed(ground, self.number("cover") + self.number("spend"))
        ends, bigtop = paths.reach(ground, self.squares("guest"), steps)
        return not (ends & self.squares("walk") if self.has("walk") else bigtop)


def deeds(state: State, moves: tuple[Move, ...]) -> list[Deed]:
    """One for each turn. Gifts are left out."""
    found, start, first = [], state, 0
    for count, move in enumerate(moves, 1):
        state = apply(state, move)
        if state.turns_taken != start.turns_taken:
            found.append(Deed(start.ground, state.ground, moves[first:count]))
            start, first = state, count
        if state.phase in (Phase.GIFT, Phase.OVER):
            break
    return found
