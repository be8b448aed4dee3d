"""The seats of the set-up screen."""

import pytest

from carnival.core.setup import Seat, Setup
from carnival.games.grand.about import Options
from tests.web.fake import Visitor

HOSTILE = "<img src=x onerror=alert(1)>"


def at_setup(family="grand"):
    visitor = Visitor()
    visitor.tap(f"open setup {family}")
    return visitor


def started(visitor):
    visitor.tap("start")
    assert visitor.screen == "play"
    return visitor.app.screen.match.setup.seats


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
    assert len(visitor.app.screen.seats) == most
    while "seat-remove 0" in visitor.acts():
        visitor.tap("seat-remove 0")
    assert len(started(visitor)) == fewest


def test_a_bot_joins_a_lone_player_where_an_opponent_is_needed():
    visitor = Visitor()
    visitor.app.set_up(Setup("grand", 0, (Seat("Ada", "blue"),), Options("knoxville")))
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
        "share",
        "close",
        "steps",
        "step 1",
        "back",
        "back",
        "open games",
        "open statistics",
    ):
        visitor.tap(act)
        pages.append(visitor.html)
    assert HOSTILE in visitor.text
    assert not any("<img" in page for page in pages)
