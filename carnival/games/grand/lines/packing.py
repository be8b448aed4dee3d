"""The most valuable way to lay shapes on a set of squares, none overlapping.

An A* search settles the lowest free square at each step. Its bound gives every square a price
such that no shape is worth more than the squares it covers. Any such prices give the true best;
closer ones only give it sooner.
"""

import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import islice

from carnival.core.errors import TooLarge
from carnival.games.grand.model.grid import anchors, first_index, groups, singles
from carnival.text import msg

Laid = tuple[int, int]  # (squares, points)
Shapes = tuple[Laid, ...]  # connected and normalised, one for each way that a shape may lie

_UNIT = 3600  # prices are in these parts of a point
QUICK_STEPS = 1500
SCOUT_STEPS = 1500
# Only odd packs with dozens of clowns together come near this. No file or link may hold up a page.
MOST_STEPS = 12_000 if sys.platform == "emscripten" else 300_000


@lru_cache(maxsize=8192)
def best_packing(room: int, shapes: Shapes) -> tuple[Laid, ...]:
    usable = 0
    for shape, _ in shapes:
        fits = anchors(shape, room)
        for square in singles(shape) if fits else ():
            usable |= fits * square
    return tuple(laid for patch in groups(usable) for laid in _pack_patch(patch, shapes))


@lru_cache(maxsize=8192)
def _pack_patch(patch: int, shapes: Shapes) -> tuple[Laid, ...]:
    options = [
        (shape * anchor, points, singles(shape * anchor))
        for shape, points in shapes
        if points > 0
        for anchor in singles(anchors(shape, patch))
    ]
    found = _search(patch, options, _rough_prices(patch, options), QUICK_STEPS)
    if found is None:
        prices = _close_prices(patch, options)
        found = _search(patch, options, prices, MOST_STEPS, _waste_ahead(patch, options, prices))
    if found is None:
        cause = msg(
            "{clowns} clowns stand together, too many to find the best of this pack's clown shapes."
        )
        raise TooLarge(cause.filled(clowns=patch.bit_count()))
    return found


_Options = list[tuple[int, int, list[int]]]  # (squares, points, each square)
_Reached = dict[int, tuple[int, int, int]]  # free squares -> (points, last mask taken, its points)
_NONE = (0,) * 65


def _rough_prices(patch: int, options: _Options) -> dict[int, int]:
    """Each square at the best rate of any shape that can cover it."""
    prices = dict.fromkeys(singles(patch), 0)
    for _, points, squares in options:
        rate = -(-points * _UNIT // len(squares))
        for square in squares:
            if rate > prices[square]:
                prices[square] = rate
    return prices


def _close_prices(patch: int, options: _Options) -> dict[int, int]:
    """Nearly the least total: the dual of the fractional packing, by annealed matrix scaling."""
    from math import exp, log

    rough = {square: price / _UNIT for square, price in _rough_prices(patch, options).items()}
    over = {s: [n for n, option in enumerate(options) if option[0] & s] for s in rough}
    gains = [points - sum(rough[s] for s in squares) for _, points, squares in options]
    heat = max(rough.values()) / 4
    for _ in range(60):
        for square, covering in over.items():
            if covering:
                top = max([gains[n] for n in covering])
                load = sum([exp((gains[n] - top) / heat) for n in covering])
                rise = max(top + heat * log(load), -rough[square])
                rough[square] += rise
                for n in covering:
                    gains[n] -= rise
        heat *= 0.93
    prices = {square: int(price * _UNIT) for square, price in rough.items()}
    # Whole numbers have the last word: each price becomes the least that keeps the bound true.
    for square, covering in over.items():
        short = (options[n][1] * _UNIT - sum(prices[s] for s in options[n][2]) for n in covering)
        prices[square] = max(prices[square] + max(short, default=-prices[square]), 0)
    return prices


def _half_turned(mask: int) -> int:
    return int(f"{mask:064b}"[::-1], 2)


def _waste_ahead(patch: int, options: _Options, prices: dict[int, int]) -> list[int]:
    """For each n, the least by which shapes fall short of their prices from square n upwards.

    A short search from the far end shows it: no packing does better there than the first to
    get so far. Edges waste most, and a search learns of its last edge too late.
    """
    turned = [(mask := _half_turned(m), points, singles(mask)) for m, points, _ in options]
    costs = {_half_turned(square): price for square, price in prices.items()}
    whole, waste, short = sum(prices.values()), list[int](), 0
    for free, bound, _ in islice(_best_first(_half_turned(patch), turned, costs), SCOUT_STEPS):
        short = max(whole - (bound + 1) * _UNIT + 1, 0)
        waste += [short] * ((first_index(free) if free else 64) + 1 - len(waste))
        if not free:
            break
    return (waste + [short] * (65 - len(waste)))[::-1]


def _search(
    patch: int, options: _Options, prices: dict[int, int], steps: int, waste: Sequence[int] = _NONE
) -> tuple[Laid, ...] | None:
    """The best packing, or None if it takes more than this many steps."""
    for free, _, reached in islice(_best_first(patch, options, prices, waste), steps):
        if not free:
            return _retrace(patch, reached)
    return None


def _best_first(
    patch: int, options: _Options, prices: dict[int, int], waste: Sequence[int] = _NONE
) -> Iterator[tuple[int, int, _Reached]]:
    """Each set of free squares in turn, with the most that a packing through it could score."""
    starting = {square: [(square, 0, price)] for square, price in prices.items()}
    for mask, points, squares in options:
        starting[squares[0]].append((mask, points, sum([prices[s] for s in squares])))
    reached, whole = {patch: (0, 0, 0)}, sum(prices.values())
    queue = [(-(whole // _UNIT), 0, patch, 0, whole)]
    while queue:
        bound, _, free, earned, price = heappop(queue)
        if earned < reached[free][0]:
            continue
        yield free, -bound, reached
        for mask, points, cost in starting[free & -free]:
            if mask & free == mask:
                left, total = free ^ mask, earned + points
                if left not in reached or total > reached[left][0]:
                    reached[left] = (total, mask, points)
                    bound = total + (price - cost - waste[(patch ^ left).bit_length()]) // _UNIT
                    heappush(queue, (-bound, left.bit_count(), left, total, price - cost))


def _retrace(patch: int, reached: _Reached) -> tuple[Laid, ...]:
    laid, free = [], 0
    while free != patch:
        _, mask, points = reached[free]
        if points:
            laid.append((mask, points))
        free |= mask
    return tuple(reversed(laid))
