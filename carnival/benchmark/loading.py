"""How soon the site shows and starts, and how much it stores."""

import gzip
from collections.abc import Iterable, Iterator
from statistics import median

from playwright.sync_api import Page

from carnival.benchmark.bench import BARE, Bench
from carnival.benchmark.figures import Figure
from carnival.benchmark.scenes import hartford, played, saved
from carnival.games.grand.model.state import ROUNDS
from carnival.site.build import UNSTORED


def start(bench: Bench) -> Iterator[Figure]:
    """The three kinds of load take turns, so that a change in the machine's load hits all."""
    first, resumed = [], []
    with bench.tablet(saved(played(hartford(1), "easy", to_round=ROUNDS))) as installed:
        with bench.open(installed) as page:
            page.wait_for_selector("html[data-offline=ready]", state="attached")
            page.wait_for_function("() => localStorage['carnival-picture']")
        installed.set_offline(True)
        for _ in range(bench.runs):
            bench.start_bare()
            with bench.tablet() as fresh:
                first.append(_times(bench.open(fresh), "home"))
            with bench.open(installed) as page:
                resumed.append(_times(page, "play"))
    for name, loads in (("first visit", first), ("offline, saved last round", resumed)):
        ready, paint = map(median, zip(*loads, strict=True))
        yield Figure(f"Start to ready, {name}", ready, "ms", 0.5, bench.bare_start, BARE)
        yield Figure(f"First useful paint, {name}", paint, "ms", 0.1, bench.bare_start, BARE)


def _times(page: Page, screen: str) -> tuple[float, float]:
    assert page.evaluate("bench.screen()") == screen
    return page.evaluate("bench.ready()"), page.evaluate("bench.firstPaint()")


def size(bench: Bench) -> Iterator[Figure]:
    ours = _gzipped(data for path, data in bench.site.items() if path not in UNSTORED)
    stock = _gzipped(bench.stock.values())
    yield Figure("Stored for offline play, gzipped", ours, "MB", 0.9, stock, "stock Pyodide")


def _gzipped(files: Iterable[bytes]) -> float:
    return sum(len(gzip.compress(data, 6)) for data in files) / 1e6
