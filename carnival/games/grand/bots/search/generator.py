"""A whole turn as the search plays it, and which numbers can pay for one."""

from typing import NamedTuple

from carnival.games.grand.bots.context import NO_TURN, Context, Node
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.state import NUMBERS, SoFar, replaced
from carnival.games.grand.rules.actions.railyard import FACE_UP


class Action(NamedTuple):
    covered: int
    number: int  # with peanuts
    verb: str  # take, build, move, encore or pass
    source: int = 0  # the Railyard slot, the shape's place in `Placements`, or the guest's square
    squares: int = 0  # where it goes; 0 for the Bigtop
    sites: int = 0


Step = tuple[Action, Node]


class Option(NamedTuple):
    value: int
    action: Action
    node: Node
    luck: int = 0  # how much of the node's value is owed to a guessed tile


class TurnGenerator(NamedTuple):
    """A node to list turns from."""

    context: Context
    node: Node
    breadth: int  # about how many turns of each sort are worth listing
    may_spend: bool = True
    then: tuple[int, ...] = NUMBERS  # the numbers to come once the node's are used up

    @property
    def peanuts(self) -> int:
        return self.node.ground.peanuts if self.may_spend else 0

    def payments(self, need: int) -> list[tuple[int, int]]:
        """(covered, number): the least that is enough, and a lower one helped by peanuts."""
        numbers = self.node.numbers
        ways = [(n, n) for n in numbers if n >= need][:1]
        if need not in numbers and self.peanuts:
            most = 1 if ways else self.peanuts
            ways += [(n, need) for n in numbers if 0 < need - n <= most][-1:]
        return ways

    def step(self, action: Action, ground: Fairground, turn: SoFar = NO_TURN) -> Step:
        """Finish a turn whose action left this Fairground."""
        _, left, numbers, supply, tiles, claimed, stayed, _ = self.node
        covered, number, verb, source, _, _ = action
        if number > covered:
            ground = ground._replace(peanuts=ground.peanuts - number + covered)
        if verb == "build":
            supply = replaced(supply, source, supply[source] - 1)
        elif verb == "take" and source > 1:
            tiles = tiles[: source - 2] + tiles[source - 1 :]
        numbers = tuple([n for n in numbers if n != covered]) or self.then
        stayed = stayed or verb == "encore"
        if numbers == NUMBERS:
            stayed, tiles = False, tiles[FACE_UP:] if self.context.alone else tiles
        ground, claimed, goals = self.context.with_goals(ground, claimed, left - 1, turn)
        return action, Node(ground, left - 1, numbers, supply, tiles, claimed, stayed, goals)

    def rest(self) -> Step:
        lowest = self.node.numbers[0]
        return self.step(Action(lowest, lowest, "pass"), self.node.ground)
