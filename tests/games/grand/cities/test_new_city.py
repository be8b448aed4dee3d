"""A city from the tests' own folder, added by one line, works everywhere."""

import pytest

from carnival import api, registry
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.formats import links
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.positions import position_file, read_position
from carnival.games.grand.formats.positions_link import position_bytes, position_from_bytes
from carnival.games.grand.puzzles.making import last_turns
from carnival.games.grand.scoring import scorer
from carnival.games.grand.solver import best_ending
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.routes import Campaign, Reference
from carnival.text import catalogue
from carnival.web.routes import NewGame
from tests.games.grand.cities import atlantis
from tests.games.grand.staging import ground, staged
from tests.web.fake import Visitor
from tests.web.games import play_to_the_end


@pytest.fixture(autouse=True)
def plugged_in(monkeypatch):
    monkeypatch.setitem(CITIES, "atlantis", atlantis.CITY)
    catalogue.use(catalogue.in_use())  # forgets all cached markup
    yield
    catalogue.use(catalogue.in_use())


def played(*bots):
    return registry.play_out(
        registry.begin(Setup("grand", 4, seats_for(*bots), Options("atlantis"), 2))
    )


def test_it_is_set_up_and_scored():
    game = api.new_game(api.Setup("grand", 1, seats_for(""), city="atlantis"))
    assert game.setup.modules == ("mini-foundations",) and game.setup.difficulty == "normal"
    position = staged(ground("A.", "A.", tickets="a1", bigtop=2), city="atlantis").position
    player = scorer.result(position).players[0]
    assert player.lines == {"shore": 7, "bigtop": 6, "mallets": -15}
    assert player.solo == (("shore", "bigtop"), -2, "Honored Promoter")
    assert read_position(position_file(position)) == position
    assert position_from_bytes(position_bytes(position)).city == "atlantis"


def test_bots_play_it_for_its_own_lines_and_the_solver_ends_it():
    match = played("medium")
    result = match.result().players[0]
    assert (
        result.lines["shore"] >= 14
        and result.total > played("random").result().players[0].total + 20
    )
    assert links.open_link(links.result_link(match)).result() == match.result()
    assert finish(best_ending(last_turns(match, 1).state)).total >= result.total
    assert played("easy", "random").result().winners == (0,)


def test_the_reference_shows_it():
    visitor = Visitor()
    visitor.open(routes.Reference())
    assert "Atlantis" in visitor.text
    visitor.open(routes.Reference("atlantis"))
    for words in "on column a or h scores 7", "hold their breath", "Wet and wonderful", "28":
        assert words in visitor.text


def test_the_campaign_travels_to_it_and_sets_it_up():
    visitor = Visitor()
    visitor.open(routes.Campaign())
    visitor.tap(next(act for act in visitor.acts() if act.endswith("atlantis")))
    assert "Whatever stands on the shore pays." in visitor.text
    while visitor.screen != "play":
        visitor.tap(next(act for act in visitor.acts() if act in ("play", "start")))
    assert "Atlantis" in visitor.text


def test_it_shows_in_the_reference_and_in_set_up():
    visitor = Visitor().open(Reference())
    visitor.tap("read atlantis")
    assert "Whatever stands on the shore pays." in visitor.text and "Solo goals" in visitor.text
    visitor.open(NewGame("grand")).tap("pick-city atlantis", "start")
    assert visitor.model.match.state.deal.city == "atlantis"


def test_it_is_a_stop_of_the_campaign():
    visitor = Visitor().open(Campaign())
    visitor.tap("pick-city atlantis", "play", "start")
    play_to_the_end(visitor)
    visitor.tap("onward", "pick-city atlantis")
    assert "1 of 11 cities played" in visitor.text and "Stop 11 of 11 Atlantis" in visitor.text
    assert "1 visit" in visitor.text
