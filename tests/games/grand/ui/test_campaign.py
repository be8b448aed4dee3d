import json
from pathlib import Path

import pytest

from carnival.core.errors import BadSetup
from carnival.core.setup import Seat, Setup
from carnival.games.grand.about import Options
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.ui.campaign.tours import Tour, read_tours
from carnival.games.grand.ui.campaign.visits import (
    ITEMS,
    Visit,
    enter_table,
    game_finished,
    read_visits,
)
from carnival.games.grand.ui.routes import Campaign
from carnival.web.screens.setup.seats import SeatPlayer
from tests.web.fake import Visitor
from tests.web.games import ADA, SOLO, play_to_the_end, played, stored

STORED = json.loads((Path(__file__).parents[3] / "fixtures/campaign-1.json").read_text())


def enter(visitor, city, *names, entry="", **more):
    players = [{"name": n, "ground": ["." * 8] * 8, "bigtop": 4 - i} for i, n in enumerate(names)]
    position = read_position(json.dumps({"city": city, "players": players, **more}).encode())
    enter_table(visitor.fx.profile, position, entry)


def finish(visitor, city, *seats):
    game_finished(visitor.fx, played(Setup("grand", 1, seats, Options(city))), {})


def visits(visitor):
    return list(read_visits(visitor.fx.profile).values())


def next_setup(visitor):
    visitor.open(Campaign()).tap("play")
    return visitor.model.setup


def test_a_game_begun_on_the_road_is_remembered_and_the_road_moves_on():
    visitor = Visitor().open(Campaign())
    visitor.tap("play", "seat-remove 1", "difficulty easy", "start")
    play_to_the_end(visitor)
    visitor.reload()
    (visit,) = visits(visitor)
    assert (visit.city, visit.cardboard) == ("tulsa", False)
    setup = next_setup(visitor)
    assert (setup.options[0], setup.options.difficulty, len(setup.seats)) == (
        "birmingham",
        "easy",
        1,
    )
    visitor.tap("back", "pick-city tulsa")
    assert f"Best title: {visit.title}" in visitor.text
    assert visit.title.endswith("Charlatan")


@pytest.mark.parametrize("rematch", [("same-deal",), ("again", "start")])
def test_a_rematch_is_on_the_road_too_and_shows_as_half_played(rematch):
    visitor = Visitor(items=stored(played(SOLO), **{"from": "campaign"}))
    visitor.tap("more", "open games", "open game a1", "more", *rematch)
    game = visitor.model.route.id
    visitor.open(Campaign())
    assert "Play Tulsa: In progress" in visitor.text and "Continue Tulsa" in visitor.text
    visitor.tap("play")
    assert visitor.model.route.id == game
    play_to_the_end(visitor)
    visitor.tap("onward")
    assert len(visits(visitor)) == 2 and "In progress" not in visitor.text


def test_a_new_troupe_s_half_played_city_is_what_the_map_opens_on():
    visitor = Visitor()
    enter(visitor, "tulsa", "Cy", "Di")
    visitor.open(Campaign()).tap("troupes", "pick-troupe 1", "pick-city erie", "play", "start")
    assert "Continue Erie" in visitor.open(Campaign()).text
    enter(visitor, "utica", "Cy", "Di")
    assert "2 of 10 cities played" in visitor.open(Campaign()).text


def test_bots_alone_cannot_take_to_the_road():
    visitor = Visitor().open(Campaign())
    visitor.tap("play")
    visitor.send(SeatPlayer(0, "hard"))
    visitor.tap("start")
    assert visitor.screen == "setup" and "person" in visitor.toast


def test_groups_keep_their_own_results_whatever_their_order_or_capitals():
    visitor = Visitor()
    enter(visitor, "tulsa", "Ada", "<b>Bo")
    enter(visitor, "erie", "Ada")
    enter(visitor, "birmingham", "<b>bo", "A DA")
    visitor.open(Campaign())
    assert "2 of 10 cities played <b>bo 1 win A DA 1 win" in visitor.text
    visitor.tap("troupes", "pick-troupe 1", "pick-city utica")
    visitor.reload()
    assert "1 of 10 cities played" in visitor.text and "Play Utica" in visitor.text[-20:]
    visitor.tap("troupes", "pick-troupe 2")
    assert "0 of 10 cities played" in visitor.text


def test_a_lone_player_who_later_gives_a_name_keeps_the_tour():
    visitor = Visitor()
    finish(visitor, "tulsa", Seat("Player 1", "red"))
    visitor.fx.profile.players.set_me("Ada")
    enter(visitor, "erie", "ada")
    assert "2 of 10 cities played Ada" in visitor.open(Campaign()).text


def test_a_lone_player_keeps_one_tour_and_loses_the_bot_that_a_city_forced():
    visitor = Visitor()
    finish(visitor, "birmingham", ADA)
    finish(visitor, "knoxville", ADA, Seat("Bolt", "blue", "medium"))
    assert list(read_tours(visitor.fx.profile)) == [("ada",)]
    setup = next_setup(visitor)
    assert (setup.options.city, setup.seats) == ("erie", (ADA,))


def test_a_table_is_entered_once_and_the_base_game_never():
    visitor = Visitor()
    for _ in range(2):
        enter(visitor, "erie", "Ada", solo={"difficulty": "hard"})
    with pytest.raises(BadSetup, match="base game"):
        enter(visitor, "base", "Ada")
    assert [(v.cardboard, v.difficulty) for v in visits(visitor)] == [(True, "hard")]


def test_a_corrected_entry_replaces_its_visit_and_keeps_its_place():
    visitor = Visitor()
    enter(visitor, "erie", "Ada", "Bo", entry="first")
    enter(visitor, "erie", "Cy", "Di", entry="second")
    enter(visitor, "erie", "Bo", "Ada", entry="first")
    assert [visit.names for visit in visits(visitor)] == [["Bo", "Ada"], ["Cy", "Di"]]


def test_a_visit_can_be_removed_and_brought_back():
    visitor = Visitor()
    enter(visitor, "erie", "Ada", "Bo")
    before = visits(visitor)
    visitor.open(Campaign()).tap("pick-city erie")
    visitor.tap(next(act for act in visitor.acts() if act.startswith("remove-visit")))
    assert visits(visitor) == [] and "0 of 10" in visitor.text
    visitor.tap("toast-action")
    assert visits(visitor) == before and "1 visit Ada and Bo shared the win" in visitor.text


def test_the_best_title_goes_by_rank_then_difficulty():
    tour = Tour((), {})
    assert tour.best_title() is None
    tries = (-1, "extreme"), (1, "easy"), (0, "normal")
    titles = "Revered Genius", "Legendary Charlatan", "Legendary Promoter"
    for (score, level), title in zip(tries, titles, strict=True):
        tour.visits[level] = Visit(**STORED | {"solo_score": score, "difficulty": level})
        assert tour.best_title().english == title


def test_the_stored_format_opens_and_damaged_entries_are_passed_over():
    visitor = Visitor()
    items = visitor.fx.profile.items(ITEMS)
    for key in STORED:
        for number, junk in enumerate((None, [[]], {"a": 1}, 2.5)):
            items.put(f"{key}{number}", STORED | {key: junk})
    for number, damaged in enumerate(([], STORED | {"winners": [1]}, STORED | {"city": "oz"})):
        items.put(str(number), damaged)
    items.put("good", STORED)
    visitor.open(Campaign()).tap("pick-city tulsa")
    assert "Best title: Revered Promoter 1 visit" in visitor.text
