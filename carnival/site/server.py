"""Serves a site from memory, with the headers that it carries."""

import re
import socket
import socketserver
import sys
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple, Self
from urllib.parse import unquote

from carnival.site.files import HEADERS_FILE, Site, headers_for, media_type

EVERYWHERE = ("0.0.0.0", "::", "")


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes = b""


class SiteServer(ThreadingHTTPServer):
    """As a context manager, it serves from a thread."""

    request_queue_size = 64

    def __init__(self, site: Site, host: str = "127.0.0.1", port: int = 0, base: str = "/"):
        self.site = site
        self.base = base
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)
        self.url = self.url_at("localhost" if host in EVERYWHERE else host)

    def url_at(self, host: str) -> str:
        shown = f"[{host}]" if ":" in host else host
        return f"http://{shown}:{self.server_address[1]}{self.base}"

    def reply(self, path: str, start: int = 0) -> Reply:
        """`start` is where a download that broke off asks to go on."""
        if f"{path}/" == self.base:
            return Reply(HTTPStatus.MOVED_PERMANENTLY, {"Location": self.base})
        name = path.removeprefix(self.base) or "index.html"
        if not path.startswith(self.base) or name not in self.site or name == HEADERS_FILE:
            return Reply(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found\n")
        headers = headers_for(f"/{name}", self.site[HEADERS_FILE])
        body = self.site[name]
        headers |= {"Content-Type": media_type(name), "ETag": f'"{hash(body):x}"'}
        if 0 < start < len(body):
            headers["Content-Range"] = f"bytes {start}-{len(body) - 1}/{len(body)}"
            return Reply(HTTPStatus.PARTIAL_CONTENT, headers, body[start:])
        return Reply(HTTPStatus.OK, headers, body)

    def packets(self, body: bytes) -> Iterator[bytes]:
        yield body

    def server_bind(self) -> None:
        # On Windows, reusing an address shares a port that another program is listening on.
        if exclusive := getattr(socket, "SO_EXCLUSIVEADDRUSE", None):
            self.allow_reuse_address = False
            self.socket.setsockopt(socket.SOL_SOCKET, exclusive, 1)
        if self.address_family == socket.AF_INET6:  # so that "::" takes IPv4 too on Windows
            self.socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        # HTTPServer's own would look the host's name up, which can stall for seconds.
        socketserver.TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *details: object) -> None:
        self.stop()


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        for packet in self.server.packets(self._send_head()):
            self.wfile.write(packet)

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        wanted = re.fullmatch(r"bytes=(\d{1,12})-", self.headers.get("Range", ""))
        path, start = unquote(self.path.partition("?")[0]), int(wanted[1]) if wanted else 0
        status, headers, body = self.server.reply(path, start)
        if headers.get("ETag", "") == self.headers.get("If-None-Match"):
            status, body = HTTPStatus.NOT_MODIFIED, b""
        else:
            headers = {"Content-Length": str(len(body))} | headers
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, format: str, *args: Any) -> None:
        pass
