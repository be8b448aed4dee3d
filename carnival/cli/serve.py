"""Build the site if needed, and serve it with the headers of netlify.toml."""

import argparse
import errno

from carnival.core.errors import CarnivalError
from carnival.site.build import current_site
from carnival.site.server import SiteServer

# Saves belong to an address, so the usual one stays the same from day to day.
USUAL_PORT = 8000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, metavar="N", help=f"default: {USUAL_PORT}, or any free one if taken"
    )
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="default: this machine only"
    )


def run(args: argparse.Namespace) -> int:
    server = _listening(args.host, args.port)
    try:
        server.site = current_site()
        print(server.url, flush=True)
        server.serve_forever()
    except KeyboardInterrupt:
        pass
    finally:
        server.server_close()
    return 0


def _listening(host: str, port: int | None) -> SiteServer:
    wanted = USUAL_PORT if port is None else port
    if not 0 <= wanted <= 65535:
        raise CarnivalError(f"--port {port}: a port is a number from 0 to 65535.")
    try:
        return SiteServer({}, host, wanted)
    except (OSError, TypeError, UnicodeError) as error:
        if port is None and getattr(error, "errno", None) == errno.EADDRINUSE:
            return _listening(host, 0)
        cause = getattr(error, "strerror", None) or "that is no host name"
        raise CarnivalError(f"Cannot listen on {host!r}, port {wanted}: {cause}.") from None
