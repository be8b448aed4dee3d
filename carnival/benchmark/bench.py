"""The site, the last release and the stock Pyodide that it is set beside, and a browser."""

import gzip
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache, cached_property
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page

from carnival.site.build import build_site
from carnival.site.chromium import chromium
from carnival.site.files import HEADERS_FILE, Site
from carnival.site.project import MODULES, install_packages
from carnival.site.released import released_site
from carnival.site.server import Reply, SiteServer

STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
BARE_PAGE = b"""<!doctype html><html data-state="loading"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
performance.mark("carnival-ready");
document.documentElement.dataset.state = "ready";
</script>"""
BARE = "bare loadPyodide()"
HERE = Path(__file__).parent
SLOWED = 4
# Hosts compress by media type, and leave archives, pictures and fonts alone.
COMPRESSED = ("text/", "application/json", "application/manifest", "application/wasm", "image/svg")
PACKET = 16_384


class Line(NamedTuple):
    bits_a_second: float
    round_trip: float  # seconds


@cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)


class RealHost(SiteServer):
    """Sends as real hosts do, and counts it.

    The line is slowed here, as a browser's own throttle would miss the service worker.
    """

    def __init__(self, site: Site, line: Line | None = None) -> None:
        super().__init__(site)
        self.sent = 0
        self._line, self._free_at, self._lock = line, 0.0, threading.Lock()
        for path in site:
            self.reply(f"/{path}")  # so that no measured request waits for gzip

    def reply(self, path: str, start: int = 0) -> Reply:
        status, headers, body = super().reply(path)
        if headers.get("Content-Type", "").startswith(COMPRESSED):
            return Reply(status, headers | {"Content-Encoding": "gzip"}, _gzipped(body))
        return Reply(status, headers, body)

    def packets(self, body: bytes) -> Iterator[bytes]:
        with self._lock:
            self.sent += len(body)
        if self._line is None:
            yield body
            return
        time.sleep(self._line.round_trip)
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with self._lock:  # every download shares the one line
                begins = max(self._free_at, time.monotonic() - 0.005)
                self._free_at = due = begins + 8 * len(packet) / self._line.bits_a_second
            time.sleep(max(0.0, due - time.monotonic()))
            yield packet


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})


class Bench:
    """Each part starts when a measurement first asks for it, and ends with the stack."""

    def __init__(self, stack: ExitStack, runs: int) -> None:
        self.runs = runs
        self._stack = stack
        self._bare_starts: list[float] = []

    @cached_property
    def site(self) -> Site:
        return build_site()

    @cached_property
    def stock(self) -> Site:
        install_packages()
        return {name: (MODULES / "pyodide" / name).read_bytes() for name in STOCK_FILES}

    @property
    def bare_site(self) -> Site:
        return self.stock | {"index.html": BARE_PAGE, HEADERS_FILE: b""}

    def host(self, site: Site, line: Line | None = None) -> RealHost:
        return self._stack.enter_context(RealHost(site, line))

    @cached_property
    def url(self) -> str:
        return self.host(self.site).url

    @cached_property
    def released_url(self) -> str:
        return self.host(released_site()).url

    @cached_property
    def _bare_url(self) -> str:
        return self.host(self.bare_site).url

    @cached_property
    def _browser(self) -> Browser:
        return self._stack.enter_context(chromium())

    @contextmanager
    def tablet(
        self, storage: Mapping[str, str] | None = None, motion: bool = False, url: str = ""
    ) -> Iterator[BrowserContext]:
        """A browser profile with nothing cached, and only `storage` stored."""
        with self._browser.new_context(
            viewport={"width": 1024, "height": 690},
            has_touch=True,
            reduced_motion="no-preference" if motion else "reduce",
        ) as context:
            context.set_default_timeout(120_000)
            if storage:
                with context.new_page() as page:
                    page.goto((url or self.url).partition("#")[0] + "licences.txt")
                    page.evaluate("items => void Object.assign(localStorage, items)", dict(storage))
            yield context

    def open(self, context: BrowserContext, url: str = "") -> Page:
        page = context.new_page()
        page.goto(url or self.url, wait_until="commit")
        # One question with a late answer, as polling would slow the start that it waits for.
        page.evaluate((HERE / "in_page.js").read_text())
        page.evaluate("bench.started()")
        return page

    @contextmanager
    def settled_page(
        self, storage: Mapping[str, str] | None = None, motion: bool = False, url: str = ""
    ) -> Iterator[Page]:
        """The site, started and with nothing left to do in the background."""
        with self.tablet(storage, motion, url) as context:
            page = self.open(context, url)
            page.wait_for_selector("html[data-offline=ready]", state="attached")
            page.wait_for_timeout(1000)  # for the last release to unpack the rest of its code
            yield page

    def processor_seconds(self) -> float:
        """Used so far by all of the browser's processes."""
        session = self._browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        session.detach()
        return float(sum(process["cpuTime"] for process in processes))

    def start_bare(self) -> None:
        with self.tablet() as context:
            self._bare_starts.append(self.open(context, self._bare_url).evaluate("bench.ready()"))

    @property
    def bare_start(self) -> float:
        """The median in milliseconds."""
        while len(self._bare_starts) < self.runs:
            self.start_bare()
        return median(self._bare_starts)
