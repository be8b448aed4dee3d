"""The seats of the set-up screen."""

import pytest

from carnival.core.names import clean_name
from carnival.core.setup import Seat, Setup
from carnival.formats.notes import Notes
from carnival.games.grand.about import Options
from carnival.text import msg
from carnival.web.html import h
from carnival.web.routes import NewGame
from tests.web.fake import Visitor

HOSTILE = "<img src=x onerror=alert(1)>"


def at_setup(family="grand", visitor=None):
    return (visitor or Visitor()).open(NewGame("grand" if family == "grand" else "clue-simple"))


def started(visitor):
    visitor.tap("start")
    assert visitor.screen == "play"
    return tuple(Seat(*seat[:3]) for seat in visitor.model.match.setup.seats)


@pytest.mark.parametrize("family", ["grand", "clue"])
def test_a_first_game_is_two_taps_from_home(family):
    assert [seat.bot for seat in started(at_setup(family))] == ["", "easy"]


def test_seats_are_named_coloured_and_remembered():
    visitor = at_setup()
    visitor.type("seat-name 0", "  Ada \t Lovelace ")
    visitor.tap("seat-add", "seat-colour 0", "seat-player 1 hard")
    seats = (Seat("Ada Lovelace", "blue"), Seat("Rusty", "red", "hard"), Seat("Player 3", "yellow"))
    assert started(visitor) == seats
    visitor.back()
    visitor.tap("open new-game grand")
    assert started(visitor) == seats


@pytest.mark.parametrize(("family", "fewest", "most"), [("grand", 1, 4), ("clue", 2, 5)])
def test_each_game_seats_its_own_range(family, fewest, most):
    visitor = at_setup(family)
    while "seat-add" in visitor.acts():
        visitor.tap("seat-add")
    assert len(visitor.model.setup.seats) == most
    while "seat-remove 0" in visitor.acts():
        visitor.tap("seat-remove 0")
    assert len(started(visitor)) == fewest


def test_a_bot_joins_a_lone_player_where_an_opponent_is_needed():
    visitor = Visitor()
    visitor.open(NewGame("grand", Setup("grand", 0, (Seat("Ada", "blue"),), Options("knoxville"))))
    assert started(visitor) == (Seat("Ada", "blue"), Seat("Rusty", "red", "medium"))


@pytest.mark.parametrize("family", ["grand", "clue"])
def test_a_name_stays_text_on_every_screen(family):
    visitor = at_setup(family)
    visitor.type("seat-name 0", HOSTILE)
    visitor.tap("seat-player 1 person")
    pages = [visitor.html]
    assert started(visitor)[0].name == HOSTILE
    visitor.back()
    pages.append(visitor.html)
    visitor.tap(*visitor.forward())
    while visitor.screen != "result":
        visitor.play_on(taps=40, seed=len(pages))
        pages.append(visitor.html)
    for act in (
        "more",
        "share",
        "close",
        "more",
        "steps",
        "step 1",
        "back",
        "home",
        "more",
        "open games",
        "open statistics",
    ):
        visitor.tap(act)
        visitor.settle(0.2)
        pages.append(visitor.html)
    assert HOSTILE in visitor.text
    assert not any("<img" in page for page in pages)


def test_no_two_seats_have_one_name():
    visitor = at_setup()
    visitor.tap("seat-add", "seat-add")
    for index, name in ((0, "Bolt"), (2, " bolt"), (3, "Player 1")):
        visitor.type(f"seat-name {index}", name)
    assert "this player will be bolt 2" in visitor.text
    assert [seat.name for seat in started(visitor)] == ["Bolt", "Bolt 3", "bolt 2", "Player 4"]


def test_the_name_from_settings_takes_the_first_seat_and_follows_a_change():
    visitor = Visitor()
    for name in ("Ada", "Zoë B"):
        visitor.tap("more", "open settings")
        visitor.type("name", name)
        visitor.back()
        assert started(at_setup(visitor=visitor))[0].name == name
        visitor.back()


def test_people_from_one_game_are_a_tap_away_in_the_other_until_forgotten():
    visitor = at_setup()
    visitor.tap("seat-player 1 person")
    visitor.type("seat-name 0", "Ada")
    visitor.type("seat-name 1", "Ben")
    started(visitor)
    at_setup("clue", visitor).tap("seat-known Ben", "seat-known Ada")
    assert [seat.name for seat in started(visitor)] == ["Ben", "Bolt", "Ada"]
    visitor.back()
    visitor.tap("more", "open settings", "forget Ben")
    assert visitor.fx.profile.players.names == ["Ada"]


def test_a_set_up_and_its_deal_survive_a_reload_and_back_then_forward():
    visitor = at_setup()
    visitor.type("seat-name 0", "Ada")
    visitor.tap("seat-colour 0", "seat-add medium")
    setup = visitor.model.setup
    visitor.reload()
    visitor.back()
    visitor.go_forward()
    assert visitor.model.setup == setup


def test_a_friend_by_link_needs_a_person_here_and_a_game_with_no_secrets():
    assert "seat-player 1 link" not in at_setup("clue").acts()
    visitor = at_setup()
    visitor.tap("seat-player 0 link", "start")
    assert visitor.screen == "setup" and "At least one person" in visitor.toast
    visitor.tap("seat-player 0 person", "seat-player 1 link")
    assert [seat.bot for seat in started(visitor)] == ["", ""]
    assert visitor.fx.profile.games.playing()[0].notes.away == {1}


def test_the_campaign_refuses_a_table_of_bots():
    visitor = Visitor().open(NewGame("grand", None, Notes(origin="campaign")))
    visitor.tap("seat-player 0 easy", "start")
    assert visitor.screen == "setup" and "At least one person" in visitor.toast


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ada\u202e", "Ada"),
        ("A\x01d\uffffa\tL", "Ada L"),
        ("Zoe\u0308", "Zoë"),
        ("\u200b\u3164", ""),
        ("x" + "\u0336" * 30, "x" + "\u0336" * 4),
        ("👩\u200d🚀 می\u200cنا", "👩\u200d🚀 می\u200cنا"),
    ],
)
def test_a_name_is_cleaned_and_no_script_is_harmed(typed, name):
    assert clean_name(typed) == name


def test_a_name_from_a_link_cannot_turn_the_words_round_it():
    sentence = msg("{name} beat {other} 3 times", name="Eve\u202e\uffff", other="שרה")
    expected = "Eve beat \u2068שרה\u2069 3 times"
    assert (str(sentence), h.p(sentence).markup) == (expected, f"<p>{expected}</p>")
