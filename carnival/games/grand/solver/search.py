"""A depth-first search that meets each state once."""

from collections.abc import Hashable
from itertools import islice
from math import factorial
from typing import NamedTuple

from carnival.core.thinking import Thinking
from carnival.games.grand.cities import pieces_read
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import END, PASS, SKIP
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.rules.phases import DECISIONS, apply
from carnival.games.grand.scoring import solo
from carnival.games.grand.scoring.scorer import Scorer
from carnival.games.grand.solver.steps import Moves, may_act_again, steps, turns_left

Merit = tuple[int, int]  # the solo score, or 0 if it is not the aim; then the total
_Found = tuple[Merit, Moves, Fairground]
_SLICE = 12  # states
_ENOUGH = 3000  # ways to play one turn


class Ending(NamedTuple):
    moves: Moves
    total: int
    solo_score: int  # 0 where no thresholds apply
    states: int  # that the search met


class _OverBudget(Exception):
    pass


def _as_scored(ground: Fairground) -> Fairground:
    return ground._replace(attractions=tuple(sorted(ground.attractions)), minis=0)


def _identity(state: State) -> Hashable:
    """Equal for two states of one game that have the same future."""
    ground, turn = state.ground, state.turn
    tiles = ground.empty and may_act_again(state) and (state.railyard, state.stack, state.discards)
    if state.phase == Phase.AFTER and turn.number > 1:
        turn = turn._replace(covered=0, number=0, actions=())
    return state.phase, turn, _as_scored(ground), ground.minis, state.hand, tiles


class Search:
    """Of one game's last round. It remembers, so a later state of that search is solved at once."""

    def __init__(self, state: State, budget: int, for_title: bool = False) -> None:
        self.budget, self.for_title, self.states = budget, for_title, 0
        self.scorer = Scorer(state.position, 0)
        self.boards: dict[Fairground, Merit] = {}  # every finished Fairground that was met
        self._merits: dict[Fairground, Merit] = {}  # by what the city's lines can see of a board
        read = pieces_read(state.deal.city, state.deal.modules)
        self._unread = {kind: 0 for kind in ("guests", "entry", "barkers") if kind not in read}
        self._best: dict[Hashable, _Found] = {}

    def ending(self, state: State) -> Thinking[Ending | None]:
        """None if it takes more states than the budget."""
        if len(state.grounds) > 1 or turns_left(state) > len(NUMBERS):
            return None
        try:
            over = state.phase == Phase.OVER
            _, moves, ground = self._finished(state) if over else (yield from self._solve(state))
        except _OverBudget:
            return None
        solo_score, total = self._merit(ground, True)
        return Ending(moves, total, solo_score, self.states)

    def _merit(self, ground: Fairground, for_title: bool) -> Merit:
        points, position = self.scorer.points(ground), self.scorer.position
        verdict = for_title and solo.verdict(position._replace(grounds=(ground,)), points)
        return verdict.score if verdict else 0, sum(points.values())

    def _finished(self, state: State) -> _Found:
        ground = _as_scored(state.ground)
        if (merit := self.boards.get(ground)) is None:
            alike = ground._replace(**self._unread)  # type: ignore[arg-type]
            if (merit := self._merits.get(alike)) is None:
                merit = self._merits[alike] = self._merit(ground, self.for_title)
            self.boards[ground] = merit
        return merit, (), ground

    def _solve(self, state: State) -> Thinking[_Found]:
        key = _identity(state)
        if best := self._best.get(key):
            return best
        for step in steps(state):
            self.states += 1
            if self.states > self.budget:
                raise _OverBudget
            if not self.states % _SLICE:
                yield
            if not step:
                continue
            moves, after = step
            over = after.phase == Phase.OVER
            merit, rest, ground = self._finished(after) if over else (yield from self._solve(after))
            if not best or merit > best[0] or merit == best[0] and len(moves + rest) < len(best[1]):
                best = merit, moves + rest, ground
        assert best, "a player can always pass, end the turn or waive a gift"
        self._best[key] = best
        return best


def best_ending(
    state: State, budget: int = 20_000, *, for_title: bool = False, unseen: bool = False
) -> Thinking[Ending | None]:
    """The highest total, or `for_title` the best solo score and then total; None past the budget.

    With `unseen`, as for a player's view, it takes only tiles that are face up now.
    """
    if unseen:
        state = state._replace(stack=(), discards=())
    return Search(state, budget, for_title).ending(state)


def rough_size(state: State) -> Thinking[int]:
    """A guess at the states that a search would meet: the choices along a line that only passes."""
    size, met = 1, {Phase.NUMBER: 0, Phase.GIFT: 0}
    while state.phase != Phase.OVER:
        if state.phase in met:
            met[state.phase] += 1
            count = 0
            for count, _ in enumerate(islice(steps(state), _ENOUGH), 1):
                if not count % _SLICE:
                    yield
            size *= count
        moves = DECISIONS[state.phase].moves(state)
        state = apply(state, next((move for move in (PASS, END, SKIP) if move in moves), moves[0]))
    return size // factorial(met[Phase.NUMBER]) // factorial(met[Phase.GIFT])
