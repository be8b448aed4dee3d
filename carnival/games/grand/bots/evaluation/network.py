"""A small network that foresees each scoring line, worked in whole numbers.

A row of weights is packed into one long integer, 32 bits a unit, so a layer costs one
multiplication and one addition for each input. Sums of inputs can be kept and reused.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import mul

from carnival.games.grand.bots.evaluation.features import NAMES, OF_LINE
from carnival.games.grand.bots.evaluation.weights import ANY, HIDDEN, Weights, built_in, line_keys

POINTS_PER_UNIT = 10  # the network speaks of points in tens
FIRST_UNIT, SECOND_UNIT = 2048, 512  # what stands for 1.0 in each layer's weights
UNIT = FIRST_UNIT * SECOND_UNIT
_LIFT = 1 << 28  # keeps the direct terms above zero, so that they pass the rectifier unchanged


def _packed(values: Iterable[int], width: int) -> int:
    return sum([value << width * place for place, value in enumerate(values)])


def weighed(rows: Iterable[int], values: Iterable[int]) -> int:
    """The sum of each input times its row."""
    return sum([value * row for value, row in zip(values, rows, strict=True) if value])


class Network:
    """One city's network. It foresees the points still to come, then each row's log-odds."""

    def __init__(self, weights: Weights, city: str, lines: Sequence[str], rows: Sequence[str]):
        self._weights, self._city = weights, city
        self._heads = [(lines, "points"), *[((row,), "odds") for row in rows]]
        second = [self._head("out", HIDDEN, *head) for head in self._heads]
        units = [*zip(*second, strict=True)]
        while units and not any(units[-1]):  # those that nothing reads would only cost time
            units.pop()
        self._width = width = len(units)
        direct = [self._head("direct", len(NAMES), *head) for head in self._heads]
        keys = [[f"in {ANY} {name}", f"in {city} {name}"] for name in NAMES]
        self.inputs = self._first_layer(keys, direct)
        self.line_inputs = [self._line_inputs(line) for line in lines]
        count = len(self._heads)
        self._second = [_packed(unit, 64) for unit in units]
        self._second += [SECOND_UNIT << 64 * place for place in range(count)]
        self._signs = _packed([1 << 31] * (width + count), 32)
        self._lift = self._signs + _packed([0] * width + [_LIFT] * count, 32)
        self._out_signs = _packed([1 << 63] * count, 64)
        self._out_lift = self._out_signs - _packed([_LIFT * SECOND_UNIT] * count, 64)
        self._unit_bytes, self._output_bytes = 4 * (width + count), 8 * count

    def _added(self, keys: Iterable[str], length: int) -> list[int]:
        found = [self._weights[key] for key in keys if key in self._weights]
        return list(map(sum, zip(*found, strict=True))) if found else [0] * length

    def _first_layer(self, keys: list[list[str]], heads: list[list[int]]) -> list[int]:
        """Each input's row: its weights into the hidden units, then straight into the outputs."""
        return [
            _packed(self._added(own, HIDDEN)[: self._width] + [head[place] for head in heads], 32)
            for place, own in enumerate(keys)
        ]

    def _head(self, part: str, length: int, lines: Sequence[str], kind: str) -> list[int]:
        keys = [f"{part} {key} {kind}" for line in lines for key in line_keys(self._city, line)]
        return self._added(keys, length)

    def _line_inputs(self, line: str) -> list[int]:
        """A line's own figures also bear directly on its own outputs."""
        own = [
            self._head("own", len(OF_LINE), (line,) if line in lines else (), kind)
            for lines, kind in self._heads
        ]
        keys = [[f"line {key} {name}" for key in line_keys(self._city, line)] for name in OF_LINE]
        return self._first_layer(keys, own)

    def outputs(self, total: int) -> Sequence[int]:
        """In parts of UNIT, from the sum of every input times its row."""
        total += self._lift
        positive = total & self._signs
        total &= positive - (positive >> 31)
        units = memoryview(total.to_bytes(self._unit_bytes, "little")).cast("I")
        packed: int = sum(map(mul, units, self._second), self._out_lift) ^ self._out_signs
        return memoryview(packed.to_bytes(self._output_bytes, "little")).cast("q")


@lru_cache(maxsize=32)
def network_for(city: str, lines: tuple[str, ...], rows: tuple[str, ...]) -> Network:
    return Network(built_in(), city, lines, rows)
