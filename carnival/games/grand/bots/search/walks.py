"""The guests' moves worth trying."""

from collections.abc import Iterator

from carnival.games.grand.bots.evaluation.terrain import BOTTOM, TOP, crossings
from carnival.games.grand.bots.search.turn import Action, Chooser, Step
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import beside, singles
from carnival.games.grand.model.state import ENTRIES, Turn
from carnival.games.grand.rules.actions import paths, walking

_FAR = 13  # steps
_FIRST = -99  # the rank of a walk into the Bigtop
_Walk = tuple[int, int, int, int]  # (rank, start, end, number needed); 0 is an Entry or the Bigtop


class Walks:
    def __init__(self, chooser: Chooser) -> None:
        self.chooser, self.setting = chooser, chooser.setting
        self.ground = ground = chooser.position.ground
        self._rooms = [(a, beside(a)) for a in ground.attractions if a & ~ground.all_tickets]
        self._appeals: dict[int, int] = {}

    def __iter__(self) -> Iterator[Step]:
        chooser, ground = self.chooser, self.ground
        starts = singles(ground.guests) + [0] * bool(ground.entry)
        ranked = sorted([walk for start in starts for walk in self._from(start)])
        for _, start, end, need in ranked[: 4 * chooser.breadth + 1]:
            for covered, number in chooser.payments(need):
                yield self._walk(Action(covered, number, "move", start, end))
        if ground.guests and self._may_encore():
            lowest = chooser.position.numbers[0]
            guest = max(singles(ground.guests), key=self._appeal)
            yield self._walk(Action(lowest, lowest, "encore", guest, guest))

    def _may_encore(self) -> bool:
        """A position does not record its use, so it is offered only until a guest moves."""
        view, ground = self.setting.view, self.ground
        unused = ground.guests == view.ground.guests and not view.hand.encore_used
        return unused and "encore" in ground.tricks

    def _appeal(self, square: int) -> int:
        """Roughly what a guest would earn there. A first ticket counts most, and gold on gold."""
        if square not in self._appeals:
            tickets, golden = self.ground.all_tickets, self.ground.golden
            near = [a for a, around in self._rooms if around & square]
            appeal = sum([4 if a & tickets else 7 for a in near])
            if self.setting.golden and beside(square) & self.ground.barkers:
                appeal += sum([3 + 2 * (a & golden).bit_count() for a in near])
            self._appeals[square] = appeal
        return self._appeals[square]

    def _from(self, start: int) -> list[_Walk]:
        """Into the Bigtop, to the squares that earn most, and to the highest one."""
        chooser, ground = self.chooser, self.ground
        bonus = paths.steps_allowed(ground, 0)
        most = min(chooser.position.numbers[-1] + chooser.peanuts + bonus, _FAR)
        crossable, free = paths.crossable(ground), ground.free_walkways
        home: list[_Walk] = []
        ends: list[_Walk] = []
        wave = reached = start
        for steps in range(1, most + 1):
            need = max(steps - bonus, 1)
            if wave & TOP and not home:
                home.append((_FIRST, start, 0, need))
            near = beside(wave) | grid.diagonal(wave) * ("shortcuts" in ground.tricks)
            if not (wave := (near or BOTTOM) & crossable & ~reached):
                break
            reached |= wave
            for end in singles(wave & free):
                merit = 2 * self._appeal(end) + _row(end) - need + 4 * (not start)
                ends.append((-merit, start, end, need))
        ends.sort()
        best = ends[: chooser.breadth + (not start)]
        highest = max(ends, key=lambda walk: _row(walk[2]), default=None)
        return home + best + ([highest] if highest and highest not in best else [])

    def _walk(self, action: Action) -> Step:
        setting, ground = self.setting, self.ground
        start, end = action.source, action.squares
        entry, barkers, guests = ground.entry, ground.barkers, ground.guests ^ start | end
        if not start:
            waiting = setting.guests - entry - ground.guests.bit_count() - ground.bigtop
            if entry == 1 and barkers.bit_count() < setting.barkers:
                barkers |= self._barker_square(end)
            entry = entry - 1 or min(ENTRIES, waiting)
        if not end:
            won = ground.bonuses.bigtop + setting.arrival_prize(ground)
            ground = ground._replace(guests=guests, barkers=barkers, entry=entry)
            ground = ground._replace(
                bigtop=ground.bigtop + 1, bonuses=ground.bonuses._replace(bigtop=won)
            )
            return self.chooser.step(action, ground)
        tickets, golden = self._tickets(end)
        peanuts = setting.peanuts and ground.peanuts + walking.peanuts_at(ground, end)
        after = Fairground._make((
            *ground[:3], tickets, golden, ground.clowns, guests, barkers, ground.minis, entry,
            ground.bigtop, min(peanuts, setting.peanuts), *ground[12:],
        ))  # fmt: skip
        return self.chooser.step(action, after, Turn(placed=after.all_tickets ^ ground.all_tickets))

    def _tickets(self, end: int) -> tuple[int, int]:
        """The regular and golden tickets once a guest has stopped on a square."""
        ground = self.ground
        both = ground.tickets, ground.golden
        gilded = bool(beside(end) & ground.barkers) and both[1].bit_count() < self.setting.golden
        near = [a for a, around in self._rooms if around & end]
        for attraction in near + walking.lit_from(ground, end)[:1]:
            bare = attraction & ~ground.all_tickets
            line = self.setting.lines.get("tickets") if self.setting.deal.ticket_squares else None
            ways = [
                (both[0], both[1] | square) if gilded else (both[0] | square, both[1])
                for square in (singles(bare) if line else [bare & -bare])
            ]
            both = max(ways, key=self._ticket_points) if len(ways) > 1 else ways[0]
        return both

    def _ticket_points(self, both: tuple[int, int]) -> int:
        """The tickets line, on a bare board as only the tickets' squares are in question."""
        scene = self.setting.scorer.scene(Fairground(0, 0, (), *both))
        return self.setting.lines["tickets"].points(scene)

    def _barker_square(self, taken: int) -> int:
        """Out of the way if it can be, and then beside squares that earn tickets."""
        ground = self.ground
        free = ground.free_walkways & ~taken
        walkways = ground.walkways & ~ground.barkers
        straight, turning = crossings(walkways | ground.empty)
        busy = grid.union(around for _, around in self._rooms)
        for wish in ~straight, ~turning, beside(busy & walkways), busy:
            free = free & wish or free
        return free & -free


def _row(square: int) -> int:
    return square.bit_length() - 1 >> 3
