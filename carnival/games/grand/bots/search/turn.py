"""A whole turn as the search plays it, and which numbers can pay for one."""

from typing import NamedTuple

from carnival.games.grand.bots.position import NO_TURN, Position, Setting
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.state import NUMBERS, Turn, replaced
from carnival.games.grand.rules.actions.railyard import FACE_UP


class Action(NamedTuple):
    covered: int
    number: int  # with peanuts
    verb: str  # take, build, move, encore or pass
    source: int = 0  # the Railyard slot, the catalogue's shape, or the guest's square
    squares: int = 0  # where it goes; 0 for the Bigtop
    sites: int = 0


Step = tuple[Action, Position]


class Chooser(NamedTuple):
    """A position to list turns from."""

    setting: Setting
    position: Position
    breadth: int  # about how many turns of each sort are worth listing
    may_spend: bool = True
    then: tuple[int, ...] = NUMBERS  # the numbers to come once the position's are used up

    @property
    def peanuts(self) -> int:
        return self.position.ground.peanuts if self.may_spend else 0

    def payments(self, need: int) -> list[tuple[int, int]]:
        """(covered, number): the least that is enough, and a lower one helped by peanuts."""
        numbers = self.position.numbers
        ways = [(n, n) for n in numbers if n >= need][:1]
        if need not in numbers and self.peanuts:
            most = 1 if ways else self.peanuts
            ways += [(n, need) for n in numbers if 0 < need - n <= most][-1:]
        return ways

    def step(self, action: Action, ground: Fairground, turn: Turn = NO_TURN) -> Step:
        """Finish a turn whose action left this Fairground."""
        _, left, numbers, supply, tiles, claimed, _ = self.position
        covered, number, verb, source, _, _ = action
        if number > covered:
            ground = ground._replace(peanuts=ground.peanuts - number + covered)
        if verb == "build":
            supply = replaced(supply, source, supply[source] - 1)
        elif verb == "take" and source > 1:
            tiles = tiles[: source - 2] + tiles[source - 1 :]
        numbers = tuple([n for n in numbers if n != covered]) or self.then
        if numbers == NUMBERS and self.setting.alone:
            tiles = tiles[FACE_UP:]
        ground, claimed, goals = self.setting.judged(ground, claimed, left - 1, turn)
        return action, Position(ground, left - 1, numbers, supply, tiles, claimed, goals)

    def rest(self) -> Step:
        lowest = self.position.numbers[0]
        return self.step(Action(lowest, lowest, "pass"), self.position.ground)
