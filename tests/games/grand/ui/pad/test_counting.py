"""Counts and points entered on one sheet."""

import json
import zlib

import pytest

from carnival.core.chance import Stream
from carnival.core.errors import BadLink
from carnival.formats.envelope import SHEET, read, seal
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.scoring import scorer
from carnival.games.grand.ui.campaign.visits import read_visits
from carnival.games.grand.ui.pad.sheet_link import open_sheet_link, sheet_link
from carnival.games.grand.ui.pad.tally import tally_of
from tests.games.grand.cities import atlantis
from tests.games.grand.cities.boards import random_table
from tests.games.grand.ui.pad.test_pad import FIXTURES, pad
from tests.games.grand.ui.pad.touches import count_touches
from tests.web.fake import FakeDevice, Markup, Visitor


def crowded(city, players=4):
    grounds = tuple(random_table(seed, city).grounds[0] for seed in range(players))
    names = tuple(f"Player {n + 1}" for n in range(players))
    table = random_table(0, city)._replace(names=names, grounds=grounds, edition=NEWEST)
    return table._replace(modules=CITIES[city].modules, difficulty="", finale_level="")


def filled(table):
    """Gives the visitor, at the scores, and every touch that it took."""
    visitor, seats = pad(), len(table.names)
    touches = [f"pick-city {table.city}", *["add-player"] * (seats - 1), "step counting"]
    visitor.tap(*touches)
    touches += count_touches(visitor, table)
    visitor.tap("step sheet")
    return visitor, ["more", "open pad", *touches, "step sheet"]


def tally(visitor):
    return tally_of(visitor.model.sheet)


def points(visitor, line):
    return [box.points for row in tally(visitor).rows if row.line.id == line for box in row.boxes]


@pytest.mark.parametrize("city", CITIES)
def test_counts_and_points_come_to_what_the_boards_score(city):
    table = crowded(city, 3)
    visitor, _ = filled(table)
    assert tally(visitor).result == scorer.result(table)
    assert tally_of(open_sheet_link(sheet_link(visitor.model.sheet))).result == scorer.result(table)


def test_a_city_that_the_pad_has_never_heard_of_is_scored_and_shared(monkeypatch):
    monkeypatch.setitem(CITIES, "atlantis", atlantis.CITY)
    table = crowded("atlantis", 2)
    written = filled(table)[0].model.sheet
    assert tally_of(open_sheet_link(sheet_link(written))).result == scorer.result(table)


def test_four_erie_players_take_under_70_touches():
    table = crowded("erie")
    visitor, touches = filled(table)
    assert tally(visitor).result == scorer.result(table)
    assert 28 < len(touches) < 70, len(touches)


def test_a_lone_player_is_judged_by_the_thresholds():
    table = read_position((FIXTURES / "tulsa.json").read_bytes())
    visitor = pad("pick-city tulsa", f"difficulty {table.difficulty}")
    visitor.tap(*[f"finales {table.finale_level}"] * bool(table.finale_level), "step counting")
    count_touches(visitor, table)
    visitor.tap("step sheet")
    assert tally(visitor).result.players[0].solo == scorer.result(table).players[0].solo
    assert "Revered Promoter" in visitor.text


def test_a_line_takes_points_in_place_of_its_count():
    visitor = pad(
        "pick-city erie", "step counting", "points True", "range 20", "enter 33", "enter 7"
    )
    assert (points(visitor, "attractions"), points(visitor, "bigtop")) == ([33], [18])


def test_a_hard_line_is_worked_out_from_a_copied_board_and_the_rest_stay_as_entered():
    visitor = pad("add-player", "step counting", "cell tickets 0", "enter 15", "cell sets 0")
    visitor.tap("enter 9", "cell sets 0", "copy-board 0 sets")
    visitor.tap("square a1", "square c1", "square e1", "tool tickets")
    visitor.drag("a1", "b1", "c1", "d1", "e1")
    visitor.tap("step counting")
    assert (points(visitor, "sets"), points(visitor, "tickets")) == ([3, None], [12, None])


def test_a_board_copied_for_one_line_settles_no_other():
    visitor = pad("pick-city fort-wayne", "add-player", "step counting", "copy-board 0 clowns")
    visitor.drag("a1", "b1")
    visitor.tap("step counting")
    visitor.reload()
    asked = []
    while "That's everything!" not in visitor.text:
        keypad = visitor.model.keypad.settled(visitor.model.sheet)
        asked.append((keypad.line, keypad.seat))
        visitor.tap(
            next(
                act
                for act in visitor.acts()
                if act.endswith(f"{keypad.seat + 1}") and act.startswith("enter")
            )
        )
    lines = [row.line.id for row in tally(visitor).rows]
    assert [line for line, seat in asked if seat == 0] == lines[1:]
    assert [line for line, seat in asked if seat == 1] == lines
    visitor.tap("step options", "pick-city tulsa")
    assert points(visitor, "sizes") == [None, None]


def test_a_key_that_moves_on_to_the_next_box_takes_no_second_tap():
    elements = Markup(pad("add-player", "step counting").html).elements
    assert {e["data-act"] for e in elements if "data-repeat" in e} == {"undo", "redo"}


def test_a_count_entered_on_the_sheet_serves_the_lines_that_are_read_off_the_board():
    visitor = pad(
        "pick-city hartford", "step counting", "cell finale 0", "enter 2", "cell guests 0"
    )
    visitor.tap("copy-board 0 guests", "square bigtop", "count finales 3", "step counting")
    assert (points(visitor, "guests"), points(visitor, "finale")) == ([4], [24])


def test_a_majority_on_the_boards_waits_for_all_of_them():
    visitor = pad("pick-city savannah", "add-player", "step copying", "square a1", "tool tickets")
    visitor.tap("square a1")
    assert points(visitor, "tickets") == [None, None]
    visitor.tap("next-player", "square bigtop")
    assert points(visitor, "tickets") == [8, 0]


def test_a_tie_asks_for_tickets_where_no_line_counted_them():
    visitor = pad("pick-city tulsa", "add-player", "step counting", *["enter 0"] * 12)
    assert "It's a tie!" in visitor.text
    visitor.tap("enter 9", "enter 11", "step sheet")
    assert "Player 2 wins with 0 points, by having more tickets." in visitor.text


def test_empty_boxes_are_pointed_out():
    assert (
        "6 boxes are still empty"
        in pad("pick-city erie", "step counting", "enter 9", "step sheet").text
    )


def test_undo_goes_back_to_the_box_and_a_reload_keeps_the_place():
    visitor = pad("pick-city erie", "add-player", "step counting", "enter 3", "enter 6", "undo")
    visitor.tap("range 20")
    visitor.reload()
    visitor.tap("enter 30")
    assert points(visitor, "attractions") == [3, 30]
    assert points(pad(device=FakeDevice(visitor.device.items)), "attractions") == [3, 30]


def test_a_keyboard_types_the_numbers():
    visitor = pad("step counting")
    for key in ("1", "0", "4", "Enter", "-", "2", "ArrowDown", "7", "Backspace"):
        visitor.press(key)
    assert [row.boxes[0].points for row in tally(visitor).rows[:3]] == [104, -2, None]


@pytest.mark.parametrize("step", ["options", "counting", "copying", "sheet"])
@pytest.mark.parametrize("way", [Visitor.back, lambda visitor: visitor.press("Escape")])
def test_one_back_leaves_the_pad(step, way):
    visitor = pad(*{"options": [], "sheet": ["step counting"]}.get(step, [f"step {step}"]))
    visitor.tap(*["step sheet"] * (step == "sheet"))
    way(visitor)
    assert visitor.screen == "home"
    visitor.go_forward()
    assert visitor.model.step == step


def entered(visitor, first=9):
    """From the first step, with this in the first box and 1 in the others."""
    visitor.tap("step counting", "cell attractions 0", f"enter {first}")
    while keys := [act for act in visitor.acts() if act.startswith("enter ")]:
        visitor.tap(keys[1])
    visitor.tap("step sheet", "campaign")
    return visitor


def visits(visitor):
    return [(visit.city, *visit.names) for visit in read_visits(visitor.fx.profile).values()]


def named(visitor, *names):
    for seat, name in enumerate(names):
        visitor.type(f"name {seat}", name)
    return visitor


def test_a_correction_replaces_the_campaign_visit_and_a_new_table_adds_one():
    visitor = entered(named(pad("pick-city erie", "add-player"), "Adda", "Bo"))
    visitor.reload()
    visitor.tap("step counting", "step options")
    entered(named(visitor, "Ada")).tap("step counting", "step options")
    entered(visitor, 12)
    (visit,) = read_visits(visitor.fx.profile).values()
    assert (visit.names, visit.totals[0]) == (["Ada", "Bo"], tally(visitor).sheet.seats[0].total)
    visitor.tap("clear")
    assert visits(entered(visitor, 12)) == [("erie", "Ada", "Bo")] * 2


def test_a_corrected_city_is_one_visit_unless_both_are_kept():
    visitor = entered(named(pad("pick-city erie", "add-player"), "Ada", "Bo"))
    visitor.tap("step counting", "step options", "pick-city fort-wayne")
    assert visits(entered(visitor)) == [("fort-wayne", "Ada", "Bo")]
    assert "in place of" in visitor.toast
    visitor.tap("toast-action")
    assert visits(visitor) == [("erie", "Ada", "Bo"), ("fort-wayne", "Ada", "Bo")]


@pytest.mark.parametrize("first", [9, 12])
def test_a_sheet_reused_for_other_people_keeps_both_groups_results(first):
    visitor = entered(named(pad("pick-city erie", *["add-player"] * 3), *"ABCD"))
    for number in (first, 15):
        visitor.tap("step counting", "step options")
        entered(named(visitor, *"EFGH"), number)
        assert visits(visitor) == [("erie", *"ABCD"), ("erie", *"EFGH")]


def test_ones_own_link_is_the_same_game_and_the_same_people():
    visitor = entered(named(pad("pick-city erie", "add-player"), "Ada", "Bo"))
    link = sheet_link(visitor.model.sheet)
    assert open_sheet_link(link) == visitor.model.sheet
    assert all(player.person for player in visitor.model.sheet.players)
    visitor.follow(link)
    visitor.tap("campaign", "copy", "cell attractions 0", "enter 2", "step sheet", "campaign")
    assert visits(visitor) == [("erie", "Ada", "Bo")]


def test_an_unfinished_sheet_asks_before_it_enters():
    visitor = pad("pick-city erie", "step counting", "enter 9", "step sheet", "campaign")
    assert "6 boxes are still empty" in visitor.frame.dialog.markup and not visits(visitor)
    visitor.tap("close", "campaign", "campaign True")
    assert len(visits(visitor)) == 1 and not visitor.frame.dialog


def test_the_road_opens_a_clean_sheet_for_its_city_and_group():
    visitor = entered(named(pad("pick-city erie", "add-player"), "Ada", "Bo"))
    before = visitor.model.sheet
    visitor.tap("toast-action", "pick-city knoxville", "cardboard")
    visitor.reload()
    sheet = visitor.model.sheet
    assert (sheet.position.city, sheet.position.names) == ("knoxville", ("Ada", "Bo"))
    assert not sheet.used and sheet.entry != before.entry
    visitor.tap("reopen")
    assert visitor.model.sheet == before


def test_a_visit_that_could_not_be_stored_is_not_called_entered():
    visitor = pad("pick-city erie", "step counting", "enter 9", "step sheet")
    visitor.device.quota = 0
    visitor.tap("campaign", "campaign True")
    assert "could not save" in visitor.toast


def test_a_friend_sees_a_shared_sheet_and_can_correct_it():
    sender, _ = filled(crowded("erie"))
    sender.tap("share")
    link = sheet_link(sender.model.sheet)
    assert link in sender.html and len(link) < 300
    friend = Visitor(link=link)
    friend.tap("campaign", "copy", "cell tricks 0", "enter 3", "cell mallets 0", "enter 0")
    friend.tap("step sheet", "campaign")
    (visit,) = read_visits(friend.fx.profile).values()
    assert visit.totals == [seat.total for seat in tally(friend).sheet.seats]
    assert visit.totals[1:] == [seat.total for seat in tally(sender).sheet.seats][1:]


def test_the_first_version_of_the_link_still_opens():
    written = open_sheet_link((FIXTURES / "erie-sheet.link").read_text())
    assert tally_of(written).result == scorer.result(crowded("erie"))


def test_a_link_with_numbers_that_do_not_fit_is_refused():
    payload = zlib.decompress(read((FIXTURES / "erie-sheet.link").read_text())[1], -15)
    for changed in (payload[:-1], payload + b"\0", payload[:-1] + b"\xff\xff\x7f"):
        with pytest.raises(BadLink):
            open_sheet_link(seal(SHEET, zlib.compress(changed, 9, -15)))


@pytest.mark.parametrize("figures", [[[["bigtop", "3", False]]], [[["nope", 3, True]]], [[1]], 7])
def test_stored_numbers_that_do_not_fit_are_set_aside(figures):
    visitor = pad("pick-city erie")
    items = visitor.fx.profile.items("pad", 2)
    items.put("draft", items.get("draft") | {"figures": figures})
    visitor.reload()
    assert "set aside" in visitor.text and items.get("unreadable")["figures"] == figures


def test_a_toast_undoes_the_step_that_it_names_and_no_later_one():
    visitor = pad(
        "pick-city erie", "add-player", "step counting", "enter 3", "enter 6", "step options"
    )
    visitor.tap("remove-player 0", "module golden-tickets", "toast-action")
    assert points(visitor, "attractions") == [3, 6]
    assert "golden-tickets" in visitor.model.sheet.position.modules
    visitor.tap("clear")
    visitor.type("name 1", "Bo")
    visitor.tap("toast-action")
    assert (points(visitor, "attractions"), visitor.model.sheet.named.names[1]) == ([3, 6], "Bo")


def test_names_come_from_the_player_list_and_join_it():
    visitor = Visitor()
    visitor.fx.profile.players.set_me("Ada")
    visitor.fx.profile.players.remember("Bo")
    visitor.tap("more", "open pad", "add-player Bo", "add-player", "add-player")
    visitor.type("name 2", "Cy")
    visitor.type("name 3", " ada")
    visitor.tap("step counting", "step sheet")
    assert visitor.model.sheet.named.names == ("Ada", "Bo", "Cy", "ada 2")
    assert visitor.fx.profile.players.names == ["Ada", "Bo", "Cy"]


def test_new_tables_use_the_newest_edition_and_an_old_one_keeps_its_own():
    visitor = pad("open-file")
    assert visitor.model.sheet.position.edition == NEWEST
    old = json.loads((FIXTURES / "tulsa.json").read_bytes())
    visitor.give_file("new.json", json.dumps(old).encode())
    assert visitor.model.sheet.position.edition == NEWEST and "edition" not in visitor.text
    visitor.tap("step copying", "step options", "open-file")
    visitor.give_file("old.json", json.dumps(old | {"edition": 1}).encode())
    visitor.reload()
    assert visitor.model.sheet.position.edition.number == 1 and "rules of edition 1" in visitor.text
    visitor.tap("clear")
    assert visitor.model.sheet.position.edition == NEWEST


def test_whatever_is_tapped_the_sheet_is_stored_and_shared_as_it_stands():
    visitor, stream = pad("pick-city savannah", "add-player", "step counting"), Stream(2)
    for _ in range(200):
        acts = [a for a in visitor.acts() if not a.startswith(("back", "open", "share", "camp"))]
        verb = stream.choice(sorted({act.split()[0] for act in acts}) + ["enter"] * 6)
        visitor.tap(stream.choice([act for act in acts if act.split()[0] == verb] or acts))
        assert (
            tally_of(open_sheet_link(sheet_link(visitor.model.sheet))).result
            == tally(visitor).result
        )
    before = visitor.model.sheet
    visitor.reload()
    assert visitor.model.sheet.columns == before.columns


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_a_rule_spans_the_columns_that_there_are_so_the_labels_keep_their_room(seats):
    visitor = pad()
    visitor.tap(*["add-player"] * (seats - 1), "step counting")
    assert visitor.values("colspan") == [str(seats + 1)]
