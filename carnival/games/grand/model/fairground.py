"""One player's board and holdings: all that scoring can see."""

from typing import NamedTuple

from carnival.games.grand.model.grid import ALL


class Bonuses(NamedTuple):
    """The values claimed on Knoxville's three tracks."""

    bigtop: tuple[int, ...] = ()
    size: tuple[int, ...] = ()
    ticket: tuple[int, ...] = ()


class Fairground(NamedTuple):
    """The fields up to `minis` are masks. A square is a walkway, an open site, built or empty."""

    walkways: int = 0  # with or without a guest or barker
    sites: int = 0  # open ones only
    attractions: tuple[int, ...] = ()  # in the order built; the size is the count of squares
    tickets: int = 0  # regular ones only
    golden: int = 0
    clowns: int = 0
    guests: int = 0
    barkers: int = 0
    minis: int = 0  # the walkways and sites that are placed mini foundations
    entry: int = 0
    bigtop: int = 0
    peanuts: int = 0
    spare_minis: int = 0
    finales: int = 0
    tricks: tuple[str, ...] = ()
    bonuses: Bonuses = Bonuses()

    @property
    def built(self) -> int:
        return sum(self.attractions)  # they never overlap

    @property
    def empty(self) -> int:
        """The squares of plots with no foundation."""
        return ALL ^ (self.walkways | self.sites | sum(self.attractions))

    @property
    def free_walkways(self) -> int:
        return self.walkways & ~(self.guests | self.barkers)

    @property
    def all_tickets(self) -> int:
        return self.tickets | self.golden

    @property
    def ticketed(self) -> list[int]:
        tickets = self.tickets | self.golden
        return [attraction for attraction in self.attractions if attraction & tickets]

    @property
    def small_mallets(self) -> int:
        return self.sites.bit_count() + self.spare_minis

    @property
    def large_mallets(self) -> int:
        return self.empty.bit_count() // 4
