"""Fits the bots' network to self-play by temporal differences, TD(λ), with NumPy."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from carnival.games.grand.bots.evaluation.features import NAMES, OF_LINE
from carnival.games.grand.bots.evaluation.network import FIRST_UNIT, POINTS_PER_UNIT, SECOND_UNIT
from carnival.games.grand.bots.evaluation.weights import ANY, FOR_POINTS, HIDDEN, Weights, line_keys
from carnival.games.grand.bots.rows import line_names
from carnival.games.grand.cities import CITIES, city_named
from carnival.games.grand.commands.tuning.self_play import Episode

Array = NDArray[Any]

LAMBDA = 0.6
_GENERAL, _EACH = len(NAMES), len(OF_LINE)
_LINE_SCALES = np.array([10, 4, 8, 8, 1, 10, 8], np.float32)
_KINDS = ("points", "odds")
_BATCH = 256  # for each city
_POINTS_WEIGHT = 0.6
_SHARED_DECAY, _CITY_DECAY = 0.02, 0.03
_AS_STRANGER = 0.08  # the share of batches fitted without their city's own weights


# Where tuning starts when it has no weights: a rough worth in points for some of the inputs.
_FIRST_GUESS = {
    **{f"planned-{size}": 0.9 * size - 0.5 for size in range(1, 7)},
    **{f"bare-{size}": 1.5 * size for size in range(1, 7)},
    **{f"ticketed-{size}": 1.7 * size + 1 for size in range(1, 7)},
    **{f"number-{number}": 0.3 * number for number in range(1, 6)},
    "leftover": -0.3, "leftover-stuck": -1.5, "empty-plots": -1.5, "bare-lost": -3,
    "planned-lost": -2, "lane-possible": 6, "lane-built": 2, "reached-height": 0.5,
    "stranded": -0.4, "spots-2": 0.5, "hoped-2": 0.6, "guests": 0.5, "guests-homeward": 1,
    "bigtop": 4, "barkers": 1.5, "tickets": 1, "golden": 1.3, "clowns": 1, "one": -30,
}  # fmt: skip


def first_guess() -> Weights:
    worth = np.array([_FIRST_GUESS.get(name, 0) for name in NAMES]) * FIRST_UNIT
    noise = np.random.default_rng(0).normal(0, 0.03 * FIRST_UNIT, (_GENERAL, HIDDEN))
    noise[:, FOR_POINTS:] = 0
    noise[NAMES.index("left")] /= 3
    noise[NAMES.index("left-20")] /= 3
    weights = {f"in {ANY} {name}": row for name, row in zip(NAMES, noise, strict=True)}
    weights[f"direct {ANY} {ANY} points"] = worth / 100
    weights[f"direct {ANY} {ANY} odds"] = worth / 60
    weights[f"own {ANY} {ANY} points"] = np.array([0, 0.05, 0, 0, 0, 0, 0]) * FIRST_UNIT
    weights[f"own {ANY} {ANY} odds"] = np.array([0, 0, -0.05, -0.05, 0.3, 0, 0]) * FIRST_UNIT
    return {key: np.rint(row).astype(int).tolist() for key, row in weights.items()}


class Game(NamedTuple):
    """An episode as arrays. Outcomes are each line's points in tens, then each row's credit."""

    city: str
    seen: Array
    forgone: Array
    strayed: Array  # the turns that `forgone` belongs to
    outcome: Array
    known: Array  # 1 for the outcomes that this game has


def as_game(episode: Episode) -> Game:
    count, seen = len(episode.points), np.array(episode.seen, np.int16)
    outcome, known = np.zeros((2, 2 * count), np.float32)
    outcome[:count], known[:count] = np.array(episode.points) / POINTS_PER_UNIT, 1
    for place, credit in episode.credits.items():
        outcome[count + place], known[count + place] = credit, 1
    forgone = np.array(list(episode.forgone.values()), np.int16).reshape(-1, seen.shape[1])
    return Game(episode.city, seen, forgone, np.array(list(episode.forgone), int), outcome, known)


def _learnt(key: str, cards: bool) -> slice:
    """The part of a row that a fit may change."""
    part, kind = key.split()[0], key.split()[-1]
    if part in ("in", "line"):
        return slice(FOR_POINTS, None) if cards else slice(FOR_POINTS)
    if kind == "odds":
        return slice(None)
    return slice(0 if cards else FOR_POINTS if part == "out" else None)


class Fitter:
    """All weights in one vector, for inputs that are centred and scaled.

    A city's matrices are sums of shared and own weights, gathered through index arrays.
    """

    def __init__(
        self, weights: Weights, games: Sequence[Game], only: str = "", cards: bool = False
    ) -> None:
        """With `only`, just that city's own weights change; with `cards`, just those for odds."""
        self._start = weights
        seen = np.concatenate([game.seen[:, :_GENERAL] for game in games]).astype(np.float32)
        self._mean, self._scale = seen.mean(0), np.maximum(seen.std(0), 0.6)
        self._mean[0], self._scale[0] = 0, 1
        self._random = np.random.default_rng(len(games))
        self._slots: dict[str, Array] = {}
        self._size = 1  # place 0 stays zero, and stands for a weight that is not there
        self._layouts = {city: self._layout(city) for city in CITIES}
        self.theta, self._decay, self._free = np.zeros((3, self._size), np.float32)
        self._moments, self._steps = np.zeros((2, self._size), np.float32), 0
        for key, slots in self._slots.items():
            self._decay[slots] = _SHARED_DECAY if key.split()[1] == ANY else _CITY_DECAY
            self._free[slots[_learnt(key, cards)]] = only in ("", key.split()[1])
            if key in weights:
                self.theta[slots] = np.array(weights[key]) * self._unit(key)
        self._recentre(self.theta, +1)
        if cards:
            self._wake_units(only)

    def _wake_units(self, city: str) -> None:
        """A unit whose weights are all zero would never learn."""
        rows = [self._slots[f"in {city} {name}"][FOR_POINTS:] for name in NAMES]
        if not self.theta[slots := np.array(rows)].any():
            self.theta[slots] = self._random.normal(0, 0.05, slots.shape)

    def _slot(self, key: str, length: int) -> Array:
        if key not in self._slots:
            self._slots[key] = np.arange(self._size, self._size + length)
            self._size += length
        return self._slots[key]

    def _layout(self, city: str) -> list[Array]:
        """Index arrays, three deep, for the first layer, direct terms, own terms, second layer."""
        lines, none = line_names(city_named(city)), np.zeros(HIDDEN, int)
        first = [
            [self._slot(f"in {ANY} {name}", HIDDEN), none, self._slot(f"in {city} {name}", HIDDEN)]
            for name in NAMES
        ]
        first += [
            [self._slot(f"line {key} {name}", HIDDEN) for key in line_keys(city, line)]
            for line in lines
            for name in OF_LINE
        ]
        rows = [row.lines[0] for row in CITIES[city].thresholds]

        def heads(part: str, length: int) -> Array:
            return np.array([
                [
                    self._slot(f"{part} {key} {kind}", length)
                    if kind == "points" or line in rows
                    else np.zeros(length, int)
                    for key in line_keys(city, line)
                ]
                for kind in _KINDS
                for line in lines
            ]).transpose(1, 2, 0)  # fmt: skip

        parts = heads("direct", _GENERAL), heads("own", _EACH), heads("out", HIDDEN)
        return [np.ascontiguousarray(a) for a in (np.array(first).transpose(1, 0, 2), *parts)]

    def _unit(self, key: str) -> Any:
        """What 1 in the weights file is in the vector."""
        part, *_, name = key.split()
        if part == "out":
            return 1 / SECOND_UNIT
        if part in ("direct", "own"):
            return (self._scale if part == "direct" else _LINE_SCALES) / FIRST_UNIT
        if part == "in":
            return self._scale[NAMES.index(name)] / FIRST_UNIT
        return _LINE_SCALES[OF_LINE.index(name)] / FIRST_UNIT

    def _recentre(self, theta: Array, sign: int) -> None:
        """Move the inputs' means into or out of the weights of the input that is always 1."""
        shift = sign * self._mean / self._scale
        for city in ANY, *CITIES:
            first = np.array([self._slots[f"in {city} {name}"] for name in NAMES])
            theta[first[0]] += shift @ theta[first]
        for key, slots in self._slots.items():
            if key.startswith("direct"):
                theta[slots[0]] += shift @ theta[slots]

    def weights(self) -> Weights:
        whole = self.theta.copy()
        self._recentre(whole, -1)
        rows = dict(self._start)
        for key, slots in sorted(self._slots.items()):
            fitted = np.rint(whole[slots] / self._unit(key)).astype(int)
            rows[key] = np.where(self._free[slots] > 0, fitted, rows.get(key, 0)).tolist()
        return {key: row for key, row in rows.items() if any(row)}

    def _inputs(self, seen: Array) -> Array:
        lines = (seen.shape[1] - _GENERAL) // _EACH
        mean = np.concatenate([self._mean, np.zeros(lines * _EACH, np.float32)])
        inputs: Array = (seen - mean) / np.concatenate([self._scale, np.tile(_LINE_SCALES, lines)])
        return inputs

    def _matrices(self, layout: Iterable[Array]) -> list[Array]:
        return [self.theta[index].sum(0) for index in layout]

    def foreseen(self, city: str, seen: Array) -> Array:
        return _forward(self._matrices(self._layouts[city]), self._inputs(seen))[0]

    def _targets(self, city: str, games: list[Game]) -> tuple[Array, Array, Array]:
        """(inputs, what each should have foreseen, which of those are known)"""
        seen = np.stack([game.seen for game in games])
        count, turns, width = seen.shape
        values = self.foreseen(city, seen.reshape(-1, width)).reshape(count, turns, -1)
        strayed, best = np.zeros((count, turns, 1), bool), np.zeros_like(values)
        which = np.repeat(np.arange(count), [len(game.strayed) for game in games])
        where = which, np.concatenate([game.strayed for game in games])
        strayed[where] = True
        best[where] = self.foreseen(city, np.concatenate([game.forgone for game in games]))
        targets = np.empty_like(values)
        targets[:, -1] = [game.outcome for game in games]
        for turn in reversed(range(turns - 1)):
            onward = (1 - LAMBDA) * values[:, turn + 1] + LAMBDA * targets[:, turn + 1]
            targets[:, turn] = np.where(strayed[:, turn], best[:, turn], onward)
        known = np.repeat(np.stack([game.known for game in games]), turns, 0)
        return self._inputs(seen.reshape(-1, width)), targets.reshape(count * turns, -1), known

    def fit(self, games: Sequence[Game], steps: int, rate: float) -> None:
        """Adam, at a rate that falls to nothing so that the weights end settled."""
        by_city = {city: [game for game in games if game.city == city] for city in CITIES}
        data = {city: self._targets(city, own) for city, own in by_city.items() if own}
        mean, square = self._moments
        for step in range(steps):
            gradient = self._gradient(data)
            self._steps += 1
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient * gradient - square)
            spread = np.sqrt(square / (1 - 0.995**self._steps)) + 1e-4
            change = self._free * (mean / spread + self._decay * self.theta)
            self.theta -= rate * (1 - step / steps) * change

    def _gradient(self, data: dict[str, tuple[Array, Array, Array]]) -> Array:
        places, slopes = [], []
        for city, (inputs, targets, known) in data.items():
            depth = 2 if self._random.random() < _AS_STRANGER else 3
            layout = [index[:depth] for index in self._layouts[city]]
            batch = self._random.integers(len(inputs), size=_BATCH)
            found = _backward(self._matrices(layout), inputs[batch], targets[batch], known[batch])
            for index, slope in zip(layout, found, strict=True):
                places.append(index.ravel())
                slopes += [slope.ravel()] * depth
        total = np.bincount(np.concatenate(places), np.concatenate(slopes), self._size)
        return total.astype(np.float32)


def _forward(matrices: list[Array], inputs: Array) -> tuple[Array, Array, Array]:
    """(outcomes, hidden units, each outcome's own line's inputs)"""
    first, direct, own, second = matrices
    hidden = np.maximum(inputs @ first, 0)
    lines = inputs[:, _GENERAL:].reshape(len(inputs), own.shape[1] // 2, _EACH)
    count, twice = lines.shape[1], np.concatenate([lines, lines], 1)
    out = hidden @ second + inputs[:, :_GENERAL] @ direct + np.einsum("nlk,kl->nl", twice, own)
    out[:, :count] += lines[:, :, 0] * (_LINE_SCALES[0] / POINTS_PER_UNIT)
    out[:, count:] = 0.5 + 0.5 * np.tanh(out[:, count:] / 2)
    return out, hidden, twice


def _backward(matrices: list[Array], inputs: Array, targets: Array, known: Array) -> list[Array]:
    """Slopes of the squared error of the points and the cross-entropy of the rows."""
    out, hidden, lines = _forward(matrices, inputs)
    error = (out - targets) * known / len(inputs)
    error[:, : error.shape[1] // 2] *= _POINTS_WEIGHT
    back = error @ matrices[3].T * (hidden > 0)
    own = np.einsum("nlk,nl->kl", lines, error)
    return [inputs.T @ back, inputs[:, :_GENERAL].T @ error, own, hidden.T @ error]
