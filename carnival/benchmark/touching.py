"""How the page answers fingers: taps, drags, the guide, and a table that nobody touches."""

import math
import random
import time
from collections.abc import Iterator
from itertools import pairwise

from playwright.sync_api import Page

from carnival.benchmark.bench import BARE, SLOWED, Bench, slow_down
from carnival.benchmark.figures import Figure, percentile
from carnival.benchmark.scenes import hartford, table_for_four
from carnival.formats.links import challenge_link
from carnival.games.grand.model.state import ROUNDS
from carnival.site.released import RELEASE

TAPS = 60
FRAME = 1000 / 60
DRAG_SECONDS = IDLE_SECONDS = 6


def _taps(page: Page) -> list[float]:
    chance, count = random.Random(1), 0
    slow_down(page)
    page.evaluate("bench.watchEvents()")
    while count < TAPS and (place := page.evaluate("n => bench.aim(n)", chance.random())):
        page.touchscreen.tap(*place)
        count += 1
    page.wait_for_timeout(1000)
    slow: list[float] = page.evaluate("[...bench.interactions.values()]")
    return slow + [16] * (count - len(slow))  # the browser reports none that is quicker


def tap(bench: Bench) -> Iterator[Figure]:
    """The same save of four people in Hartford, played on from its sixth round by touch."""
    slowest = []
    for url in bench.url, bench.released_url:
        with bench.settled_page(table_for_four(ROUNDS - 1), url=url) as page:
            slowest.append(percentile(_taps(page), 0.95))
    name = f"Tap to paint, four people, CPU slowed {SLOWED} times, 95th percentile of {TAPS}"
    yield Figure(name, slowest[0], "ms", 0.5, slowest[1], RELEASE)


def drag(bench: Bench) -> Iterator[Figure]:
    """Two of four people each take a foundation from the supply, and circle their own board."""
    with bench.settled_page(table_for_four(3), motion=True) as page:
        session = page.context.new_cdp_session(page)
        pieces = page.evaluate("bench.boxes('[data-piece=foundation]')")[-2:]
        boards = page.evaluate("bench.boxes('[data-board]')")[:2]

        def touch(kind: str, points: list[tuple[float, float]]) -> None:
            fingers = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(points)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

        def circling(angle: float) -> list[tuple[float, float]]:
            across, down = 0.3 * math.cos(angle), 0.3 * math.sin(angle)
            return [(x + across * wide, y + down * wide) for x, y, wide in boards]

        slow_down(page)
        page.evaluate("bench.watchFrames()")
        touch("touchStart", [(x, y) for x, y, _ in pieces])
        start = time.monotonic()
        while (spent := time.monotonic() - start) < DRAG_SECONDS:
            touch("touchMove", circling(3 * spent))  # which returns with the next frame
        assert page.locator("[data-carried]").count() == 2
        frames: list[float] = page.evaluate("bench.frames")
    due = sum(max(1, round((after - before) / FRAME)) for before, after in pairwise(frames))
    name = f"Frames on time while two pieces are dragged, CPU slowed {SLOWED} times"
    yield Figure(name, 100 * (len(frames) - 1) / due, "%", 95, at_least=True)


def guide(bench: Bench) -> Iterator[Figure]:
    """A first game, alone in Hartford, in which the guide's first move is always taken."""
    with bench.settled_page(url=bench.url + challenge_link(hartford(1))) as page:
        page.keyboard.press("Escape")  # past the door, without the first steps
        waits: list[float] = page.evaluate("bench.followGuide()")
    name = f"The guide's moves on show after a turn, 95th percentile of {len(waits)}"
    yield Figure(name, percentile(waits, 0.95), "ms", 0.15, bench.bare_start, BARE)


def idle(bench: Bench) -> Iterator[Figure]:
    """Four people's last round, with motion allowed, a little while after the last tap."""

    def share_of_a_core(page: Page) -> float:
        page.wait_for_timeout(IDLE_SECONDS * 1000)
        before = bench.processor_seconds()
        page.wait_for_timeout(IDLE_SECONDS * 1000)
        return 100 * (bench.processor_seconds() - before) / IDLE_SECONDS

    with bench.tablet() as context:
        blank = share_of_a_core(context.new_page())
    with bench.settled_page(table_for_four(ROUNDS), motion=True) as page:
        page.touchscreen.tap(*page.evaluate("bench.aim(0)"))
        table = share_of_a_core(page)
    yield Figure("Processor time of an idle table, above a blank page's", table - blank, "%", 2)
