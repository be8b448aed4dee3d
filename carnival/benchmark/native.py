"""The engine and the commands, outside the browser."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import chess

from carnival import registry
from carnival.benchmark.bench import Bench
from carnival.benchmark.figures import Figure, seconds
from carnival.benchmark.scenes import by_release, hartford, milliseconds_in_both, played
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.formats.links import puzzle_link
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.positions import position_json
from carnival.games.grand.puzzles.making import MOST_STATES, could_fit, last_turns
from carnival.site.project import scratch
from carnival.site.released import RELEASE

USUAL_FILES = 100
SIMULATION_SECONDS = 12
REVIEWS = 20
# Runs on either checkout's code. The last release has no finding until it has them all.
_FIRST_FINDING = """
import inspect, sys, time
from carnival.formats.links import open_link
from carnival.games.grand.bots.coach.review import review
def seconds(match):
    found, start = [], time.process_time()
    told = {"so_far": lambda known: found.extend(known.mistakes)}
    for _ in review(match, 0, **told if "so_far" in inspect.signature(review).parameters else {}):
        if found:
            break
    return time.process_time() - start
print(max(seconds(open_link(link)) for link in sys.argv[1:]))
"""
LINKS = 20
# Runs on either checkout's code. Finding that a puzzle is too large is an answer too.
_SLOWEST = """
import contextlib, sys, time
from carnival.core.errors import TooLarge
from carnival.core.thinking import finish
from carnival.formats.links import open_link
from carnival.games.grand.puzzles.making import from_link
def seconds(link):
    start = time.process_time()
    with contextlib.suppress(TooLarge):
        finish(from_link(open_link(link)))
    return time.process_time() - start
print(max(map(seconds, sys.argv[1:])))
"""


def _hartford_playout(chance: random.Random) -> int:
    game = registry.rules("grand")
    state, count = game.start(registry.checked(hartford(1, chance.getrandbits(28)))), 0
    while game.seat(state) is not None:
        state, count = game.play(state, chance.choice(list(game.moves(state)))), count + 1
    return count


def _chess_playout(chance: random.Random) -> int:
    """Ends without testing for draws, which would slow the baseline."""
    board = chess.Board()
    while board.ply() < 200 and (moves := list(board.legal_moves)):
        board.push(chance.choice(moves))
    return board.ply()


def _moves_a_second(playout: Callable[[random.Random], int], seed: int) -> float:
    chance, count, start = random.Random(seed), 0, time.process_time()
    while (spent := time.process_time() - start) < 1:
        count += playout(chance)
    return count / spent


def engine(bench: Bench) -> Iterator[Figure]:
    rates = [
        [_moves_a_second(playout, run) for playout in (_hartford_playout, _chess_playout)]
        for run in range(bench.runs)
    ]
    ours, theirs = map(median, zip(*rates, strict=True))
    name = "Random moves a second, solo Hartford"
    yield Figure(name, ours, "", 2, theirs, "python-chess", at_least=True)


def review(bench: Bench) -> Iterator[Figure]:
    """Games of `easy` for one and for two."""
    links = by_release(
        f"[result_link(played(deal(1 + n % 2, n), 'easy')) for n in range({REVIEWS})]"
    )
    ours, theirs = milliseconds_in_both(_FIRST_FINDING, *links)
    yield Figure(
        f"The review's first costly turn, worst of {REVIEWS}", ours, "ms", 0.5, theirs, RELEASE
    )


def _timed(*arguments: str) -> float:
    command = [sys.executable, "-m", "carnival", *arguments, "--json"]
    return seconds(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True))


def cores(bench: Bench) -> Iterator[Figure]:
    def rate(count: int, jobs: int) -> float:
        return count / _timed("simulate", "--bots=easy", f"--games={count}", f"--jobs={jobs}")

    one_game = seconds(lambda: [played(Setup("grand", n, seats_for("")), "easy") for n in range(9)])
    count = max(20, round(SIMULATION_SECONDS * 9 / one_game))
    name = "Simulated games a second on two cores"
    yield Figure(name, rate(count, 2), "", 1.8, rate(count, 1), "one core", at_least=True)


def files(bench: Bench) -> Iterator[Figure]:
    """The command's own start-up is taken off, as it would flatter the larger batch."""
    with scratch() as folder:
        paths = [str(Path(folder, f"{seed}.json")) for seed in range(10 * USUAL_FILES + 1)]
        for seed, path in enumerate(paths):
            Path(path).write_text(
                json.dumps(position_json(played(hartford(1, seed)).state.position))
            )
        one, usual, many = (
            min(_timed("score", *paths[: 1 + count]) for _ in range(min(bench.runs, 3)))
            for count in (0, USUAL_FILES, 10 * USUAL_FILES)
        )
    each = [1000 * (usual - one) / USUAL_FILES, 100 * (many - one) / USUAL_FILES]
    name = f"Scoring files, time per file with {10 * USUAL_FILES:,}"
    yield Figure(name, each[1], "ms", 1.2, each[0], f"with {USUAL_FILES}")


def _links() -> Iterator[str]:
    """The longest endings of bots' games that are not refused at a glance."""
    for seed, city in enumerate(cycle(city.id for city in CITIES.values() if city.solo)):
        setup = Setup("grand", seed, seats_for("medium"), Options(city))
        match = registry.play_out(registry.begin(setup))
        for start in last_turns(match, 3), last_turns(match, 2):
            if finish(could_fit(start.state, MOST_STATES)):
                yield puzzle_link(start)
                break


def puzzle(bench: Bench) -> Iterator[Figure]:
    ours, theirs = milliseconds_in_both(_SLOWEST, *islice(_links(), LINKS))
    name = f"Proving a puzzle from a link, worst of {LINKS}"
    yield Figure(name, ours, "ms", 0.5, theirs, RELEASE)
