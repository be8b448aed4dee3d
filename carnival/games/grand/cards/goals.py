"""Measures of progress that tricks and finales share."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.state import SoFar
from carnival.text import Message

PRINTED, REPORTED, HOUSE = "printed", "reported", "house"
_NO_TURN = SoFar()


class Way(NamedTuple):
    """The moves that can bring a goal nearer, and how far one action can take it."""

    verbs: tuple[str, ...] = ("take", "pick", "guest", "encore", "pave", "dig", "refill")
    most: int = 64
    afterwards: bool = False  # whether a free action after the action can still meet it


class Goal(NamedTuple):
    """Met when `amount` reaches `target`, with no small mallet showing if it is `tidy`."""

    text: Message
    brief: Message  # a reminder, of three words at most
    origin: str
    target: int
    amount: Callable[[Fairground, SoFar], int]
    way: Way = Way(afterwards=True)  # any, where a card does not narrow it
    at_once: bool = False  # whether it counts what one action does, so that nothing builds up
    tidy: bool = False

    def mallets(self, ground: Fairground) -> int:
        """The small mallets that stand between this Fairground and the goal."""
        return ground.small_mallets if self.tidy else 0

    def progress(self, ground: Fairground, turn: SoFar = _NO_TURN) -> int:
        return min(self.target, self.amount(ground, turn))

    def measure(self, ground: Fairground, turn: SoFar) -> int:
        """What counts just now: nothing while mallets are in the way."""
        return 0 if self.tidy and ground.small_mallets else self.amount(ground, turn)

    def met(self, ground: Fairground, turn: SoFar = _NO_TURN) -> bool:
        return self.measure(ground, turn) >= self.target


def filled_plots(ground: Fairground, area: int = grid.ALL) -> int:
    return (area & ~ground.empty).bit_count() // 4


def fullest_line(ground: Fairground, lines: tuple[int, ...]) -> int:
    filled = ~ground.empty
    return max([(line & filled).bit_count() for line in lines]) // 4


def ticketed_sizes(ground: Fairground) -> list[int]:
    return [attraction.bit_count() for attraction in ground.ticketed]


def clown_chain(ground: Fairground, enough: int) -> int:
    """The most clowns, up to `enough`, that are connected and each on a different attraction."""
    return _longest_chain(ground.clowns, ground.attractions, enough) if ground.clowns else 0


@lru_cache(maxsize=1024)
def _longest_chain(clowns: int, attractions: tuple[int, ...], enough: int) -> int:
    def longest(chain: int, allowed: int, length: int) -> int:
        best = length
        for clown in grid.singles(grid.beside(chain) & allowed if chain else allowed):
            if best == enough:
                break
            under = next(a for a in attractions if a & clown)
            best = max(best, longest(chain | clown, allowed & ~under, length + 1))
        return best

    return longest(0, clowns & grid.beside(clowns), 0) or 1


def guests_with_own_clown(ground: Fairground) -> int:
    """The most guests that can each be paired with a different adjacent clown."""
    partners: dict[int, int] = {}

    def pair(guest: int, tried: set[int]) -> bool:
        for clown in grid.singles(grid.beside(guest) & ground.clowns):
            if clown not in tried:
                tried.add(clown)
                if clown not in partners or pair(partners[clown], tried):
                    partners[clown] = guest
                    return True
        return False

    near = ground.guests & grid.beside(ground.clowns)
    return sum(pair(guest, set()) for guest in grid.singles(near))
