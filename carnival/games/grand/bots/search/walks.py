"""The guests' moves worth trying."""

from collections.abc import Iterator

from carnival.games.grand.bots.evaluation.terrain import TOP, crossings
from carnival.games.grand.bots.search.generator import Action, Step, TurnGenerator
from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import beside, singles
from carnival.games.grand.model.state import SoFar
from carnival.games.grand.rules.actions import paths, races, walking

_FAR = 13  # steps
_FIRST = -99  # the rank of a walk into the Bigtop
_Walk = tuple[int, int, int, int]  # (rank, start, end, number needed); 0 is an Entry or the Bigtop


class Walks:
    def __init__(self, generator: TurnGenerator) -> None:
        self.generator, self.context = generator, generator.context
        self.ground = ground = generator.node.ground
        self._rooms = [(a, beside(a)) for a in ground.attractions if a & ~ground.all_tickets]
        self._appeals: dict[int, int] = {}
        self._ticketed: dict[int, tuple[int, int]] = {}

    def __iter__(self) -> Iterator[Step]:
        generator, ground = self.generator, self.ground
        starts = singles(ground.guests) + [0] * bool(ground.entry)
        ranked = sorted([walk for start in starts for walk in self._from(start)])
        for _, start, end, need in ranked[: 4 * generator.breadth + 1]:
            for covered, number in generator.payments(need):
                yield self._walk(Action(covered, number, "move", start, end))
        if ground.guests and abilities(ground.tricks).may_stay and not generator.node.stayed:
            lowest = generator.node.numbers[0]
            guest = max(singles(ground.guests), key=self._appeal)
            yield self._walk(Action(lowest, lowest, "encore", guest, guest))

    def _appeal(self, square: int) -> int:
        """Roughly what a guest would earn there. A first ticket counts most, and gold on gold."""
        if square not in self._appeals:
            tickets, golden = self.ground.all_tickets, self.ground.golden
            near = [a for a, around in self._rooms if around & square]
            appeal = sum([4 if a & tickets else 7 for a in near])
            if self.context.golden and beside(square) & self.ground.barkers:
                appeal += sum([3 + 2 * (a & golden).bit_count() for a in near])
            self._appeals[square] = appeal
        return self._appeals[square]

    def _from(self, start: int) -> list[_Walk]:
        """Into the Bigtop, to the squares that earn most, and to the highest one."""
        generator, ground = self.generator, self.ground
        bonus = paths.steps_allowed(ground, 0)
        most = min(generator.node.numbers[-1] + generator.peanuts + bonus, _FAR)
        free = ground.free_walkways
        home: list[_Walk] = [(_FIRST, start, 0, 1)] if start & TOP else []
        ends: list[_Walk] = []
        for reached, in_hand in paths.spread(ground, start, most):
            steps = most - in_hand
            if in_hand and reached & TOP and not home:
                home.append((_FIRST, start, 0, max(steps + 1 - bonus, 1)))
            need = max(steps - bonus, 1)
            for end in singles(reached & free):
                merit = 2 * self._appeal(end) + _row(end) - need + 4 * (not start)
                ends.append((-merit, start, end, need))
            free &= ~reached
        ends.sort()
        best = ends[: generator.breadth + (not start)]
        highest = max(ends, key=lambda walk: _row(walk[2]), default=None)
        return home + best + ([highest] if highest and highest not in best else [])

    def _walk(self, action: Action) -> Step:
        context, before = self.context, self.ground
        start, end = action.source, action.squares
        guests = context.guests - before.entry - before.guests.bit_count() - before.bigtop
        held = before.peanuts - action.number + action.covered
        ground = walking.walked(before, start, end, guests, context.peanuts - held)
        if not end:
            ground = races.after_arrival(ground, context.arrival_prize(ground))
        barkers = ground.barkers
        if walking.takes_last_guest(before, start) and barkers.bit_count() < context.barkers:
            barkers |= self._barker_square(ground.free_walkways)
        tickets, golden = self._tickets(end)
        ground = Fairground._make(
            (*ground[:3], tickets, golden, ground.clowns, ground.guests, barkers, *ground[8:])
        )
        placed = (tickets | golden) ^ before.all_tickets
        return self.generator.step(action, ground, SoFar(placed=placed))

    def _tickets(self, end: int) -> tuple[int, int]:
        """The regular and golden tickets once a guest has ended a walk."""
        if end in self._ticketed:
            return self._ticketed[end]
        ground, context = self.ground, self.context
        both = ground.tickets, ground.golden
        owed, due, golden = walking.earnings(ground, end)
        if due < len(owed):
            owed = tuple(sorted(owed, key=lambda a: (a & ground.all_tickets).bit_count()))
        choosy = context.deal.ticket_squares and "tickets" in context.lines
        for attraction in *owed[:due], *walking.lit_from(ground, end)[:1]:
            bare = attraction & ~ground.all_tickets
            gilded = golden and both[1].bit_count() < context.golden
            ways = [
                (both[0], both[1] | square) if gilded else (both[0] | square, both[1])
                for square in (singles(bare) if choosy else [bare & -bare])
            ]
            both = max(ways, key=self._ticket_points) if len(ways) > 1 else ways[0]
        self._ticketed[end] = both
        return both

    def _ticket_points(self, both: tuple[int, int]) -> int:
        """The tickets line, on a bare board as only the tickets' squares are in question."""
        scene = self.context.scorer.scene(Fairground(0, 0, (), *both))
        return self.context.lines["tickets"].points(scene)

    def _barker_square(self, free: int) -> int:
        """Out of the way if it can be, and then beside squares that earn tickets."""
        ground = self.ground
        walkways = ground.walkways & ~ground.barkers
        straight, turning = crossings(walkways | ground.empty)
        busy = grid.union(around for _, around in self._rooms)
        for wish in ~straight, ~turning, beside(busy & walkways), busy:
            free = free & wish or free
        return free & -free


def _row(square: int) -> int:
    return square.bit_length() - 1 >> 3
