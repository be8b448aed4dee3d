"""The core of the site in Firefox and WebKit. Screenshots go to build/engines/."""

import os

import pytest

from carnival.core.setup import Setup
from carnival.formats import links
from carnival.registry import GAMES
from carnival.site.project import ROOT
from e2e.engines import PROGRAMS, missing_programs, started
from e2e.exercises import newest
from e2e.hosts import Host, pretty_urls

PICTURES = ROOT / "build" / "engines"


@pytest.fixture(scope="module", params=PROGRAMS)
def engine(request):
    if missing := missing_programs(request.param):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"not installed: {missing}")
    with started(request.param) as engine:
        engine.name = request.param
        yield engine


@pytest.mark.parametrize("game", GAMES)
def test_a_link_is_played_to_the_result_that_it_has_natively(engine, server, game):
    engine.open(server.url + links.challenge_link(Setup(game, 11, (), None, newest(game))))
    engine.play(1, moves=20 if game == "grand" else 3)
    engine.screenshot(PICTURES / f"{engine.name}-{game}.png")
    engine.play(2)
    engine.screenshot(PICTURES / f"{engine.name}-{game}-result.png")
    match = links.open_link(engine.attributes("data-share")[0])
    assert (match.setup.game, match.setup.seed) == (game, 11)
    assert engine.attributes("data-total") == [str(p.total) for p in match.result().players]
    assert engine.value("faults") == []


def test_a_game_survives_a_reload_with_the_server_stopped(engine, site):
    with Host(site, base="/fair/") as host:
        host.fault = pretty_urls
        engine.open(host.url)
        assert engine.main("screen") == "home"
        engine.screenshot(PICTURES / f"{engine.name}-home.png")
        engine.wait("document.documentElement.dataset.offline")
    engine.open(host.url + links.challenge_link(Setup("grand", 12, ())))
    engine.play(3, moves=3)
    moves = int(engine.main("moves"))
    engine.open(engine.value("location.href"))
    assert (engine.main("screen"), int(engine.main("moves"))) == ("play", moves)
    engine.play(4, moves=moves + 2)
    assert engine.value("faults") == []
