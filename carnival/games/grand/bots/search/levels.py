"""How hard each bot thinks. A budget is a count of work, so a bot plays the same on any device."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.games.grand.bots.rows import POINT
from carnival.games.grand.bots.search.generator import Option


class Lapses(NamedTuple):
    """How a player falls short: by not seeing a move, and by liking what pays at once."""

    sees_one_in: int
    greed: int  # the extra worth of each ticket, square built and guest in the Bigtop
    limit: int  # anyone sees that a move which loses more than this is bad

    def choice(self, options: Sequence[Option], stream: Stream) -> int:
        best = max(option.value for option in options)
        sensible = [
            place
            for place, (value, action, _, _) in enumerate(options)
            if value == best or (value > best - self.limit and action.verb != "pass")
        ]
        seen = [place for place in sensible if not stream.below(self.sees_one_in)]
        return max(seen or [stream.choice(sensible)], key=lambda n: self._appeal(options[n]))

    def _appeal(self, option: Option) -> int:
        ground = option.node.ground
        to_show = ground.all_tickets.bit_count() + ground.built.bit_count() + ground.bigtop
        return option.value + self.greed * to_show


class Level(NamedTuple):
    widths: tuple[int, ...]  # the nodes kept after each turn that is searched further
    breadth: int  # see `TurnGenerator`
    later_breadth: int = 2
    lapses: Lapses | None = None
    solver_budget: int = 0  # states, to find the true best ending of a solo game
    widths_for_hard_cards: tuple[int, ...] = ()

    def for_card(self, difficulty: str) -> "Level":
        """Only a Hard or Extreme card repays a search that takes twice as long."""
        if self.widths_for_hard_cards and difficulty in ("hard", "extreme"):
            return self._replace(widths=self.widths_for_hard_cards)
        return self


LEVELS = {
    "easy": Level((), 2, lapses=Lapses(5, POINT // 2, 5 * POINT)),
    "medium": Level((), 3, lapses=Lapses(3, 2 * POINT // 5, 3 * POINT)),
    "hard": Level(
        (12, 12, 10, 8), 5, solver_budget=8000, widths_for_hard_cards=(16,) * 4 + (14,) * 4
    ),
}
