"""One Fairground as the scoring lines see it."""

from typing import NamedTuple

from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import ALL
from carnival.games.grand.model.pack import Pack


class Tale(NamedTuple):
    """A use of the tall-tale trick: this attraction counts as this size."""

    attraction: int
    size: int


class Scene:
    """`sizes` and `ticketed` map an attraction to the size that it counts as.

    A line that speaks of size reads these; one that speaks of squares or room reads the masks.
    """

    __slots__ = (
        "clowns", "covered", "empty", "ground", "mallets", "modules",
        "pack", "rivals", "sizes", "tale", "ticketed",
    )  # fmt: skip

    def __init__(
        self,
        ground: Fairground,
        modules: tuple[str, ...],
        pack: Pack,
        rivals: "tuple[Scene, ...]" = (),
    ) -> None:
        self.ground, self.modules, self.pack, self.rivals = ground, modules, pack, rivals
        self.tale: Tale | None = None
        self.sizes: dict[int, int] = {}
        self.ticketed: dict[int, int] = {}
        tickets, built, covered = ground.tickets | ground.golden, 0, 0
        for attraction in ground.attractions:
            self.sizes[attraction] = size = attraction.bit_count()
            built |= attraction
            if attraction & tickets:
                self.ticketed[attraction] = size
                covered |= attraction
        self.covered = covered  # the squares under ticketed attractions
        self.clowns = ground.clowns & covered  # the others are ignored by every line
        self.empty = ALL ^ (ground.walkways | ground.sites | built)
        self.mallets = ground.small_mallets + self.empty.bit_count() // 4

    def tell(self, tale: Tale | None) -> None:
        """Use tall-tale this way, in place of any earlier use."""
        if self.tale:
            self._resize(self.tale.attraction, self.tale.attraction.bit_count())
        if tale:
            self._resize(*tale)
        self.tale = tale

    def _resize(self, attraction: int, size: int) -> None:
        self.sizes[attraction] = size
        if attraction in self.ticketed:
            self.ticketed[attraction] = size

    def tally(self) -> list[int]:
        """How many ticketed attractions there are of each size, indexed by size."""
        counts = [0] * 7
        for size in self.ticketed.values():
            counts[size] += 1
        return counts

    def of_size(self, size: int) -> list[int]:
        """The ticketed attractions that count as this size."""
        return [attraction for attraction, own in self.ticketed.items() if own == size]
