"""A local host that misbehaves on demand, in the ways that real ones have."""

from http import HTTPStatus

from carnival.site.server import Reply, SiteServer


class Host(SiteServer):
    """Set `site` to deploy another version, and `fault` to one of the functions below."""

    def __init__(self, site, **options):
        super().__init__(site, **options)
        self.fault = None
        self.asked = []
        self.ranges = []  # where each request for the rest of a file began

    def reply(self, path, start=0):
        self.asked.append(path)
        self.ranges += [start] if start else []
        honest = super().reply(path, start)
        return (self.fault and self.fault(self, path, honest)) or honest


def _changed(reply, body=None, **headers):
    kept = {name: value for name, value in reply.headers.items() if name != "ETag"}
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return Reply(reply.status, kept | named, reply.body if body is None else body)


def catch_all(part):
    """Answers for a file with the front page, under the file's own year-long cache header."""

    def fault(host, path, reply):
        if part in path:
            return _changed(reply, host.site["index.html"], Content_Type="text/html")

    return fault


def cut_short(part):
    """Drops the connection half-way through a file."""

    def fault(host, path, reply):
        if part in path:
            half = reply.body[: len(reply.body) // 2]
            return _changed(reply, half, Content_Length=str(len(reply.body)))

    return fault


def replaced(part, body):
    """Sends other bytes, as an edge server does that still holds the last deploy."""
    return lambda host, path, reply: _changed(reply, body) if part in path else None


def mislabelled(*parts, media_type):
    def fault(host, path, reply):
        if any(part in path for part in parts):
            return _changed(reply, Content_Type=media_type)

    return fault


def unpacks(host, path, reply):
    """Calls a .zst file's packing an encoding, so that the browser undoes it."""
    if path.endswith(".zst"):
        return _changed(reply, Content_Encoding="zstd", Content_Type="application/octet-stream")


def pretty_urls(host, path, reply):
    """Redirects index.html to its folder."""
    if path.endswith("/index.html"):
        return Reply(HTTPStatus.PERMANENT_REDIRECT, {"Location": path.removesuffix("index.html")})


def adds_a_snippet(host, path, reply):
    if path.endswith(("/", "/index.html")):
        return _changed(reply, reply.body + b"<!-- served by a helpful host -->")


def caches_for_ever(host, path, reply):
    return _changed(reply, Cache_Control="public, max-age=31536000, immutable")


def held(part, gate):
    """Keeps a file back until a `threading.Event` is set."""

    def fault(host, path, reply):
        if part in path:
            gate.wait(120)

    return fault
