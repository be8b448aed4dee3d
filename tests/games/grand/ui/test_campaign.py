"""The road: visits, standings, and the stars of a solo career."""

import json
from pathlib import Path

import pytest

from carnival.core.errors import BadSetup
from carnival.core.setup import Seat, Setup
from carnival.formats.links import open_link
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES, road
from carnival.games.grand.formats.positions import position_from_json
from carnival.games.grand.scoring import scorer
from carnival.games.grand.ui.campaign.tours import Award, Tour
from carnival.games.grand.ui.campaign.visits import (
    enter_sheet,
    game_finished,
    merged,
    read_visits,
    stored_visits,
)
from carnival.games.grand.ui.routes import Campaign
from carnival.web.routes import Game
from carnival.web.screens.setup.seats import SeatPlayer
from tests.web.fake import NOON, Visitor
from tests.web.games import ADA, SOLO, play_to_the_end, played, stored

FIXTURES = Path(__file__).parents[3] / "fixtures"
STORED = json.loads((FIXTURES / "campaign-1.json").read_text())


def enter(visitor, city, *names, game="", **more):
    players = [{"name": n, "ground": ["." * 8] * 8, "bigtop": 4 - i} for i, n in enumerate(names)]
    table, profile = (
        position_from_json({"city": city, "players": players, **more}),
        visitor.fx.profile,
    )
    enter_sheet(
        profile, table, scorer.result(table), [""] * len(names), game or profile.games.new_id()
    )


def finish(visitor, city, *seats):
    match = played(Setup("grand", 1, seats, Options(city)))
    game_finished(visitor.fx.profile, match._replace(id=visitor.fx.profile.games.new_id()))


def visits(visitor):
    return list(read_visits(visitor.fx.profile).values())


def next_setup(visitor):
    visitor.open(Campaign()).tap("play")
    return visitor.model.setup


def on_the_road(items):
    visitor = Visitor(items=items).open(Campaign())
    visitor.settle(1)
    return visitor


def test_a_game_begun_on_the_road_is_remembered_and_the_road_moves_on():
    visitor = Visitor().open(Campaign())
    visitor.tap("new-game-here easy", "start")
    game = visitor.model.route.id
    play_to_the_end(visitor)
    visitor.reload()
    (visit,) = visits(visitor)
    assert (visit.city, visit.cardboard, visit.game) == ("tulsa", False, game)
    assert visit.people == [visitor.fx.profile.players.roster.owner]
    setup = next_setup(visitor)
    assert (setup.options.city, setup.options.difficulty, len(setup.seats)) == (
        "birmingham",
        "easy",
        1,
    )
    visitor.tap("back", "pick-city tulsa")
    assert "1 visit" in visitor.text and "Charlatan" in visitor.text


@pytest.mark.parametrize(("city", "bots"), [("tulsa", [""]), ("knoxville", ["", "medium"])])
def test_a_bot_sits_down_unasked_only_where_the_city_has_no_solo_game(city, bots):
    visitor = Visitor().open(Campaign())
    visitor.tap(f"pick-city {city}", "play")
    assert [seat.bot for seat in visitor.model.setup.seats] == bots


def test_a_finished_game_leaves_an_abandoned_one_behind():
    visitor = Visitor().open(Campaign())
    visitor.tap("new-game-here easy", "start")
    visitor.device.date += 60
    assert "Continue Tulsa" in visitor.open(Campaign()).text
    visitor.tap("new-game-here", "start")
    play_to_the_end(visitor)
    assert "Play Birmingham" in visitor.open(Campaign()).text
    assert len(visitor.fx.profile.games.playing()) == 1


def test_the_standings_count_the_wins_of_bots():
    visitor, bolt = Visitor(), {"colours": ["red", "blue"], "names": ["Ada", "Bolt"]}
    duel = STORED | bolt | {"bots": ["", "hard"], "totals": [1, 2], "difficulty": ""}
    for number, (city, winner) in enumerate([("tulsa", 1), ("erie", 1), ("utica", 0)]):
        visit = duel | {"city": city, "winners": [winner], "number": number}
        stored_visits(visitor.fx.profile).put(city, visit)
    assert "Bolt 2 wins Ada 1 win" in visitor.open(Campaign()).text


@pytest.mark.parametrize("rematch", [("same-deal",), ("again", "start")])
def test_a_rematch_is_on_the_road_too_and_shows_as_half_played(rematch):
    visitor = Visitor(items=stored(played(SOLO), **{"from": "campaign"}))
    visitor.open(Game("a1")).tap("more", *rematch)
    game = visitor.model.route.id
    visitor.open(Campaign())
    assert (
        "1 Tulsa, In progress" in visitor.values("aria-label") and "Continue Tulsa" in visitor.text
    )
    visitor.tap("play")
    assert visitor.model.route.id == game
    play_to_the_end(visitor)
    visitor.tap("onward")
    assert len(visits(visitor)) == 2 and "Continue" not in visitor.text


def test_a_new_troupe_s_half_played_city_is_what_the_map_opens_on():
    visitor = Visitor()
    enter(visitor, "tulsa", "Cy", "Di")
    visitor.open(Campaign()).tap("troupes", "pick-troupe 1", "pick-city erie", "play", "start")
    assert "Continue Erie" in visitor.open(Campaign()).text
    visitor.device.date += 60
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
    assert "2 of 10 cities played A DA 1 win <b>bo 1 win" in visitor.text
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
    assert "2 of 10 cities played" in visitor.open(Campaign()).text


def test_a_lone_player_keeps_one_tour_and_loses_the_bot_that_a_city_forced():
    visitor = Visitor()
    finish(visitor, "birmingham", ADA)
    finish(visitor, "knoxville", ADA, Seat("Bolt", "blue", "medium"))
    assert len(visitor.open(Campaign()).model.tours) == 1
    setup = next_setup(visitor)
    assert (setup.options.city, setup.seats) == ("erie", (ADA,))


def test_a_table_is_entered_once_and_the_base_game_never():
    visitor = Visitor()
    for _ in range(2):
        enter(visitor, "erie", "Ada", game="one", solo={"difficulty": "hard"})
    with pytest.raises(BadSetup, match="base game"):
        enter(visitor, "base", "Ada")
    assert [(v.cardboard, v.difficulty) for v in visits(visitor)] == [(True, "hard")]


def test_a_corrected_entry_replaces_its_visit_and_keeps_its_place():
    visitor = Visitor()
    enter(visitor, "erie", "Ada", "Bo", game="first")
    enter(visitor, "erie", "Cy", "Di", game="second")
    enter(visitor, "erie", "Bo", "Ada", game="first")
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


def solo_save(game_id, score, name="Ada", hints=0, **options):
    setup = SOLO._replace(seats=(Seat(name, "red"),), options=Options(**options))
    ((key, text),) = stored(
        played(setup)._replace(hints=hints), game_id, NOON - len(game_id)
    ).items()
    save = json.loads(text)
    return {key: json.dumps(save | {"result": save["result"] | {"solo_score": score}})}


def test_every_solo_game_puts_its_stars_on_the_road():
    items = solo_save("a", -1, city="tulsa") | solo_save("bb", -4, city="tulsa")
    visitor = on_the_road(items | solo_save("ccc", 0, "Ben", city="erie", difficulty="hard"))
    assert "1 of 10 cities played Ada 5 stars" in visitor.text
    assert "5 of 6 stars" in visitor.values("aria-label") and "Play Birmingham" in visitor.text
    visitor.tap("troupes", "pick-troupe 1", "pick-city erie")
    assert "Ben 7 stars" in visitor.text and "Hard Legendary" in visitor.text
    visitor.tap("play")
    setup = visitor.model.setup
    assert (setup.options.difficulty, setup.seats[0].name) == ("extreme", "Ben")


def test_a_title_earned_with_help_is_marked_and_replaces_none_earned_without():
    helped = solo_save("a", 0, hints=2, city="tulsa")
    visitor = on_the_road(dict(helped))
    assert {"1 Tulsa, with help", "6 of 6 stars"} <= {*visitor.values("aria-label")}
    visitor = on_the_road(helped | solo_save("bb", -2, city="tulsa"))
    visitor.tap("pick-city tulsa")
    assert "Ada 4 stars" in visitor.text and "Normal Honored Legendary with help" in visitor.text


def test_a_finished_tour_suggests_its_weakest_city():
    awards = {
        Award(city, "easy", "", -(city == "utica"), False) for city in road() if CITIES[city].solo
    }
    tour = Tour(awards=awards, wins={city: [] for city in road()})
    assert (tour.next_city(), tour.level("utica"), tour.level("erie")) == (
        "utica",
        "easy",
        "normal",
    )


def test_an_import_keeps_the_later_correction_and_another_groups_game():
    ours = STORED | {"game": "a1", "people": [""], "corrections": 0}
    corrected = ours | {"city": "erie", "corrections": 1}
    assert merged("a1", ours, corrected) == {"a1": corrected}
    assert merged("a1", corrected, ours) == merged("a1", ours, ours | {"number": 9}) == {}
    others = ours | {"names": ["Cy"], "totals": [3]}
    ((key, kept),) = merged("a1", ours, others).items()
    assert key != "a1" and kept == others


def released():
    return json.loads((FIXTURES / "road-bc94e7e.json").read_text())


def test_the_released_campaign_opens_whole_and_moves_on_from_an_abandoned_game():
    visitor = on_the_road(released()["items"])
    assert "1 of 10 cities played Ada 1 win Bo 0 wins" in visitor.text
    visitor.tap("troupes", "pick-troupe 1")
    assert "2 of 10 cities played Ada" in visitor.text and "Play Birmingham" in visitor.text
    assert "1 Tulsa, with help" in visitor.values("aria-label")


def test_the_released_pad_and_its_link_correct_their_released_visit():
    visitor = Visitor(items=released()["items"])
    before = visits(visitor)
    visitor.follow(released()["link"])
    visitor.tap("campaign", "back", "more", "open pad", "campaign")
    assert visits(visitor) == before
    visitor.tap("step counting", "cell attractions 1", "enter 19", "step sheet", "campaign")
    assert len(visits(visitor)) == len(before) and visits(visitor)[-1].winners == [1]


def test_the_released_daily_keeps_its_edition_and_its_streak():
    visitor = Visitor(items=released()["items"])
    assert "1 day in a row" in visitor.text
    visitor.tap("open daily", "copy")
    now, then = (text.split("\n") for text in (visitor.device.copied[0], released()["summary"]))
    assert now[:3] == then[:3] and open_link(now[3]).setup == open_link(then[3]).setup


def test_the_stored_format_opens_and_damaged_entries_are_passed_over():
    visitor = Visitor()
    items = stored_visits(visitor.fx.profile)
    for key in STORED.keys() - {"title"}:
        for number, junk in enumerate((None, [[]], {"a": 1}, 2.5)):
            items.put(f"{key}{number}", STORED | {key: junk})
    for number, damaged in enumerate(([], STORED | {"winners": [1]}, STORED | {"city": "oz"})):
        items.put(str(number), damaged)
    items.put("good", STORED)
    visitor.open(Campaign()).tap("pick-city tulsa")
    assert "1 visit Revered Promoter" in visitor.text
