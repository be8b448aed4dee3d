"""A host that sends as real ones do, perhaps over a slow line, and counts what it sends."""

import gzip
import threading
import time
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from carnival.site.files import Site
from carnival.site.server import Reply, SiteServer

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
    """The line is slowed here, as a browser's own throttle would miss the service worker."""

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
