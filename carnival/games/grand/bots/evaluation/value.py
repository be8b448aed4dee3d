"""What a node is worth: the points it should end on, or alone the rows it should meet."""

from functools import cache

from carnival.games.grand.bots.context import WHOLE, Context, Node
from carnival.games.grand.bots.evaluation.accumulator import Accumulator
from carnival.games.grand.bots.evaluation.network import POINTS_PER_UNIT, UNIT, Network, network_for
from carnival.games.grand.bots.rows import POINT, ROW, by_line, line_names, row_names
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground

_SOLO_POINTS = 20  # alone, points count for this many times less, and only part equal choices
_GIFT = 5 * POINT
_ODDS_STEPS = 256  # to a unit of log-odds
_EVEN = 8 * _ODDS_STEPS


@cache
def _chances() -> list[int]:
    """The logistic curve, by multiplication alone: `exp` differs between Pythons."""
    odds, upper = 1.0, []
    for _ in range(_EVEN):
        upper.append(int(ROW * odds / (1 + odds)))
        odds *= 1.0039138893383475  # e to the power of one step
    return [ROW - chance for chance in reversed(upper)] + upper


class Evaluation:
    """Values positions for one search, in parts of a POINT."""

    def __init__(self, context: Context, network: Network | None = None, aim: str = "") -> None:
        """`aim` names the one row of the solo card to play for, if not all."""
        self.context, city = context, context.city
        self.rows = context.rows
        names = row_names(city, context.deal.difficulty)
        self.network = network or network_for(city.id, line_names(city), names)
        self.accumulator = Accumulator(context, self.network)
        # The rows to play for. One that is listed twice counts twice.
        self.wanted = [place for place, name in enumerate(names) if aim in ("", name)]
        self._chances = _chances()

    def value(self, node: Node) -> int:
        if not node.left:
            return self.final(_tidied(node.ground)) + self._gifts(node.ground)
        total, points = self.accumulator.summed(node)
        outputs = self.network.outputs(total)
        value = points * POINT + outputs[0] * (POINTS_PER_UNIT * POINT) // UNIT
        if not self.rows:
            return value + self._finales(node)
        value //= _SOLO_POINTS
        for place in self.wanted:
            step = outputs[place + 1] // (UNIT // _ODDS_STEPS) + _EVEN
            value += self._chances[0 if step < 0 else step if step < 2 * _EVEN else -1]
        return value + self._finales(node)

    def _finales(self, node: Node) -> int:
        """At a finale level, each card moves the solo score by two rows."""
        if not self.context.deal.finale_level or not self.rows:
            return 0
        return ROW * (2 * WHOLE * node.ground.finales + node.goals[-1]) // WHOLE

    def _gifts(self, ground: Fairground) -> int:
        owed = [a for a in ground.ticketed if a.bit_count() == 5] if self.context.deal.gifts else []
        return _GIFT * len(owed)

    def final(self, ground: Fairground) -> int:
        """The worth of a finished Fairground."""
        context = self.context
        points = by_line(context.city, [*context.scorer.points(ground).values()])
        if not self.rows:
            return sum(points) * POINT
        rows = [self.rows[place] for place in self.wanted]
        value = sum(points) * POINT // _SOLO_POINTS
        value += sum([row.credit(row.points(points)) for row in rows])
        return value + (2 * ROW * ground.finales if context.deal.finale_level else 0)


def _tidied(ground: Fairground) -> Fairground:
    """With the spare minis laid, over sites while there are any."""
    if not ground.spare_minis:
        return ground
    paved = sum(grid.singles(ground.sites & ~ground.minis)[: ground.spare_minis])
    return ground._replace(
        walkways=ground.walkways | paved, sites=ground.sites ^ paved, spare_minis=0
    )
