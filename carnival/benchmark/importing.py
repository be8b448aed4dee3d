"""A long import in the browser, beside the last release."""

import json
import time
from collections.abc import Iterator

from carnival import registry
from carnival.benchmark.bench import Bench
from carnival.benchmark.figures import Figure
from carnival.core.setup import Setup, seats_for
from carnival.formats.exports import SavedGame, game_json
from carnival.games.grand.about import Options
from carnival.site.released import RELEASE, released_site

GAMES = 10_000
_DEALS = 100
_PATIENCE = 900_000  # milliseconds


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
    data, released = _export(), bench.host(released_site()).url
    ours, theirs = _seconds(bench, bench.url, data), _seconds(bench, released, data)
    yield Figure(f"Importing {GAMES:,} games", ours, "s", 0.5, theirs, RELEASE)
