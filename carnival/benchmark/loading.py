"""How soon the site shows and starts, and how much it fetches."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from statistics import median
from unittest.mock import patch

from playwright.sync_api import Page

from carnival.benchmark.bench import BARE, HERE, Bench, Line
from carnival.benchmark.figures import Figure
from carnival.benchmark.scenes import hartford, played, saved
from carnival.formats.links import challenge_link
from carnival.games.grand.model.state import ROUNDS
from carnival.site import library
from carnival.site.build import build_site
from carnival.site.released import RELEASE

PHONE_LINE = Line(10e6, 0.05)


def start(bench: Bench) -> Iterator[Figure]:
    """The kinds of load take turns, so that a change in the machine's load hits all."""
    first: list[tuple[float, float]] = []
    resumed, released, link = first.copy(), first.copy(), challenge_link(hartford(1))
    with bench.tablet(saved(played(hartford(1), "easy", to_round=ROUNDS))) as installed:
        with bench.open(installed) as page:
            page.wait_for_selector("html[data-offline=ready]", state="attached")
            page.wait_for_function("() => localStorage['carnival-picture']")
        installed.set_offline(True)
        for _ in range(bench.runs):
            bench.start_bare()
            for loads, url in (first, bench.url), (released, bench.released_url):
                with bench.tablet() as fresh:
                    loads.append(_times(bench.open(fresh, url + link)))
            with bench.open(installed) as page:
                resumed.append(_times(page))
    kinds = ("first visit to a challenge", first, 0.4), ("offline, saved last round", resumed, 0.5)
    for name, loads, target in kinds:
        ready, paint = map(median, zip(*loads, strict=True))
        yield Figure(f"Start to ready, {name}", ready, "ms", target, bench.bare_start, BARE)
        yield Figure(f"First useful paint, {name}", paint, "ms", 0.1, bench.bare_start, BARE)
    ours, theirs = (median(ready for ready, _ in loads) for loads in (first, released))
    yield Figure("Start to ready, first visit to a challenge", ours, "ms", 1, theirs, RELEASE)


def _times(page: Page) -> tuple[float, float]:
    assert page.evaluate("bench.screen()") == "play"
    return page.evaluate("bench.ready()"), page.evaluate("bench.firstPaint()")


def _ready(bench: Bench, url: str) -> float:
    with bench.tablet() as fresh:
        return float(bench.open(fresh, url).evaluate("bench.ready()"))


def network(bench: Bench) -> Iterator[Figure]:
    link = bench.host(bench.site, PHONE_LINE).url + challenge_link(hartford(1))
    bare = bench.host(bench.bare_site, PHONE_LINE).url
    runs = range(min(bench.runs, 2))  # the line is steady
    loads = [(_ready(bench, link), _ready(bench, bare)) for _ in runs]
    ours, theirs = map(median, zip(*loads, strict=True))
    name = "Start to ready, first visit to a challenge, 10 Mbit/s and 50 ms"
    yield Figure(name, ours, "ms", 0.7, theirs, BARE)


def size(bench: Bench) -> Iterator[Figure]:
    ours, stock = bench.host(bench.site), bench.host(bench.bare_site)
    with bench.tablet() as fresh:
        bench.open(fresh, stock.url)
        bench.open(fresh, ours.url).wait_for_selector("html[data-offline=ready]", state="attached")
    name = "Bytes on the wire until offline play is ready"
    yield Figure(name, ours.sent / 1e6, "MB", 0.8, stock.sent / 1e6, "stock Pyodide")


def savings(bench: Bench) -> Iterator[Figure]:
    """The first visit with each taken out. One that saves nothing should go."""
    own, plain = library.stand_in, (HERE / "zip_importer.py").read_bytes()
    without: dict[str, AbstractContextManager[object]] = {
        "our importer": patch.object(
            library, "stand_in", lambda name: plain if name == "importer" else own(name)
        ),
        "the six modules' stand-ins": patch.object(library, "STAND_INS", {}),
    }
    urls = [bench.url]
    for change in without.values():
        with change:
            urls.append(bench.host(build_site()).url)
    link = challenge_link(hartford(1))
    loads = [[_ready(bench, url + link) for url in urls] for _ in range(2 * bench.runs)]
    usual, *others = map(median, zip(*loads, strict=True))
    for name, ready in zip(without, others, strict=True):
        yield Figure(f"Start without {name}", ready, "ms", 1.05, usual, "with", at_least=True)
