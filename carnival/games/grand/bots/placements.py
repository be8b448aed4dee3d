"""Every way to lay a game's attractions, as the bits of one long integer."""

from functools import lru_cache

from carnival.games.grand.model import grid

_TRIES = 5


class Placements:
    """Each way that a shape can lie has 64 bits, one for each square it may be anchored on.

    Shapes come by rising size, so the highest bit of a set is one of its largest placements.
    A supply is a count for each shape.
    """

    def __init__(self, shapes: tuple[int, ...]) -> None:
        self.shapes = shapes
        self.sizes = tuple(shape.bit_count() for shape in shapes)
        self._lying: list[tuple[int, int]] = []
        self._of_shape = [0] * len(shapes)
        self._covering = [0] * 64
        for index, shape in enumerate(shapes):
            for lying in grid.orientations(shape):
                self._add(index, lying)
        self.singles = self.stocked(tuple(int(size == 1) for size in self.sizes))
        self._rows: dict[int, int] = {}

    def _add(self, index: int, lying: int) -> None:
        shift, anchors = 64 * len(self._lying), grid.anchors(lying, grid.ALL)
        self._lying.append((index, lying))
        self._of_shape[index] |= anchors << shift
        behind = grid.union(1 << 64 - bit.bit_length() for bit in grid.singles(lying))
        for square in range(64):
            self._covering[square] |= (behind >> 63 - square & anchors) << shift

    def touching(self, squares: int) -> int:
        """The placements that cover any of the squares."""
        found, rows = 0, self._rows
        for row in grid.ROWS:
            if part := squares & row:
                if part not in rows:
                    covering = (self._covering[b.bit_length() - 1] for b in grid.singles(part))
                    rows[part] = grid.union(covering)
                found |= rows[part]
        return found

    def stocked(self, supply: tuple[int, ...]) -> int:
        return grid.union(bits for bits, left in zip(self._of_shape, supply, strict=True) if left)

    def within(self, placements: int, room: int) -> int:
        return placements ^ placements & self.touching(grid.ALL ^ room)

    def largest(self, placements: int) -> tuple[int, int]:
        """(shape, squares) of the highest placement."""
        bit = placements.bit_length() - 1
        index, lying = self._lying[bit >> 6]
        return index, lying << (bit & 63)

    def listed(self, placements: int) -> list[tuple[int, int]]:
        found = []
        while placements:
            found.append(self.largest(placements))
            placements ^= 1 << placements.bit_length() - 1
        return found

    def cover(
        self, sites: int, stocked: int, supply: tuple[int, ...]
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """A good way to build on one group of sites, and the supply that it leaves."""
        fitting = starts = self.within(stocked, sites)
        best: tuple[tuple[int, ...], tuple[int, ...]] = ((), supply)
        best_merit = 0
        for _ in range(_TRIES):
            if not starts:
                break
            pieces, left = self._greedy(starts, fitting, supply)
            covered = sum(pieces)
            if (merit := 3 * covered.bit_count() - 2 * len(pieces)) > best_merit:
                best, best_merit = (pieces, left), merit
            if covered == sites and len(pieces) <= 2:
                break
            starts ^= 1 << starts.bit_length() - 1
        return best

    def _greedy(
        self, choices: int, fitting: int, supply: tuple[int, ...]
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        pieces, left = [], list(supply)
        while choices:
            index, squares = self.largest(choices)
            pieces.append(squares)
            left[index] -= 1
            gone = self.touching(squares)
            if not left[index]:
                gone |= self._of_shape[index]
            choices = fitting = fitting ^ fitting & gone
        return tuple(pieces), tuple(left)


@lru_cache(maxsize=4)
def placements_of(shapes: tuple[int, ...]) -> Placements:
    return Placements(shapes)
