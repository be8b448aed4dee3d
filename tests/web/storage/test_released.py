"""A device's storage, files and links as the second release wrote them."""

import json

import pytest

from carnival.formats import links
from carnival.web import routes
from carnival.web.play.starting import start_game
from carnival.web.storage import stored_leagues
from carnival.web.storage.open_save import open_save
from tests.web.fake import Visitor
from tests.web.games import SOLO, play_to_the_end
from tests.web.screens.test_leagues import on_show
from tests.web.storage.test_transfer import FIXTURES, at_history, load

OLD = json.loads((FIXTURES / "device-2.json").read_text("utf-8"))


@pytest.fixture(params=["updated", "imported"])
def ada(request):
    if request.param == "updated":
        return Visitor(items=dict(OLD["storage"]))
    visitor = at_history()
    assert "4 games added" in load(visitor, OLD["export"].encode())
    return visitor


def test_every_game_opens_with_its_notes(ada):
    games = ada.fx.profile.games
    saves = [open_save(games, game.id) for game in games.playing()]
    linked, clue = sorted((save.notes for save in saves), key=lambda notes: not notes.link)
    assert (linked.away, linked.habits.facing[0], linked.link.sent > 0) == ({1}, 2, True)
    assert (clue.habits.automatic, clue.habits.spoken, clue.habits.nudged) == (False, False, {1})
    assert [open_save(games, game.id).match.over for game in games.finished()] == [True, True]
    assert ada.fx.profile.players.names == ["Ada", "Ben"]


def test_a_friends_reply_finds_its_game(ada):
    ada.follow(OLD["reply"])
    assert ada.frame.moves == OLD["moves after the reply"]
    assert len(ada.fx.profile.games.playing()) == 2


def test_the_league_stands_and_the_owners_game_stays_one_row_through_a_new_name(ada):
    ((key, _),) = stored_leagues.listed(ada.fx.profile)
    assert [list(row) for row in on_show(ada.open(routes.League(key)))] == OLD["standings"]
    assert "Try again" in ada.text
    ada.fx.profile.players.set_me("Bea")
    games = ada.fx.profile.games
    (own,) = (game.id for game in games.finished() if game.game == "grand")
    for link in (links.result_link(open_save(games, own).match), OLD["own result"], OLD["league"]):
        rows = on_show(ada.open(routes.League(link=link)))
        assert [name for name, _, _ in rows] == ["Bea", "Player 1", "Ben"]


def test_old_games_and_new_ones_are_one_persons(ada):
    ada.fx.profile.players.set_me("Bea")
    ada.do(lambda: start_game(ada.fx, SOLO._replace(seats=(SOLO.seats[0]._replace(name="Bea"),))))
    play_to_the_end(ada)
    ada.open(routes.Statistics()).settle()
    assert "Bea 3 1" in ada.text and "Ada" not in ada.text


def test_files_that_were_imported_before_add_nothing(ada):
    for name in ("export", "export without ids"):
        assert "0 games added" in load(ada.open(routes.Games()), OLD[name].encode())


def test_a_deleted_pack_and_a_second_version_are_in_the_bin(ada):
    from carnival.games.grand.ui.routes import Packs

    assert "Old box" in ada.open(Packs()).text
    ada.open(routes.Games())
    for gone in ada.fx.profile.bin.listed():
        ada.tap(f"bring-back {gone.name}")
    assert ada.frame.theme == "dark" and ada.fx.profile.items("packs").get("1f")
