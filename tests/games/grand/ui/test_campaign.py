import json
from pathlib import Path

import pytest
from carnival.games.grand.ui.campaign.tour import enter_table, game_finished

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.errors import BadSetup
from carnival.core.setup import Seat, Setup
from carnival.games.grand.about import Options
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.ui.campaign import campaign_log as log
from tests.playing import play_on
from tests.web.fake import Visitor

STORED = json.loads((Path(__file__).parents[3] / "fixtures/campaign-1.json").read_text())


def cardboard(city, *names, **more):
    players = [{"name": n, "ground": ["." * 8] * 8, "bigtop": 4 - i} for i, n in enumerate(names)]
    return read_position(json.dumps({"city": city, "players": players, **more}).encode())


def finish(visitor, city, *seats):
    match = play_on(
        registry.begin(Setup("grand", 1, seats, Options(city))), stream=Stream(1, "test")
    )
    game_finished(visitor.app, match, {})


def next_setup(visitor):
    visitor.app.open("campaign")
    visitor.tap("play")
    return visitor.app.screen.options.setup


def test_each_module_is_taught_once_where_it_first_appears():
    visitor, taught = Visitor(), {}
    visitor.tap("open campaign")
    for city in log.ROAD:
        visitor.tap(f"city {city}")
        for act in visitor.acts():
            if act.startswith("open lessons "):
                assert taught.setdefault(act.split()[2], city) == city
        assert ("If you are alone" in visitor.text) == (city in ("knoxville", "savannah"))
    cities = "tulsa tulsa birmingham fort-wayne knoxville knoxville birmingham"
    assert taught == dict(zip(MODULES, cities.split(), strict=True))


def test_a_game_begun_on_the_road_is_remembered_and_the_road_moves_on():
    visitor = Visitor()
    visitor.tap("open campaign", "play", "seat-remove 1", "difficulty easy", "start")
    visitor.play_on()
    visitor.reload()
    (visit,) = log.visits(visitor.app)
    assert (visit.city, visit.cardboard) == ("tulsa", False)
    setup = next_setup(visitor)
    assert (setup.options.city, setup.options.difficulty, len(setup.seats)) == (
        "birmingham",
        "easy",
        1,
    )
    visitor.tap("back", "city tulsa")
    assert f"Best title: {visit.title}" in visitor.text
    assert visit.title.endswith("Charlatan")


def test_groups_keep_their_own_results_whatever_their_order_or_capitals():
    visitor = Visitor()
    enter_table(visitor.app, cardboard("tulsa", "Ada", "<b>Bo"))
    enter_table(visitor.app, cardboard("erie", "Ada"))
    enter_table(visitor.app, cardboard("birmingham", "<b>bo", "ADA"))
    visitor.tap("open campaign")
    assert "2 of 10 cities played" in visitor.text
    assert "Cities won: <b>bo 1, ADA 1" in visitor.text.replace(" ,", ",")
    visitor.tap("troupe 1")
    assert "1 of 10 cities played" in visitor.text
    visitor.tap("troupe new")
    assert "0 of 10 cities played" in visitor.text


def test_a_lone_player_keeps_one_tour_and_loses_the_bot_that_a_city_forced():
    visitor, ada = Visitor(), Seat("Ada", "green")
    finish(visitor, "birmingham", ada)
    finish(visitor, "knoxville", ada, Seat("Bolt", "blue", "medium"))
    assert {visit.troupe for visit in log.visits(visitor.app)} == {("ada",)}
    setup = next_setup(visitor)
    assert (setup.options.city, setup.seats) == ("erie", (ada,))


def test_a_table_is_entered_once_and_the_base_game_never():
    visitor = Visitor()
    for _ in range(2):
        enter_table(visitor.app, cardboard("erie", "Ada", solo={"difficulty": "hard"}))
    with pytest.raises(BadSetup, match="base game"):
        enter_table(visitor.app, cardboard("base", "Ada"))
    assert [(v.cardboard, v.difficulty) for v in log.visits(visitor.app)] == [(True, "hard")]


def test_the_best_title_goes_by_rank_then_difficulty():
    tries = [(-1, "extreme", "third"), (1, "easy", "second"), (0, "normal", "first")]
    found = [
        log.Visit(**STORED | {"solo_score": s, "difficulty": d, "title": t}) for s, d, t in tries
    ]
    assert [log.best_title(found[:n]) for n in range(4)] == ["", "third", "second", "first"]


def test_the_stored_format_opens_and_damaged_entries_are_passed_over():
    visitor = Visitor()
    items = visitor.fx.profile.items(log.ITEMS)
    for key in STORED:
        for number, junk in enumerate((None, [[]], {"a": 1}, 2.5)):
            items.put(f"{key}{number}", STORED | {key: junk})
    for number, damaged in enumerate(([], STORED | {"winners": [1]}, STORED | {"city": "oz"})):
        items.put(str(number), damaged)
    items.put("good", STORED)
    visitor.tap("open campaign", "city tulsa")
    assert "Best title: Revered Promoter 1 visit" in visitor.text
