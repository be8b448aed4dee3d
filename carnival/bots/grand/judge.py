"""What a position is worth: the points that it should end on, or alone the rows it should meet."""

from functools import cache
from itertools import accumulate, pairwise
from operator import mul
from typing import Any, NamedTuple

from carnival.bots.grand import features
from carnival.bots.grand.network import UNIT, Network, network_for, weighed
from carnival.bots.grand.position import WHOLE, Position, Setting
from carnival.grand import grid
from carnival.grand.cities import City
from carnival.grand.fairground import Fairground
from carnival.grand.table import DIFFICULTIES

POINT = 1024  # values are in these parts of a point
ROW = 25 * POINT  # a row of the solo card
EXTRAS = "extras"  # the lines of modules that the city does not require, as one
MALLETS = "mallets"
POINTS_PER_UNIT = 10  # the network speaks of points in tens
GAP_UNIT = 16
_SOLO_POINTS = 20  # alone, points only part otherwise equal choices
_ODDS_STEPS, _ODDS_RANGE = 256, 8
_STARTS = list(accumulate(map(len, features.GROUPS), initial=0))


class Row(NamedTuple):
    """A row of the solo card."""

    places: tuple[int, ...]  # of its lines; it goes by the name of the first
    needed: int
    scale: int  # a shortfall that counts as large

    def credit(self, points: int) -> int:
        """ROW if it is met. A near miss earns some, which shows a learner the way."""
        if points >= self.needed:
            return ROW
        return ROW * 12 * self.scale // (20 * self.scale + 30 * (self.needed - points))

    def gap(self, points: int) -> int:
        parts = -(GAP_UNIT * (points - self.needed) // self.scale)
        return min(max(parts, -GAP_UNIT // 2), 2 * GAP_UNIT)


def line_names(city: City) -> tuple[str, ...]:
    return (*[line.id for line in city.lines], EXTRAS)


def rows_for(city: City, difficulty: str) -> list[Row]:
    names, rows = line_names(city), []
    for row in city.thresholds if difficulty else ():
        needed = row.points[DIFFICULTIES.index(difficulty)]
        scale = max(abs(needed), row.points[-1] - row.points[0], 4)
        rows.append(Row(tuple(map(names.index, row.lines)), needed, scale))
    return rows


@cache
def _chances() -> list[int]:
    """The logistic curve, by multiplication alone: `exp` differs between Pythons."""
    odds, upper = 1.0, []
    for _ in range(_ODDS_STEPS * _ODDS_RANGE):
        upper.append(int(ROW * odds / (1 + odds)))
        odds *= 1.0039138893383475  # e to the power of one step
    return [ROW - chance for chance in reversed(upper)] + upper


class Judge:
    """Values positions for one search, and remembers the parts that they share."""

    def __init__(self, setting: Setting, network: Network | None = None, aim: str = "") -> None:
        """`aim` names the one row of the solo card to play for, if not all."""
        self.setting, city = setting, setting.city
        self.names = line_names(city)
        self.rows = rows_for(city, setting.deal.difficulty)
        row_names = tuple(self.names[row.places[0]] for row in self.rows)
        self.network = network or network_for(city.id, self.names, row_names)
        self._wanted = [int(aim in ("", name)) for name in row_names]
        self._row_of = {row.places[0]: row for row in self.rows}
        self._mallets = self.names.index(MALLETS) if MALLETS in self.names else -1
        self._inputs = [self.network.inputs[a:b] for a, b in pairwise(_STARTS)]
        self._setting_sum = self._sum(0, features.setting_features(setting))
        self._chances = _chances()
        self._clocks: dict[Any, int] = {}
        self._goals: dict[Any, int] = {}
        self._holdings: dict[Any, int] = {}
        self._lanes: dict[Any, tuple[features.Lanes, int]] = {}
        self._plans: dict[Any, tuple[features.Plan, int]] = {}
        self._works: dict[Any, tuple[features.Works, int]] = {}
        self._covers: dict[Any, tuple[tuple[int, ...], tuple[int, ...]]] = {}
        self._lines: dict[Any, tuple[int, int]] = {}
        self._waste: dict[Any, tuple[int, int]] = {}

    def _sum(self, group: int, values: list[int] | tuple[int, ...]) -> int:
        return weighed(values, self._inputs[group])

    def value(self, position: Position) -> int:
        if not position.left:
            return self.final(_tidied(position.ground), gifts_to_come=self.setting.deal.gifts)
        total, points = self._first_layer(position)
        outputs = self.network.outputs(total)
        value = points * POINT + outputs[0] * (POINTS_PER_UNIT * POINT) // UNIT
        if not self.rows:
            return value
        value //= _SOLO_POINTS
        chances, middle = self._chances, _ODDS_STEPS * _ODDS_RANGE
        for odds, wanted in zip(outputs[1:], self._wanted, strict=True):
            step = odds // (UNIT // _ODDS_STEPS) + middle
            value += wanted * chances[0 if step < 0 else step if step < 2 * middle else -1]
        if self.setting.deal.finale_level:
            value += ROW * (2 * WHOLE * position.ground.finales + position.goals[-1]) // WHOLE
        return value

    def final(self, ground: Fairground, gifts_to_come: bool = False) -> int:
        """The worth of a finished Fairground."""
        points = self.by_name(self.setting.scorer.points(ground))
        value = sum(points) * POINT
        if self.rows:
            credits = [row.credit(sum([points[n] for n in row.places])) for row in self.rows]
            value = value // _SOLO_POINTS + sum(map(mul, credits, self._wanted))
            value += 2 * ROW * ground.finales if self.setting.deal.finale_level else 0
        if gifts_to_come:
            value += 5 * POINT * sum([a.bit_count() == 5 for a in ground.ticketed])
        return value

    def by_name(self, points: dict[str, int]) -> list[int]:
        own = [points[name] for name in self.names[:-1]]
        return [*own, sum(points.values()) - sum(own)]

    def _first_layer(self, position: Position) -> tuple[int, int]:
        """The network's summed inputs, and the points that its forecast adds to."""
        ground, left, numbers, supply, _, _, goals = position
        done, total = self._done(ground)
        empty = grid.ALL ^ (ground.walkways | ground.sites | done.built)
        lane, lane_sum = self._lane(ground.walkways & ~ground.barkers, empty)
        plan, plan_sum = self.plan(ground.sites, supply)
        if (clock := (left, numbers, supply)) not in self._clocks:
            stock = self._sum(3, features.stock_features(self.setting, supply))
            self._clocks[clock] = stock + self._sum(1, features.clock_features(left, numbers))
        if goals not in self._goals:
            self._goals[goals] = self._sum(2, goals) + self._setting_sum
        held = (ground.guests.bit_count(), ground.barkers.bit_count(), ground[9:])
        if held not in self._holdings:
            self._holdings[held] = self._sum(8, features.holdings(self.setting, ground))
        hopeful = _hopeful_tickets(ground, lane, done)
        if (scored := (ground[2:], hopeful)) not in self._lines:
            self._lines[scored] = self._line_sum(*self.line_points(ground, hopeful))
        line_sum, points = self._lines[scored]
        if (waste := (plan.leftover, empty, ground.spare_minis)) not in self._waste:
            cost = self._mallet_points(ground, plan.leftover)
            self._waste[waste] = (self._one_line(self._mallets, cost, cost), cost)
        waste_sum, cost = self._waste[waste]
        total += self._sum(7, features.prospects(position, empty, lane, plan, done))
        total += lane_sum + plan_sum + self._clocks[clock] + self._goals[goals]
        return total + self._holdings[held] + line_sum + waste_sum, points + cost

    def _done(self, ground: Fairground) -> tuple[features.Works, int]:
        if (found := self._works.get(key := ground[2:6])) is None:
            done = features.works(ground)
            found = self._works[key] = (done, self._sum(6, done.features))
        return found

    def _lane(self, walkways: int, empty: int) -> tuple[features.Lanes, int]:
        if (found := self._lanes.get((walkways, empty))) is None:
            lane = features.lanes(walkways, empty)
            found = self._lanes[walkways, empty] = (lane, self._sum(4, lane.features))
        return found

    def plan(self, sites: int, supply: tuple[int, ...]) -> tuple[features.Plan, int]:
        if (found := self._plans.get((sites, supply))) is None:
            groups, left = sorted(grid.groups(sites), key=int.bit_count, reverse=True), supply
            pieces: tuple[int, ...] = ()
            for group in groups:
                if (key := (group, left)) not in self._covers:
                    stocked = self.setting.stocked(left)
                    self._covers[key] = self.setting.catalogue.cover(group, stocked, left)
                more, left = self._covers[key]
                pieces += more
            plan = features.plan_for(pieces, sites, len(groups))
            found = self._plans[sites, supply] = (plan, self._sum(5, plan.features))
        return found

    def line_points(self, ground: Fairground, hopeful: int) -> tuple[list[int], list[int]]:
        """Each line but the mallets, as it stands and with these further tickets."""
        now = self._points(ground)
        return now, self._points(
            ground._replace(tickets=ground.tickets | hopeful)
        ) if hopeful else now

    def _points(self, ground: Fairground) -> list[int]:
        scorer, count = self.setting.scorer, len(self.names) - 1
        scene = scorer.scene(ground)
        points = [0 if line.id == MALLETS else line.points(scene) for line in scorer.lines]
        return [*points[:count], sum(points[count:])]

    def _mallet_points(self, ground: Fairground, leftover: int) -> int:
        """The mallets line once the plan is built and the spare minis have paved what they can."""
        if self._mallets < 0:
            return 0
        for _ in range(ground.spare_minis):
            leftover &= leftover - 1
        planned = Fairground(
            ground.walkways,
            leftover,
            (ground.built | ground.sites ^ leftover,),
            peanuts=ground.peanuts,
        )
        return self.setting.lines[MALLETS].points(self.setting.scorer.scene(planned))

    def _figures(self, place: int, now: list[int], hope: list[int]) -> list[int]:
        figures = [now[place], hope[place] - now[place], 0, 0, 0]
        if row := self._row_of.get(place):
            points, hoped = sum([now[n] for n in row.places]), sum([hope[n] for n in row.places])
            figures[2:] = row.gap(points), row.gap(hoped), int(points >= row.needed)
        return figures

    def _weighed(self, place: int, figures: list[int]) -> int:
        rows = self.network.line_inputs[place * len(figures) : (place + 1) * len(figures)]
        return weighed(figures, rows)

    def _one_line(self, place: int, now: int, hope: int) -> int:
        count = len(self.names)
        return (
            0
            if place < 0
            else self._weighed(place, self._figures(place, [now] * count, [hope] * count))
        )

    def _line_sum(self, now: list[int], hope: list[int]) -> tuple[int, int]:
        if (key := (*now, *hope)) not in self._lines:
            places = [place for place in range(len(now)) if place != self._mallets]
            total = sum([self._weighed(n, self._figures(n, now, hope)) for n in places])
            self._lines[key] = (total, sum(now))
        return self._lines[key]

    def describe(self, position: Position) -> list[int]:
        """Every input, in the order of `features.NAMES` and then line by line."""
        setting, ground = self.setting, position.ground
        done, empty = features.works(ground), ground.empty
        lane = features.lanes(ground.walkways & ~ground.barkers, empty)
        plan = self.plan(ground.sites, position.supply)[0]
        now, hope = self.line_points(ground, _hopeful_tickets(ground, lane, done))
        if self._mallets >= 0:
            now[self._mallets] = hope[self._mallets] = self._mallet_points(ground, plan.leftover)
        return [
            *features.setting_features(setting),
            *features.clock_features(position.left, position.numbers),
            *position.goals,
            *features.stock_features(setting, position.supply),
            *lane.features,
            *plan.features,
            *done.features,
            *features.prospects(position, empty, lane, plan, done),
            *features.holdings(setting, ground),
            *[x for place in range(len(now)) for x in self._figures(place, now, hope)],
        ]


def _hopeful_tickets(ground: Fairground, lane: features.Lanes, done: features.Works) -> int:
    """A ticket for each attraction that has none and that a guest may yet reach."""
    hoped, tickets = lane.hoped | ground.guests, 0
    for squares, around in done.bare:
        if around & hoped:
            tickets |= squares & -squares
    return tickets


def _tidied(ground: Fairground) -> Fairground:
    """With the spare minis laid, over sites while there are any."""
    if not ground.spare_minis:
        return ground
    paved = sum(grid.singles(ground.sites & ~ground.minis)[: ground.spare_minis])
    return ground._replace(
        walkways=ground.walkways | paved, sites=ground.sites ^ paved, spare_minis=0
    )
