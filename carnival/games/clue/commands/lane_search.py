"""A search for Clue Carnival's lanes, judged by exact averages over the die, without noise."""

from collections.abc import Iterator
from functools import cache
from statistics import fmean
from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.core.setup import COLOURS
from carnival.games.clue.bots.routes import ROLLS, Planner, steps_to
from carnival.games.clue.rules.board import Board
from carnival.games.clue.rules.variants import Variant


class Forecast(NamedTuple):
    choice: float  # the share of rolls with two or more stops
    rides: float  # new ones a turn, for a player who takes the nearest
    reward: float  # what planning adds to that player's haul, as a share
    spread: float  # between the best start and the worst, as a share

    def merit(self, rides_wanted: float) -> float:
        off_course = abs(self.rides - rides_wanted)
        return self.reward - 2 * self.spread - off_course / 2 + self.choice / 10

    def __str__(self) -> str:
        return ", ".join(f"{name} {value:.3f}" for name, value in self._asdict().items())


def faults(board: Board) -> list[str]:
    found = []
    for space in board.exits:
        found += [f"{space} has no stop for a {r}" for r, _ in ROLLS if not board.routes(space, r)]
        reached = board.distances(space)
        found += [f"{space} cannot reach {ride}" for ride in board.rides if ride not in reached]
    return found


def choice_share(board: Board) -> float:
    return fmean(
        sum(chance for roll, chance in ROLLS if len(board.routes(space, roll)) > 1)
        for space in board.exits
    )


def _nearest_first(planner: Planner) -> tuple[float, float]:
    """The haul and the new rides of a player who heads for the nearest, averaged over starts."""
    board = planner.board

    @cache
    def ahead(space: str, seen: frozenset[str], turn: int) -> tuple[float, float]:
        haul = rides = 0.0
        for roll, chance in ROLLS if turn <= planner.last else ():
            unseen = [ride for ride in board.rides if ride not in seen]
            steps = {stop: steps_to(board, stop, unseen) for stop in board.routes(space, roll)}
            stops = [stop for stop in steps if steps[stop] == min(steps.values())]
            for stop in stops:
                new = stop in board.rides and stop not in seen
                cards = 0 if stop in seen else planner.rides.get(stop, (0, planner.question))[1]
                later = ahead(stop, seen | {stop} if new else seen, turn + 1)
                haul += chance / len(stops) * (cards * planner.weights[turn] + later[0])
                rides += chance / len(stops) * (new + later[1])
        return haul, rides

    hauls, rides = zip(*(ahead(start, frozenset(), 0) for start in COLOURS), strict=True)
    return fmean(hauls), fmean(rides)


def forecast(board: Board, rounds: int) -> Forecast:
    """Averaged over three deals, which between them leave each ride one card once."""
    planners = [
        Planner(board, [2 - (n % 3 == deal) for n in range(len(board.rides))], rounds, rounds - 1)
        for deal in range(3)
    ]
    starts = [fmean(planner.outlook(start, 0, 0) for planner in planners) for start in COLOURS]
    hauls, rides = zip(*map(_nearest_first, planners), strict=True)
    return Forecast(
        choice=choice_share(board),
        rides=fmean(rides) / rounds,
        reward=fmean(starts) / fmean(hauls) - 1,
        spread=(max(starts) - min(starts)) / fmean(starts),
    )


def _varied(board: Board, stream: Stream) -> Board:
    """The board with a few lanes turned round, or given a stone more or fewer."""
    lanes = list(board.lanes)
    for _ in range(1 + stream.below(3)):
        n = stream.below(len(lanes))
        lane = lanes[n]
        if stream.below(3):
            lanes[n] = lane._replace(stones=max(0, lane.room - (lane.stones == lane.room)))
        else:
            lanes[n] = lane._replace(start=lane.end, end=lane.start)
    return Board(tuple(lanes), board.secret_paths)


def search(variant: Variant, steps: int, seed: int) -> Iterator[tuple[int, Board, Forecast]]:
    """Climb from the variant's board, yielding each better one."""
    stream = Stream(seed, "clue", "search")
    rides_wanted = 0.75 if variant.questions else 0.85
    best, score = variant.board, forecast(variant.board, variant.rounds)
    yield 0, best, score
    for step in range(1, steps + 1):
        board = _varied(best, stream)
        if faults(board) or {*board.exits} != {s for exits in board.exits.values() for s in exits}:
            continue
        trial = forecast(board, variant.rounds)
        if trial.merit(rides_wanted) > score.merit(rides_wanted):
            best, score = board, trial
            yield step, best, score
