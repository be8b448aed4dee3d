"""What the table shows, and that it always leads to the result."""

import re
from pathlib import Path

import pytest

from carnival.core.chance import Stream
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.state import FinaleCard
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play.panels import heading
from carnival.games.grand.ui.play.turn import plans
from carnival.web.carrying import Dropped, Lift
from carnival.web.html.parts import patches
from tests.games.grand.ui.scenes import (
    busiest,
    label,
    pick,
    played,
    record,
    seated,
    started,
    table,
    yard,
)
from tests.web.fake import Markup

ART = Path(__file__).parents[5] / "static" / "art"
NAME = "<img src=x onerror=a(1)>"


@pytest.mark.parametrize("city", CITIES)
def test_forward_taps_reach_the_result_in_about_four_a_turn(city):
    visitor = started(city, "") if CITIES[city].solo else started(city, "", "random")
    visitor.play_on(taps=35 * 4)
    assert visitor.screen == "result"


@pytest.mark.parametrize("city", ["knoxville", "des-moines"])
def test_any_taps_and_drags_at_all_leave_a_way_onward(city):
    visitor, stream = started(city, "", "", modules=MODULES), Stream(1, city)
    for _ in range(350):
        acts = [a for a in visitor.acts() if not a.startswith(("menu", "help", "rules", "toast"))]
        kind = stream.choice(sorted({act.split()[0] for act in acts}))
        if visitor.frame.dialog:
            visitor.tap("close")
        elif stream.below(2):
            visitor.tap(stream.choice(visitor.forward()))
        elif stream.below(3):
            visitor.tap(stream.choice([act for act in acts if act.split()[0] == kind]))
        else:
            things = visitor.values(stream.choice(["data-carry", "data-spot"]))
            lift = Lift(stream.choice(things), stream.below(2), stream.below(4))
            aim = visitor.app.page.aim(lift)
            landing = stream.choice(aim.landings).name if aim and aim.landings else ""
            visitor.send(Dropped(lift.thing, lift.seat, landing))
    assert len(record(visitor)) > 30


def test_a_bots_turn_is_played_out_on_its_own_board_and_then_told():
    visitor = started("base", "", "random")
    visitor.tap("take take 2", "square a1", "confirm")
    while not visitor.forward():
        assert table(visitor).shown(visitor.model.session.now) == 0
        visitor.step()
    assert visitor.device.announced[-1].startswith("Player 2: Chose")
    assert "Player 1 to play." in visitor.device.announced[-1]


def test_each_player_has_one_board_and_one_score_which_is_the_total_if_the_game_ended_now():
    match = busiest()
    visitor = seated(match)
    for seat, player in enumerate(match.result().players):
        said = label(visitor, f"count {seat}" if seat else "count").replace("−", "-")
        assert said == f"{player.name}: {player.total} points"
    assert visitor.values("data-board") == list("0123")


def test_a_solo_card_shows_things_to_do_and_no_total():
    visitor = seated(played("hartford", until=lambda state: True))
    assert "0 of 2 guests in the Bigtop" in visitor.text and "card" not in visitor.acts()
    visitor.tap("stars")
    assert "Walk guests up to the Bigtop." in visitor.text


def test_sets_and_majorities_show_how_near_they_are():
    ground = {"picture": "A.B.C.DD ........", "guests": "", "tickets": "a2 c2"}
    labels = seated(yard(**ground)).values("aria-label")
    assert {"Sets, size 1: 2 of 3", "Variety: 1 of 5", "Tickets: 2 of 15"} <= set(labels)
    match = played("savannah", ("", ""), lambda state: state.round == 3)
    mallets = [ground.small_mallets + ground.large_mallets for ground in match.state.grounds]
    said = next(x for x in seated(match).values("aria-label") if x.startswith("Fewest mallets"))
    assert f"{min(mallets)}, leading" in said and str(max(mallets)) in said


def test_a_set_is_an_event_that_rises_from_its_attractions_and_holds_nobody_up():
    visitor = seated(yard(picture="A.B.C... ........", guests="e1", tickets="a2 c2"))
    visitor.tap("square e1", "square f2", "confirm")
    cheer = table(visitor).places[0].cheer
    assert [(line, points) for line, points, _ in cheer.points] == [("sets", 3)]
    assert cheer.points[0][2] == complex(450, 650) and "Sets +3" in visitor.text
    assert "take take 2" in visitor.forward()
    visitor.settle()
    assert "Sets +3" not in visitor.text


def test_a_new_round_says_who_starts_and_the_last_says_so():
    for before, words in ((1, "Round 2: Player 2 starts"), (6, "Last round: Player 1 starts")):
        visitor = seated(
            played("base", ("", ""), lambda s, n=before: (s.round, s.turns_taken) == (n, 9))
        )
        while visitor.model.match.state.round == before:
            visitor.tap(visitor.forward()[-1])
        assert words in visitor.text


def test_undo_says_whose_turn_it_takes_back():
    visitor = started("base", "", "")
    visitor.tap("choose cover 1", "choose pass", "confirm")
    assert label(visitor, "undo", "description") == "Takes back Player 1's turn."
    visitor.tap("undo")
    assert (visitor.toast, record(visitor)) == ("Player 1's turn was taken back.", [])


def test_people_at_one_tablet_can_agree_to_take_back_a_turn_that_turned_up_a_tile():
    visitor = started("base", "", "")
    visitor.tap("take take 2", "square a1", "confirm", "undo", "close")
    assert len(record(visitor)) == 3
    visitor.tap("undo", "take-back")
    assert record(visitor) == []
    alone = started("base", "")
    alone.tap("take take 2", "square a1", "confirm", "undo")
    assert not alone.frame.dialog and len(record(alone)) == 3


def test_a_card_is_a_picture_with_everyones_progress_and_its_words_are_a_tap_away():
    match = played("hartford", ("",) * 4, lambda state: state.round == 2)
    visitor, tricks = seated(match), [TRICKS[key] for key in match.state.deal.tricks]
    for trick in tricks:
        said = next(x for x in visitor.values("aria-label") if x.startswith(str(trick.name)))
        assert said.count("Player") == 4 and str(trick.ability) not in visitor.text
    visitor.tap("cards")
    assert all(str(words) in visitor.text for t in tricks for words in (t.name, t.goal.text))
    assert all(str(t.ability) in visitor.text for t in tricks) and "House rule" in visitor.text
    assert visitor.text.count("8 points for the first.") == 4


def test_the_scoring_card_lights_a_line():
    visitor = seated(played("tulsa", ("", ""), until=lambda state: state.round == 4))
    visitor.tap("count 1", "card 1")
    assert "mark-shade" not in visitor.frame.dialog.markup
    visitor.tap("sheet-line mallets")
    assert "mark-shade" in visitor.frame.dialog.markup


def test_a_last_chance_is_warned_of_only_when_there_is_one():
    def warned(number, barkers):
        deal = {"finales": (FinaleCard("hear-ye", 2),), "finale_level": "relaxed"}
        pieces = {"guests": "c6 c2", "barkers": barkers, "entry": 1}
        match = yard(["grand-finales"], deal=deal, hand={"numbers": (number,)}, **pieces)
        visitor = seated(match)
        visitor.settle(1)
        return [words for words in visitor.text.split(".") if "Last chance" in words]

    assert warned(3, "e1 f1")[0].endswith("Last chance for Shortcuts and Hear Ye")
    assert warned(3, "")[0].endswith("Last chance for Shortcuts")
    assert not warned(1, "")


def test_a_place_turns_with_one_tap_stays_so_and_has_a_railyard_that_lies_its_way():
    visitor = started("base", *[""] * 4)
    assert visitor.values("aria-label").count("Railyard") == 2
    visitor.tap("face 2", "face 2", "face 3")
    visitor.reload()
    classes = {
        e["id"]: e["class"].split()
        for e in Markup(visitor.html).elements
        if "class" in e and "id" in e
    }
    assert [next(c for c in classes[f"place-{n}"] if "facing" in c)[-1] for n in range(4)] == list(
        "0203"
    )
    assert {name for name in classes if name.startswith("yard")} == {"yard-0", "yard-2", "yard-3"}
    visitor.tap("count 1", "card 1")
    assert "facing-2" in visitor.frame.dialog.markup


def test_only_what_someone_here_can_take_is_a_piece():
    visitor = seated(yard(hand={"numbers": (2,)}))
    pieces = [e["data-act"] for e in Markup(visitor.html).elements if "data-piece" in e]
    assert pieces == ["take take 1", "take take 2", str(pick("#")), str(pick("##"))]


def test_a_turn_patches_only_what_it_changes():
    visitor = seated(busiest())
    seat, scored = visitor.model.match.seat, running.points.cache_info().misses
    for act in (f"choose cover 1 {seat}", f"choose pass {seat}", f"confirm {seat}"):
        before = visitor.frame.body.markup
        visitor.tap(act)
        patched = [name for name, _ in patches(before, visitor.frame.body.markup)]
        assert f"rail-{seat}" in patched
        assert not [name for name in patched if name.startswith(("main", "ground"))]
    assert running.points.cache_info().misses == scored


def test_ids_are_unique_and_none_is_a_drawings():
    visitor = seated(busiest())
    visitor.tap("read mallets", "count", "card")
    ids = visitor.values("id")
    for drawing in ART.glob("*.svg"):
        ids += set(re.findall(r' id="([^"]+)"', drawing.read_text())) & set(ids)
    assert sorted(ids) == sorted(set(ids))


def test_a_name_stays_text_everywhere():
    match = played("knoxville", ("", ""), lambda state: state.round == 3)
    seats = tuple(seat._replace(name=NAME) for seat in match.setup.seats)
    visitor = seated(match._replace(setup=match.setup._replace(seats=seats)))
    for act in ("look 1", "count", "card", "close", "cards"):
        visitor.tap(act)
        assert NAME in visitor.text and "<img" not in visitor.html


@pytest.mark.parametrize("city", ["hartford", "knoxville"])
def test_a_reload_keeps_the_turn_in_hand(city):
    visitor, stream = started(city, "", "", modules=MODULES), Stream(2, city)
    for _ in range(90):
        extras = [act for act in visitor.acts() if act.startswith(("choose clowns", "peanut"))]
        visitor.tap(stream.choice(visitor.forward()[-3:] + extras))
        before = [plans.written(place.choice) for place in table(visitor).places]
        labels = [x for x in visitor.values("aria-label") if "Entry" in x]
        visitor.reload()
        assert [plans.written(place.choice) for place in table(visitor).places] == before
        assert [x.split(",")[:2] for x in visitor.values("aria-label") if "Entry" in x] == [
            x.split(",")[:2] for x in labels
        ]


def test_the_table_says_when_a_supply_runs_out():
    before = yard(["peanuts"], peanuts=19).state
    after = before._replace(grounds=(before.ground._replace(peanuts=20),))
    assert str(heading.news(before, after, ())) == "Peanuts: none left"
    assert not heading.news(after, after, ())


def test_nothing_in_the_supply_moves_when_its_neighbours_sell_out():
    visitor = seated(played("base", ("",) * 4, lambda state: state.round == 3))
    spots = table(visitor).stocked
    while (state := visitor.model.match.state).round < 7:
        visitor.play_on(taps=1, seed=len(visitor.model.match.moves))
    assert table(visitor).stocked == spots
    assert sum(map(bool, state.supply)) < len(spots) / 2
