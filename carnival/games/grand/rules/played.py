"""Where a turn begins and ends, and what it did.

A double foundation and each of Des Moines's gifts count as turns of their own, with no number.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from carnival.core.match import Match
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.rules.actions import paths
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.rules.turns import has_second_action


def _clock(state: State) -> tuple[int, int, int, int, bool, bool]:
    double, over = state.phase == Phase.DOUBLE, state.phase == Phase.OVER
    return state.round, state.turns_taken, state.seat, state.turn.gifts, double, over


def same_turn(one: State, other: State) -> bool:
    return _clock(one) == _clock(other)


def offers_second_action(state: State) -> bool:
    return state.phase == Phase.AFTER and has_second_action(state)


def can_stop(state: State) -> bool:
    """Whether play can rest here: before an action, or with a tile drawn blind in hand."""
    if state.phase in (Phase.NUMBER, Phase.DOUBLE, Phase.GIFT):
        return True
    drawn = state.turn.blind and state.phase in (Phase.KEEP, Phase.LAY)
    return drawn or offers_second_action(state)


class Gains(NamedTuple):
    """What a turn won. Peanuts and minis are net of those used, and never below 0."""

    tickets: int  # a mask, as are the next three
    golden: int
    clowns: int
    barkers: int
    peanuts: int
    minis: int
    prize: int  # from Knoxville's races
    tricks: tuple[str, ...]
    finales: tuple[str, ...]


class Walk(NamedTuple):
    start: int  # the guest's square, or 0 from an Entry
    path: tuple[int, ...]  # each square stepped on
    bigtop: bool  # whether it goes on into the Bigtop


class Turn(NamedTuple):
    """One seat's turn, or a part of it. `states[n]` is the state after `n` of its moves."""

    states: tuple[State, ...]
    moves: tuple[Move, ...]
    start: int = 0  # how many moves came before it

    @classmethod
    def of(cls, state: State, moves: Iterable[Move]) -> "Turn":
        """These legal moves from this state, as far as its turn lasts."""
        states, made = [state], []
        for move in moves:
            made.append(move)
            states.append(apply(states[-1], move))
            if not same_turn(state, states[-1]):
                break
        return cls(tuple(states), tuple(made))

    @property
    def end(self) -> int:
        return self.start + len(self.moves)

    @property
    def before(self) -> State:
        return self.states[0]

    @property
    def after(self) -> State:
        return self.states[-1]

    @property
    def seat(self) -> int:
        return self.before.seat

    @property
    def old(self) -> Fairground:
        return self.before.ground

    @property
    def new(self) -> Fairground:
        return self.after.grounds[self.seat]

    @property
    def finished(self) -> bool:
        return not same_turn(self.before, self.after)

    @property
    def ordinal(self) -> int:
        """Which of the seat's 35 turns it is, from 1; 0 for a double foundation or a gift."""
        state = self.before
        if state.phase == Phase.DOUBLE or state.turn.gifts:
            return 0
        return state.round * len(NUMBERS) - len(state.hand.numbers) + (not state.turn.covered)

    @property
    def covered(self) -> int:
        """The number used, without peanuts, or 0."""
        return self.before.turn.covered or self.number("cover")

    def has(self, *verbs: str) -> bool:
        return any(move.verb in verbs for move in self.moves)

    def squares(self, *verbs: str) -> int:
        return grid.union(move.squares for move in self.moves if move.verb in verbs)

    def number(self, verb: str) -> int:
        return sum([move.number for move in self.moves if move.verb == verb])

    def since(self, count: int) -> "Turn":
        """What is left of it after `count` of its moves."""
        return Turn(self.states[count:], self.moves[count:], self.start + count)

    def prepared(self, *verbs: str) -> int:
        """The squares of these free actions, where they came before the number."""
        first = next((n for n, move in enumerate(self.moves) if move.verb == "cover"), 0)
        return grid.union(move.squares for move in self.moves[:first] if move.verb in verbs)

    @property
    def new_tickets(self) -> int:
        return self.new.all_tickets & ~self.old.all_tickets

    @property
    def gains(self) -> Gains:
        old, new = self.old, self.new
        return Gains(
            new.tickets & ~old.tickets,
            new.golden & ~old.golden,
            new.clowns & ~old.clowns,
            new.barkers & ~old.barkers,
            max(new.peanuts - old.peanuts, 0),
            max(new.spare_minis - old.spare_minis, 0),
            sum(map(sum, new.bonuses)) - sum(map(sum, old.bonuses)),
            new.tricks[len(old.tricks) :],
            self.after.hands[self.seat].finales[len(self.before.hand.finales) :],
        )

    @property
    def walk(self) -> Walk | None:
        for state, move in zip(self.states, self.moves, strict=False):
            if state.phase == Phase.WALK:
                steps = paths.steps_allowed(state.ground, state.turn.number)
                path = paths.route(state.ground, state.turn.guest, move.squares, steps)
                return Walk(state.turn.guest, tuple(path), not move.squares)
        return None


def _backwards(states: tuple[State, ...], moves: tuple[Move, ...]) -> Iterator[Turn]:
    end = len(moves)
    for start in reversed(range(end)):
        if not start or not same_turn(states[start - 1], states[start]):
            yield Turn(states[start : end + 1], moves[start:end], start)
            end = start


def latest_turns(match: Match) -> Iterator[Turn]:
    """As `turns_in`, backwards, at no cost for the turns that are not asked for."""
    return _backwards(match.states, match.moves)


def turns_in(match: Match) -> list[Turn]:
    """Everyone's turns in order. The last may be unfinished."""
    return [*latest_turns(match)][::-1]


def turns_from(state: State, moves: tuple[Move, ...]) -> list[Turn]:
    """The turns that these legal moves make."""
    return [*_backwards(tuple(accumulate(moves, apply, initial=state)), moves)][::-1]
