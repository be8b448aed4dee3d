"""Gathers a node's inputs and sums them through the network's first layer.

Nodes in one search differ in few ways, so each group of inputs is summed once and kept.
"""

from collections.abc import Callable
from functools import cache, partial
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from carnival.games.grand.bots.context import Context, Node
from carnival.games.grand.bots.evaluation import features, prospects, terrain
from carnival.games.grand.bots.evaluation.network import Network, weighed
from carnival.games.grand.bots.rows import MALLETS, by_line, line_names
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground

_STARTS = tuple(accumulate(map(len, features.GROUPS), initial=0))


class Accumulator:
    def __init__(self, context: Context, network: Network) -> None:
        self.context = context
        self._line_rows = [rows[:-2] for rows in network.line_inputs]
        self._planned_rows = [row for rows in network.line_inputs for row in rows[-2:]]
        self._minds_layouts = any(self._planned_rows)
        names = line_names(context.city)
        self._row_at = {row.places[0]: row for row in context.rows}
        # Mallets change with every foundation while the other lines rarely do, so they go apart.
        self._mallets = names.index(MALLETS) if MALLETS in names else None
        self._sight = grid.ALL if context.city.sightlines else 0
        rows = [network.inputs[start:end] for start, end in pairwise(_STARTS)]
        self._sums = _Sums(*[cache(partial(weighed, group)) for group in rows])
        self._game = self._sums.game(tuple(features.game(context)))
        self._kept = _Kept(*[{} for _ in _Kept._fields])

    def summed(self, node: Node) -> tuple[int, int]:
        """The first layer's sum, and the points so far, which the network's forecast adds to."""
        ground, left, numbers, supply, _, _, _, goals = node
        sums, kept = self._sums, self._kept
        done, total, lines, crowds = kept.attractions.get(ground[2:6]) or self._attractions(ground)
        empty = grid.ALL ^ (ground.walkways | ground.sites | done.built)
        walkways = ground.walkways & ~ground.barkers
        lane, lane_sum = kept.lanes.get((walkways, empty)) or self._lanes(walkways, empty)
        plan, plan_sum = kept.plans.get((ground.sites, supply)) or self._plan(ground.sites, supply)
        served = prospects.served_by(ground, lane)
        if (key := (served, ground.guests, ground.barkers)) not in crowds:
            crowd = prospects.crowd(ground, served, done)
            crowds[key] = crowd, sums.crowd(tuple(crowd.inputs))
        crowd, crowd_sum = crowds[key]
        hopeful = _hopeful_tickets(ground, lane, done)
        if (scored := (ground[6:], hopeful, walkways & self._sight)) not in lines:
            lines[scored] = self._lines(ground, hopeful)
        line_sum, points = lines[scored]
        waste = (plan.leftover, empty, ground.walkways, ground.spare_minis, ground.peanuts)
        waste_sum, cost = kept.waste.get(waste) or self._waste(ground, waste)
        total += kept.clocks.get((left, numbers, supply)) or self._clock(left, numbers, supply)
        total += kept.goals.get((left, goals)) or self._goals(left, goals)
        total += lane_sum + plan_sum + crowd_sum + line_sum + waste_sum
        if self._minds_layouts:
            layout = frozenset(ground.attractions + plan.pieces)
            total += kept.layouts.get(layout) or self._layout(layout)
        total += sums.guests(prospects.guests(ground, lane, done))
        total += sums.hopes(prospects.hopes(lane.hoped, plan, done, crowd))
        return total + sums.room(prospects.room(ground, left, empty, plan, done)), points + cost

    def plan(self, sites: int, supply: tuple[int, ...]) -> terrain.Plan:
        return (self._kept.plans.get((sites, supply)) or self._plan(sites, supply))[0]

    def inputs(self, node: Node) -> list[int]:
        """What `summed` sums: the inputs in the order of `features.NAMES`, then line by line."""
        context, ground = self.context, node.ground
        done, plan = prospects.attractions(ground), self.plan(ground.sites, node.supply)
        lane = terrain.lanes(ground.walkways & ~ground.barkers, ground.empty)
        crowd = prospects.crowd(ground, prospects.served_by(ground, lane), done)
        now, hope = self._points(ground, _hopeful_tickets(ground, lane, done))
        if self._mallets is not None:
            now[self._mallets] = hope[self._mallets] = self._mallet_points(ground, plan.leftover)
        planned = self._planned(ground.attractions + plan.pieces)
        return [
            *features.game(context),
            *features.clock(node.left, node.numbers),
            *features.stock(context, node.supply),
            *features.goals(context, node.left, node.goals),
            *features.holdings(context, ground),
            *(*lane.inputs, *plan.inputs, *done.inputs, *crowd.inputs),
            *prospects.guests(ground, lane, done),
            *prospects.hopes(lane.hoped, plan, done, crowd),
            *prospects.room(ground, node.left, ground.empty, plan, done),
            *[x for n in range(len(now)) for x in self._of_line(n, now, hope) + planned[n]],
        ]

    def _clock(self, left: int, numbers: tuple[int, ...], supply: tuple[int, ...]) -> int:
        total = self._game + self._sums.clock(tuple(features.clock(left, numbers)))
        total += self._sums.stock(tuple(features.stock(self.context, supply)))
        self._kept.clocks[left, numbers, supply] = total
        return total

    def _goals(self, left: int, shares: tuple[int, ...]) -> int:
        total = self._sums.goals(tuple(features.goals(self.context, left, shares)))
        self._kept.goals[left, shares] = total
        return total

    def _attractions(self, ground: Fairground) -> "_Built":
        done = prospects.attractions(ground)
        found: _Built = (done, self._sums.attractions(tuple(done.inputs)), {}, {})
        self._kept.attractions[ground[2:6]] = found
        return found

    def _lanes(self, walkways: int, empty: int) -> tuple[terrain.Lanes, int]:
        lane = terrain.lanes(walkways, empty)
        found = self._kept.lanes[walkways, empty] = lane, self._sums.lanes(tuple(lane.inputs))
        return found

    def _plan(self, sites: int, supply: tuple[int, ...]) -> tuple[terrain.Plan, int]:
        groups, left = sorted(grid.groups(sites), key=int.bit_count, reverse=True), supply
        covers, pieces = self._kept.covers, list[int]()
        for group in groups:
            if (key := (group, left)) not in covers:
                covers[key] = self.context.placements.cover(group, self.context.stocked(left), left)
            more, left = covers[key]
            pieces += more
        plan = terrain.plan(tuple(pieces), sites, len(groups))
        found = self._kept.plans[sites, supply] = plan, self._sums.plan(tuple(plan.inputs))
        return found

    def _lines(self, ground: Fairground, hopeful: int) -> tuple[int, int]:
        """The sum for the holdings and for every line but the mallets, and those lines' points."""
        kept, (now, hope) = self._kept, self._points(ground, hopeful)
        if (key := (*now, *hope)) not in kept.lines:
            places = [place for place in range(len(now)) if place != self._mallets]
            kept.lines[key] = sum([self._line(place, now, hope) for place in places])
        held = (ground.guests.bit_count(), ground.barkers.bit_count(), ground[9:])
        if held not in kept.holdings:
            inputs = tuple(features.holdings(self.context, ground))
            kept.holdings[held] = self._sums.holdings(inputs)
        return kept.lines[key] + kept.holdings[held], sum(now)

    def _line(self, place: int, now: list[int], hope: list[int]) -> int:
        inputs = self._of_line(place, now, hope)
        if (key := (place, inputs)) not in self._kept.line:
            self._kept.line[key] = weighed(self._line_rows[place], inputs)
        return self._kept.line[key]

    def _of_line(self, place: int, now: list[int], hope: list[int]) -> tuple[int, ...]:
        if (row := self._row_at.get(place)) is None:
            return now[place], hope[place] - now[place], 0, 0, 0
        points = row.points(now)
        gaps = row.gap(points), row.gap(row.points(hope))
        return now[place], hope[place] - now[place], *gaps, int(points >= row.needed)

    def _points(self, ground: Fairground, hopeful: int) -> tuple[list[int], list[int]]:
        """Each line but the mallets, as it stands and with these further tickets."""
        scorer, found = self.context.scorer, []
        for more in (0, hopeful) if hopeful else (0,):
            scene = scorer.scene(ground._replace(tickets=ground.tickets | more) if more else ground)
            points = [0 if line.id == MALLETS else line.points(scene) for line in scorer.lines]
            found.append(by_line(self.context.city, points))
        return found[0], found[-1]

    def _layout(self, layout: frozenset[int]) -> int:
        inputs = tuple([x for pair in self._planned(tuple(layout)) for x in pair])
        if inputs not in self._kept.planned:
            self._kept.planned[inputs] = weighed(self._planned_rows, inputs)
        total = self._kept.layouts[layout] = self._kept.planned[inputs]
        return total

    def _planned(self, attractions: tuple[int, ...]) -> list[tuple[int, ...]]:
        """Each line's points and shortfall on a board with only these attractions, ticketed."""
        bare = Fairground(0, 0, attractions, sum([one & -one for one in attractions]))
        points, rows = self._points(bare, 0)[0], self._row_at
        return [
            (own, rows[n].gap(rows[n].points(points)) if n in rows else 0)
            for n, own in enumerate(points)
        ]

    def _waste(self, ground: Fairground, key: tuple[int, ...]) -> tuple[int, int]:
        found = (0, 0)
        if self._mallets is not None:
            cost = self._mallet_points(ground, key[0])
            alone = [cost * (place == self._mallets) for place in range(len(self._line_rows))]
            found = self._line(self._mallets, alone, alone), cost
        self._kept.waste[key] = found
        return found

    def _mallet_points(self, ground: Fairground, leftover: int) -> int:
        """The mallets line once the plan is built and the spare minis have paved what they can."""
        for _ in range(ground.spare_minis):
            leftover &= leftover - 1
        built = ground.built | ground.sites ^ leftover
        planned = Fairground(ground.walkways, leftover, (built,), peanuts=ground.peanuts)
        return self.context.lines[MALLETS].points(self.context.scorer.scene(planned))


_Sum = Callable[[tuple[int, ...]], int]
# With what is kept for these attractions alone: sums for the lines, and crowds.
_Built = tuple[
    prospects.Attractions, int, dict[Any, tuple[int, int]], dict[Any, tuple[prospects.Crowd, int]]
]


class _Sums(NamedTuple):
    """In the order of `features.GROUPS`."""

    game: _Sum
    clock: _Sum
    stock: _Sum
    goals: _Sum
    holdings: _Sum
    lanes: _Sum
    plan: _Sum
    attractions: _Sum
    crowd: _Sum
    guests: _Sum
    hopes: _Sum
    room: _Sum


class _Kept(NamedTuple):
    clocks: dict[Any, int]
    goals: dict[Any, int]
    holdings: dict[Any, int]
    lanes: dict[Any, tuple[terrain.Lanes, int]]
    covers: dict[Any, tuple[tuple[int, ...], tuple[int, ...]]]
    plans: dict[Any, tuple[terrain.Plan, int]]
    attractions: dict[Any, _Built]
    line: dict[Any, int]
    lines: dict[Any, int]
    waste: dict[Any, tuple[int, int]]
    layouts: dict[Any, int]
    planned: dict[Any, int]


def _hopeful_tickets(ground: Fairground, lane: terrain.Lanes, done: prospects.Attractions) -> int:
    """A ticket for each attraction that has none and that a guest may yet reach."""
    hoped, tickets = lane.hoped | ground.guests, 0
    for squares, around in done.bare:
        if around & hoped:
            tickets |= squares & -squares
    return tickets
