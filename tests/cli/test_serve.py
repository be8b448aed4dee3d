import io
import socket
from types import SimpleNamespace

import pytest
import segno

from carnival.cli.commands import serve
from carnival.site.server import SiteServer


@pytest.fixture
def served(carnival, monkeypatch):
    """What `serve` prints on a machine with these addresses. It listens on loopback alone."""
    monkeypatch.setattr(serve, "current_site", dict)
    monkeypatch.setattr(serve, "_listening", lambda host, port: SiteServer({}))
    monkeypatch.setattr(SiteServer, "serve_forever", lambda self: None)

    def run(host, *own):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in own])
        monkeypatch.setattr(serve.ifaddr, "get_adapters", lambda: [adapter])
        return carnival("serve", "--host", host).split("\n", 1)

    return run


def test_serving_to_all_prints_the_address_that_a_tablet_can_reach_and_its_code(served):
    url, code = served("0.0.0.0", "127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.23")
    expected = io.StringIO()
    segno.make_qr(url).terminal(expected, compact=True, border=2)
    assert url.startswith("http://192.168.1.23:") and code == expected.getvalue()


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_an_address_that_only_this_machine_can_reach_has_no_code(served, host):
    url, code = served(host, "127.0.0.1")
    assert url.startswith("http://127.0.0.1:") and not code


def test_where_a_port_can_be_shared_it_is_asked_for_exclusively(monkeypatch):
    # A harmless option stands in for the one that only Windows has.
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    with SiteServer({}) as server:
        assert server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
