"""What a node is worth: the points it should end on, or alone the rows it should meet."""

from functools import cache

from carnival.games.grand.bots.context import WHOLE, Context, Node
from carnival.games.grand.bots.evaluation.accumulator import Accumulator
from carnival.games.grand.bots.evaluation.network import POINTS_PER_UNIT, UNIT, Network, network_for
from carnival.games.grand.bots.rows import POINT, ROW, by_line, line_names, row_names
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.rules.actions import gifts

_SOLO_POINTS = 20  # alone, points count for this many times less, and only part equal choices
_WHOLE_CARD = ROW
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
    """Values nodes for one search, in parts of a POINT."""

    def __init__(self, context: Context, network: Network | None = None, aim: str = "") -> None:
        """`aim` names the one row of the solo card to play for, if not all."""
        self.context, city = context, context.city
        self.rows, self.aim = context.rows, aim
        names = row_names(city, context.deal.difficulty)
        self.network = network or network_for(city.id, line_names(city), names)
        self.accumulator = Accumulator(context, self.network)
        # The rows to play for. One that is listed twice counts twice.
        self.wanted = [place for place, name in enumerate(names) if aim in ("", name)]
        self._chances, self._finale_level = _chances(), bool(names and context.deal.finale_level)

    def value(self, node: Node) -> int:
        if not node.left and not (self.context.deal.gifts and gifts.owed(node.ground)):
            return self.final(_tidied(node.ground))
        points, chances = self.forecast(node)
        return self._worth(points, chances, node.ground) + self._finales_in_reach(node)

    def forecast(self, node: Node) -> tuple[int, list[int]]:
        """The total that it should end on, and each row's chance in parts of ROW."""
        total, points = self.accumulator.summed(node)
        more, *odds = self.network.outputs(total)
        steps = [log_odds // (UNIT // _ODDS_STEPS) + _EVEN for log_odds in odds]
        chances = [self._chances[0 if n < 0 else n if n < 2 * _EVEN else -1] for n in steps]
        return points * POINT + more * (POINTS_PER_UNIT * POINT) // UNIT, chances

    def final(self, ground: Fairground) -> int:
        """The worth of a finished Fairground."""
        points = by_line(self.context.city, [*self.context.scorer.points(ground).values()])
        earned = [row.credit(row.points(points)) for row in self.rows]
        return self._worth(sum(points) * POINT, earned, ground)

    def _worth(self, points: int, chances: list[int], ground: Fairground) -> int:
        """Meeting the whole card counts too, or a hard row would be given up for the others."""
        if not self.rows:
            return points
        value, whole_card = points // _SOLO_POINTS, _WHOLE_CARD
        for place in self.wanted:
            value += chances[place]
            whole_card = whole_card * chances[place] // ROW
        # At a finale level, each card moves the solo score by two rows.
        return value + whole_card + (2 * ROW * ground.finales if self._finale_level else 0)

    def _finales_in_reach(self, node: Node) -> int:
        if not self._finale_level:
            return 0
        shares = node.goals[len(self.context.tricks) :]
        return ROW * sum([share * share for share in shares if share > 0]) // WHOLE**2


def _tidied(ground: Fairground) -> Fairground:
    """With the spare minis laid, over sites while there are any."""
    if not ground.spare_minis:
        return ground
    paved = sum(grid.singles(ground.sites & ~ground.minis)[: ground.spare_minis])
    return ground._replace(
        walkways=ground.walkways | paved, sites=ground.sites ^ paved, spare_minis=0
    )
