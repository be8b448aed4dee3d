"""Proving a puzzle that came by link, beside the last release."""

from collections.abc import Iterator
from itertools import cycle, islice

from carnival import registry
from carnival.benchmark.bench import Bench
from carnival.benchmark.figures import Figure
from carnival.benchmark.scenes import milliseconds_in_both
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.formats.links import puzzle_link
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.puzzles.making import MOST_STATES, could_fit, last_turns
from carnival.site.released import RELEASE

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
