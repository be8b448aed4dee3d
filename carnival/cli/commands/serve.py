"""Build the site if needed, and serve it with the headers of netlify.toml."""

import argparse
import errno
import sys
from ipaddress import ip_address

import ifaddr
import segno

from carnival.core.errors import CarnivalError
from carnival.site.build import current_site
from carnival.site.server import EVERYWHERE, SiteServer

# Saves belong to an address, so the usual one stays the same from day to day.
USUAL_PORT = 8000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, hosts = parser.add_argument, "0.0.0.0 lets a tablet in (default: this machine only)"
    add("--port", type=int, default=USUAL_PORT, metavar="N", help=f"default: {USUAL_PORT}")
    add("--host", default="127.0.0.1", metavar="H", help=hosts)


def run(args: argparse.Namespace) -> int:
    server = _listening(args.host, args.port)
    try:
        server.site = current_site()
        _announce(server, args.host)
        server.serve_forever()
    except KeyboardInterrupt:
        pass
    finally:
        server.server_close()
    return 0


def _announce(server: SiteServer, host: str) -> None:
    """The address comes first on standard output, for scripts."""
    hosts = _network_addresses() if host in EVERYWHERE else [host] * (not _only_here(host))
    url, *others = [*map(server.url_at, hosts)] or [server.url]
    print(url, flush=True)
    if hosts:
        blocks = "utf" in (sys.stdout.encoding or "").lower()
        segno.make_qr(url).terminal(compact=blocks, border=2)
        sys.stdout.flush()
        print("Open it or scan it on a device on the same network.", file=sys.stderr)
        print("Offline play and the camera need an https address.", file=sys.stderr)
    elif host in EVERYWHERE:
        print("This machine is on no network, so no other device can reach it.", file=sys.stderr)
    for other in others:
        print(f"If that fails, try {other}", file=sys.stderr)


def _listening(host: str, port: int) -> SiteServer:
    if not 0 <= port <= 65535:
        raise CarnivalError(f"--port {port}: a port is a number from 0 to 65535.")
    try:
        return SiteServer({}, host, port)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CarnivalError(
                f"Port {port} is already in use. Stop what is using it, or choose another with "
                "--port: saved games stay with the address that they were played at."
            ) from None
        cause = getattr(error, "strerror", None) or "that is no host name"
        raise CarnivalError(f"Cannot listen on {host!r}, port {port}: {cause}.") from None


def _likelihood(address: str) -> tuple[bool, bool, bool]:
    """Home routers hand out 192.168 and 10. Containers and tunnels mostly take the others."""
    home = address.startswith("192.168."), address.startswith("10.")
    return *home, ip_address(address).is_private


def _network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a tablet on the same Wi-Fi first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [ip_address(text) for text in found if isinstance(text, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=_likelihood, reverse=True)


def _only_here(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
