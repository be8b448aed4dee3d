"""The turns worth trying from a position. Rules of thumb keep the list short."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from carnival.bots.grand.position import NO_TURN, Position, Setting
from carnival.grand import building, foundations, grid, paths, races, walking
from carnival.grand.fairground import Fairground
from carnival.grand.grid import beside, singles
from carnival.grand.railyard import FACE_UP
from carnival.grand.state import ENTRIES, NUMBERS, Turn, replaced

_BOTTOM, _TOP = grid.ROWS[0], grid.ROWS[7]
_FAR = 13  # steps; a longer walk is never needed


class Action(NamedTuple):
    covered: int
    number: int  # with peanuts
    verb: str  # take, build, move, encore or pass
    source: int = 0  # the Railyard slot, the catalogue's shape, or the guest's square
    squares: int = 0  # where it goes; 0 for the Bigtop
    sites: int = 0


Step = tuple[Action, Position]


class Chooser:
    """Lists steps from one position. `breadth` is about how many of each sort it keeps."""

    def __init__(
        self,
        setting: Setting,
        position: Position,
        breadth: int,
        spend: bool = True,
        then: tuple[int, ...] = (),
    ) -> None:
        """`then` gives the next turn's numbers, where this turn's is already covered."""
        self.then = then
        self.setting, self.position, self.breadth = setting, position, breadth
        self.ground = position.ground
        self.peanuts = position.ground.peanuts if spend else 0

    def _payments(self, need: int) -> list[tuple[int, int]]:
        """(covered, number): the least that is enough, and a lower one helped by peanuts."""
        numbers = self.position.numbers
        ways = [(n, n) for n in numbers if n >= need][:1]
        if self.peanuts and need not in numbers:
            most = min(self.peanuts, 1) if ways else self.peanuts
            ways += [(n, need) for n in numbers if 0 < need - n <= most][-1:]
        return ways

    def _step(self, action: Action, ground: Fairground, turn: Turn = NO_TURN) -> Step:
        _, left, numbers, supply, tiles, claimed, _ = self.position
        covered, number, verb, source, _, _ = action
        if number > covered:
            ground = ground._replace(peanuts=ground.peanuts - number + covered)
        if verb == "build":
            supply = replaced(supply, source, supply[source] - 1)
        elif verb == "take" and source > 1:
            tiles = tiles[: source - 2] + tiles[source - 1 :]
        numbers = tuple([n for n in numbers if n != covered]) or self.then or NUMBERS
        if numbers is NUMBERS and self.setting.alone:
            tiles = tiles[FACE_UP:]
        ground, claimed, goals = self.setting.judged(ground, claimed, left - 1, turn)
        return action, Position(ground, left - 1, numbers, supply, tiles, claimed, goals)

    def rest(self) -> Step:
        lowest = self.position.numbers[0]
        return self._step(Action(lowest, lowest, "pass"), self.ground)

    def lays(self) -> Iterator[Step]:
        seen = []
        free = "express-freight" in self.ground.tricks
        for slot, tile in enumerate(self.position.tiles[:FACE_UP], 2):
            if tile not in seen:
                seen.append(tile)
                for covered, number in self._payments(1 if free else slot)[:1]:
                    yield from self.lays_of(tile, slot, covered, number)

    def lays_of(self, tile: int, slot: int, covered: int, number: int) -> Iterator[Step]:
        ground = self.ground
        walkways, sites, *rest = ground
        if self.brings_mini(number):
            rest = [*ground._replace(spare_minis=ground.spare_minis + 1)[2:]]
        for squares, laid in self._plots_for(tile):
            after = Fairground._make((walkways | squares ^ laid, sites | laid, *rest))
            yield self._step(Action(covered, number, "take", slot, squares, laid), after)

    def brings_mini(self, number: int) -> bool:
        ground = self.ground
        enough = number >= (4 if "free-peanuts" in ground.tricks else 5)
        return enough and ground.spare_minis + ground.minis.bit_count() < self.setting.minis

    def dearer_lay(self, action: Action) -> Iterator[Step]:
        """The same foundation bought with a number that brings a mini."""
        for number in self.position.numbers:
            if number > action.number and self.brings_mini(number):
                ground = self.ground._replace(
                    walkways=self.ground.walkways | action.squares ^ action.sites,
                    sites=self.ground.sites | action.sites,
                    spare_minis=self.ground.spare_minis + 1,
                )
                yield self._step(action._replace(covered=number, number=number), ground)

    def _plots_for(self, tile: int) -> list[tuple[int, int]]:
        """Where sites would meet sites, and walkways walkways."""
        ground = self.ground
        empty = ground.empty
        by_site, by_built = beside(ground.sites), beside(ground.built)
        by_walkway = beside(ground.walkways & ~ground.barkers) | _BOTTOM
        ranked = []
        for turned in foundations.allowed_turns(tile, ground.tricks):
            for plot in grid.PLOTS:
                if plot & empty:
                    laid = turned * (plot & -plot)
                    paved = plot ^ laid
                    merit = 2 * (laid & by_site).bit_count() + (laid & by_built).bit_count()
                    merit += 3 * bool(paved & by_walkway) + bool(paved & by_built)
                    merit -= (laid & by_walkway & ~_BOTTOM).bit_count() > 1
                    ranked.append((-merit, plot, laid))
        return [(plot, laid) for _, plot, laid in sorted(ranked)[: 2 * self.breadth]]

    def builds(self) -> Iterator[Step]:
        ground, catalogue = self.ground, self.setting.catalogue
        fitting = catalogue.within(self.setting.stocked(self.position.supply), ground.sites)
        by_size: dict[int, list[tuple[int, int, int]]] = {}
        by_walkway, by_built = beside(ground.walkways), beside(ground.built)
        for shape, squares in catalogue.listed(fitting):
            rest = ground.sites ^ squares
            near = beside(squares) & rest
            harm = near.bit_count() + (near & ~beside(rest)).bit_count()
            harm -= bool(squares & by_walkway) + bool(squares & by_built)
            by_size.setdefault(catalogue.sizes[shape], []).append((harm, shape, squares))
        for size, ranked in by_size.items():
            numbers = self._building_numbers(size)
            for _, shape, squares in sorted(ranked)[: self.breadth] if numbers else ():
                after = building.with_attraction(ground, squares)
                for covered, number in numbers:
                    yield self._build(Action(covered, number, "build", shape, squares), after)

    def _building_numbers(self, size: int) -> list[tuple[int, int]]:
        helped = 1 < size <= 5 and "master-builder" in self.ground.tricks
        ways = self._payments(size - helped)
        if self.ground.clowns.bit_count() < self.setting.clowns:
            ways += [way for way in self._payments(min(2 * size, 5)) if way[1] > size][:1]
            ways += [(n, n) for n in self.position.numbers if size < n < 2 * size]
        return list(dict.fromkeys(ways))

    def _build(self, action: Action, ground: Fairground) -> Step:
        squares = action.squares
        size = squares.bit_count()
        spare = self.setting.clowns - ground.clowns.bit_count()
        if (count := min(action.number - size, size, spare)) > 0:
            ground = ground._replace(clowns=ground.clowns | self._clowns(ground, squares, count))
        if "opening-day" in ground.tricks and beside(squares) & ground.guests:
            ground = ground._replace(tickets=ground.tickets | squares & -squares)
        if self.setting.deal.races:
            ground = self._with_size_bonus(ground)
        return self._step(action, ground, Turn(built=squares))

    def _with_size_bonus(self, ground: Fairground) -> Fairground:
        view = self.setting.view
        prize = races.size_bonus(view._replace(grounds=view.grounds_with(ground)))
        if prize < (7 if self.position.left > 5 else 1):
            return ground
        return ground._replace(bonuses=ground.bonuses._replace(size=(prize,)))

    def _clowns(self, ground: Fairground, squares: int, count: int) -> int:
        if count == squares.bit_count():
            return squares
        line, scene = self.setting.lines["clowns"], self.setting.scorer.scene(ground)
        scene.ticketed = scene.sizes
        by_clown, by_room = beside(ground.clowns), beside(ground.sites | scene.empty)

        def merit(clowns: int) -> tuple[int, int]:
            scene.clowns = ground.clowns | clowns
            company = 2 * (clowns & by_clown).bit_count() + (clowns & by_room).bit_count()
            return line.points(scene), company

        return max(map(sum, combinations(singles(squares), count)), key=merit)

    def walks(self) -> Iterator[Step]:
        ground = self.ground
        bare = ~ground.all_tickets
        self._rooms = [(a, beside(a)) for a in ground.attractions if a & bare]
        self._appeal: dict[int, int] = {}
        ranked: list[tuple[int, int, int, int]] = []
        for start in singles(ground.guests) + [0] * bool(ground.entry):
            ranked += self._walks_from(start)
        for _, start, end, need in sorted(ranked)[: 4 * self.breadth + 1]:
            for covered, number in self._payments(need):
                yield self._walk(Action(covered, number, "move", start, end))
        if self._may_encore() and ground.guests:
            lowest, guest = self.position.numbers[0], max(singles(ground.guests), key=self._draw)
            yield self._walk(Action(lowest, lowest, "encore", guest, guest))

    def _may_encore(self) -> bool:
        """Only on the turn in hand, as a position does not say whether it has been used."""
        view = self.setting.view
        fresh = self.ground.guests == view.ground.guests and not view.hand.encore_used
        return fresh and "encore" in self.ground.tricks

    def _draw(self, square: int) -> int:
        """Roughly what a guest would earn there."""
        if square not in self._appeal:
            ground = self.ground
            each = 5 if beside(square) & ground.barkers and self.setting.golden else 4
            tickets = ground.all_tickets
            near = [a for a, around in self._rooms if around & square]
            self._appeal[square] = sum([each if a & tickets else each + 3 for a in near])
        return self._appeal[square]

    def _walks_from(self, start: int) -> list[tuple[int, int, int, int]]:
        """(rank, start, end, number needed) for the best ends, the highest, and the Bigtop."""
        ground = self.ground
        bonus = paths.steps_allowed(ground, 0)
        most = min(self.position.numbers[-1] + self.peanuts + bonus, _FAR)
        crossable, free = paths.crossable(ground), ground.free_walkways
        slanting = "shortcuts" in ground.tricks
        found, ends = [], []
        wave = reached = start
        for steps in range(1, most + 1):
            need = max(steps - bonus, 1)
            if wave & _TOP and not found:
                found.append((-99, start, 0, need))
            near = beside(wave) | (grid.diagonal(wave) if slanting else 0) if wave else _BOTTOM
            if not (wave := near & crossable & ~reached):
                break
            reached |= wave
            for end in singles(wave & free):
                merit = 2 * self._draw(end) + (end.bit_length() - 1 >> 3) - need + 4 * (not start)
                ends.append((-merit, start, end, need))
        if ends:
            ends.sort()
            kept = self.breadth + (not start)
            highest = max(ends, key=lambda walk: walk[2].bit_length() - 1 >> 3)
            found += ends[:kept] + ([] if highest in ends[:kept] else [highest])
        return found

    def _walk(self, action: Action) -> Step:
        setting, ground = self.setting, self.ground
        start, end = action.source, action.squares
        entry, barkers, guests = ground.entry, ground.barkers, ground.guests ^ start | end
        if not start:
            waiting = setting.guests - entry - ground.guests.bit_count() - ground.bigtop
            entry = entry - 1 or min(ENTRIES, waiting)
            if ground.entry == 1 and barkers.bit_count() < setting.barkers:
                barkers |= self._barker_square(end)
        if not end:
            won = ground.bonuses.bigtop + setting.arrival_prize(ground)
            ground = ground._replace(
                bigtop=ground.bigtop + 1, bonuses=ground.bonuses._replace(bigtop=won)
            )
            return self._step(action, ground._replace(guests=guests, entry=entry, barkers=barkers))
        tickets, golden, peanuts = ground.tickets, ground.golden, ground.peanuts
        gilded = beside(end) & ground.barkers and golden.bit_count() < setting.golden
        for attraction in [a for a, around in self._rooms if around & end] + walking.lit_from(
            ground, end
        )[:1]:
            square = self._ticket_square(attraction, tickets, golden, bool(gilded))
            tickets, golden = (tickets, golden | square) if gilded else (tickets | square, golden)
        if setting.peanuts:
            peanuts = min(peanuts + walking.peanuts_at(ground, end), setting.peanuts)
        turn = Turn(placed=(tickets | golden) ^ ground.all_tickets)
        ground = Fairground._make(
            (*ground[:3], tickets, golden, ground.clowns, guests, barkers, ground.minis, entry)
            + (ground.bigtop, peanuts, *ground[12:])
        )
        return self._step(action, ground, turn)

    def _ticket_square(self, attraction: int, tickets: int, golden: int, gilded: bool) -> int:
        bare = attraction & ~(tickets | golden)
        if not self.setting.deal.ticket_squares or not bare & bare - 1:
            return bare & -bare
        line, scene = self.setting.lines.get("tickets"), self.setting.scorer.scene(self.ground)
        if line is None:
            return bare & -bare
        front, back = self.ground[:3], self.ground[5:]

        def merit(square: int) -> int:
            both = (tickets, golden | square) if gilded else (tickets | square, golden)
            scene.ground = Fairground._make(front + both + back)
            return line.points(scene)

        return max(singles(bare), key=merit)

    def _barker_square(self, taken: int) -> int:
        """Out of the way if it can be, and then beside squares that earn tickets."""
        ground = self.ground
        free = ground.free_walkways & ~taken
        lanes = ground.walkways & ~ground.barkers | ground.empty
        east, west = (lanes & grid.NOT_A) >> 1, (lanes & grid.NOT_H) << 1
        north, south = lanes >> 8 | _TOP, lanes << 8 | _BOTTOM
        through = east & west | north & south
        corners = (east | west) & (north | south)
        busy = grid.union(around for _, around in self._rooms)
        for wish in ~through, ~corners, beside(busy & lanes & ground.walkways), busy:
            free = free & wish or free
        return free & -free
