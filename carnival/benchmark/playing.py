"""The page at work: scoring, bots, memory, a long history and a long import."""

import json
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from carnival import registry
from carnival.benchmark.bench import BARE, HERE, SLOWED, Bench, slow_down
from carnival.benchmark.figures import Figure, percentile
from carnival.benchmark.scenes import hartford, long_history, played
from carnival.core.setup import Setup, seats_for
from carnival.formats import links
from carnival.formats.exports import SavedGame, game_json
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.site.released import RELEASE
from carnival.web.storage.history_pages import PAGE

TAP_BUDGET = 100
USUAL_HISTORY, LONG_HISTORY = 100, 10_000
BOT_CITIES = {"": ("duluth",), "hard": ("des-moines",)}
GAMES = 10_000
_DEALS = 100
_PATIENCE = 900_000  # milliseconds


def _timings(page: Page, call: str) -> list[float]:
    """The answer of a function in in_page.py."""
    call = f"{(HERE / 'in_page.py').read_text()}\n{call}"
    times: list[float] = page.evaluate("call => carnival.python.runPython(call).toJs()", call)
    return times


def scoring(bench: Bench) -> Iterator[Figure]:
    with bench.settled_page() as page:
        slow_down(page)
        worst, city = max(
            (percentile(_timings(page, f"crowded_scorings({city!r}, 20)"), 0.95), city)
            for city in CITIES
        )
    name = f"Scoring a full board ({city}), CPU slowed {SLOWED} times, 95th percentile"
    yield Figure(name, worst, "ms", TAP_BUDGET)


def bot(bench: Bench) -> Iterator[Figure]:
    for kind, card in (("with a rival", ""), ("alone on a Hard card", "hard")):
        calls = [f"hard_turns({city!r}, {card!r})" for city in BOT_CITIES[card]]
        with bench.settled_page() as page:
            times = [turn for call in calls for turn in _timings(page, call)]
        name = f"A hard bot's turn {kind}, 95th percentile of {len(times)}"
        yield Figure(name, percentile(times, 0.95), "ms", 0.5, bench.bare_start, BARE)


def memory(bench: Bench) -> Iterator[Figure]:
    """The first two games load both games' code, so that growth after them is not loading."""
    held = {}
    with bench.settled_page() as page:
        page.evaluate("bench.traceProxies()")
        for count in range(1, 21):
            game = "clue-clever" if count % 4 == 1 else "grand"
            setup = hartford(1, count) if game == "grand" else Setup(game, count, ())
            page.evaluate("([l, n]) => bench.play(l, n)", [links.challenge_link(setup), count])
            if count in (2, 20):
                held[count] = _held(page)
    for (name, unit), late, early in zip(
        (("Memory", "MB"), ("Live proxies", "")), held[20], held[2], strict=True
    ):
        yield Figure(f"{name} after 20 games", late, unit, 1.1, early, "after the second")


def _held(page: Page) -> tuple[float, int]:
    """Megabytes of WebAssembly memory and JavaScript heap, and the count of proxies."""
    session = page.context.new_cdp_session(page)
    for _ in range(2):  # each side's collection may free objects on the other
        page.evaluate("void carnival.python.runPython('import gc; gc.collect()')")
        session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    return (heap + page.evaluate("bench.pythonMemory()")) / 1e6, page.evaluate("bench.proxies()")


def history(bench: Bench) -> Iterator[Figure]:
    """A visit's start to home, and then its first opening of "Your games"."""
    matches = [played(hartford(1 + seed % 4, seed)) for seed in range(PAGE)]
    with (
        bench.tablet(long_history(matches, USUAL_HISTORY)) as usual,
        bench.tablet(long_history(matches, LONG_HISTORY)) as long,
    ):
        # In turns, so that both meet the same load. The first visits fill the caches.
        visits = [_visit(bench.open(each)) for _ in range(4) for each in (usual, long)][2:]
    for place, screen in enumerate(("Home", "Your games")):
        few, many = (median(visit[place] for visit in visits[side::2]) for side in (0, 1))
        name = f"{screen} with {LONG_HISTORY:,} finished games"
        yield Figure(name, many, "ms", 1.5, few, f"with {USUAL_HISTORY}")


def _visit(page: Page) -> tuple[float, float]:
    with page:
        ready = page.evaluate("bench.ready()")
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        page.evaluate("bench.timePress('more')")
        return ready, page.evaluate("bench.timePress('open games')")


def _export() -> bytes:
    """Solo games of The Grand Carnival and two-player Clue Carnivals by turns, for both to read."""
    games = []
    for seed in range(_DEALS):
        grand = Setup("grand", seed, seats_for("random"), Options("tulsa"), 2)
        clue = Setup("clue-simple", seed, seats_for("random", "random"), None, 2)
        match = registry.play_out(registry.begin(clue if seed % 2 else grand))
        games.append(game_json(SavedGame(match.record), match))
    copies = [games[n % _DEALS] | {"id": f"{n:012x}", "updated": n} for n in range(GAMES)]
    return json.dumps({"format": "carnival-export/2", "games": copies}).encode()


def _seconds(bench: Bench, url: str, data: bytes) -> float:
    with bench.tablet() as context:
        page = bench.open(context, url)
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        for act in ("more", "open games"):  # the release has no More
            if page.query_selector(f'[data-act="{act}"]'):
                page.evaluate("act => bench.timePress(act)", act)
        with page.expect_file_chooser() as chooser:
            page.click('[data-act="import"]')
        start = time.perf_counter()
        chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": data})
        page.wait_for_selector('[data-act="close-report"]', timeout=_PATIENCE)
        assert f"{GAMES:,} games added" in page.inner_text("main")
        return time.perf_counter() - start


def importing(bench: Bench) -> Iterator[Figure]:
    data = _export()
    ours, theirs = (_seconds(bench, url, data) for url in (bench.url, bench.released_url))
    yield Figure(f"Importing {GAMES:,} games", ours, "s", 0.5, theirs, RELEASE)
