"""An ordinary turn: choose, preview, confirm, and change one's mind."""

import pytest

from carnival.core.chance import Stream
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import parse
from carnival.games.grand.model.state import Phase
from carnival.games.grand.ui.lessons.plan import pick
from tests.games.grand.ui.scenes import drafted, label, played, record, seated, table, yard

CORNER = pick("#./##")


@pytest.mark.parametrize(
    ("thing", "place", "moves"),
    [
        ("choose take 2", "square h8", ["take 2", "lay g7 .#/.#"]),
        (CORNER, "square a1", ["pick 4", "build a1 b1 a2"]),
        ("square c2", "square c3", ["guest c2", "walk c3"]),
    ],
)
def test_a_turn_takes_four_taps_and_nothing_is_played_before_the_last(thing, place, moves):
    visitor = seated(yard())
    visitor.tap("choose cover 3", thing, place)
    assert record(visitor) == []
    assert visitor.forward() == ["confirm"]
    visitor.tap("confirm")
    assert record(visitor) == ["cover 3", *moves]


def test_a_thing_tapped_first_takes_the_lowest_number_that_will_do():
    visitor = seated(yard(hand={"numbers": (1, 2, 4, 5)}))
    visitor.tap(CORNER)
    assert drafted(visitor) == ["cover 4", "pick 4"]


def test_another_number_keeps_what_it_still_allows():
    visitor = seated(yard())
    visitor.tap("choose cover 5", CORNER, "square a1", "choose cover 3")
    assert drafted(visitor) == ["cover 3", "pick 4", "build a1 b1 a2"]
    visitor.tap("choose cover 2")
    assert drafted(visitor) == ["cover 2"]


def test_another_tile_is_tried_on_the_same_plot_and_another_kind_starts_afresh():
    visitor = seated(yard())
    visitor.tap("choose cover 5", "choose take 2", "square g7", "choose take 5")
    assert drafted(visitor) == ["cover 5", "take 5", "lay g7 ../##"]
    visitor.tap("square c2", "square c3", CORNER)
    assert drafted(visitor) == ["cover 5", "pick 4"]


def test_undo_and_back_take_back_one_tap_at_a_time_and_then_a_whole_turn():
    visitor = seated(yard())
    visitor.tap("choose cover 3", CORNER, "square a1", "undo")
    assert drafted(visitor) == ["cover 3", "pick 4"]
    visitor.back()
    assert (drafted(visitor), visitor.screen) == (["cover 3"], "play")
    visitor.tap(CORNER, "square a1", "confirm", "undo")
    assert record(visitor) == []


def test_undo_stops_at_a_tile_that_was_turned_over():
    visitor = seated(yard())
    visitor.tap("choose take 2", "square h8", "confirm", "undo")
    assert len(record(visitor)) == 3
    assert "turned over" in visitor.toast


def test_tapping_an_attraction_again_visits_every_way_that_it_covers_the_square():
    visitor = seated(yard())
    visitor.tap("choose cover 3", CORNER)
    legal = table(visitor).choice.placing.legal
    covering = {str(move) for move in legal if move.squares & grid.SQUARES["e5"]}
    seen = set()
    for _ in covering:
        visitor.tap("square e5")
        seen.add(drafted(visitor)[-1])
    assert seen == covering and len(seen) == 7


def test_turning_and_flipping_keep_the_attraction_where_it_lies():
    visitor = seated(yard(picture="--###.-- --###.-- --###.-- --....--", guests=""))
    visitor.tap("choose cover 4", pick("#../###"), "square d3")
    first = parse(drafted(visitor)[-1]).squares
    visitor.tap("rotate")
    turned = parse(drafted(visitor)[-1]).squares
    assert turned & first and grid.normalised(turned) == grid.turned(first)
    visitor.press("f")
    assert grid.normalised(parse(drafted(visitor)[-1]).squares) == grid.flipped(turned)


def test_a_guests_squares_say_what_each_would_earn():
    visitor = seated(yard(["peanuts", "golden-tickets"], barkers="d3"))
    visitor.tap("choose cover 1", "square c2")
    assert label(visitor, "square c3").endswith("in reach, earns nothing")
    assert label(visitor, "square c4").endswith("earns 2 tickets")
    assert "in reach" not in label(visitor, "square c5")
    visitor.tap("square c4")
    assert "2 tickets" in visitor.text


def test_the_preview_gives_the_points_that_the_move_then_scores():
    visitor = seated(yard())
    before = visitor.model.match.result().players[0].total
    visitor.tap(CORNER, "square a1")
    assert "Mallets: +3 points 20 → 17 at risk" in visitor.text
    visitor.tap("confirm")
    assert visitor.model.match.result().players[0].total == before + 3


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["choose cover 4"], "Your 4 is covered"),
        (["choose cover 2", "choose take 5"], "Slot 5 needs a number of 5"),
        (["choose cover 2", CORNER], "too low for an attraction of size 3"),
        (["choose take 2", "square c3"], "already has a foundation"),
        ([CORNER, "square c3"], "wholly on open sites"),
        ([pick("##/##"), "square a1"], "does not fit there"),
        (["choose cover 1", "square c2", "square c5"], "too far for 1 step"),
        ([CORNER, "confirm"], "Pony Ride: tap a site"),
    ],
)
def test_an_illegal_tap_says_why_and_changes_nothing(taps, reason):
    visitor = seated(yard(hand={"numbers": (1, 2, 3, 5)}))
    visitor.tap(*taps[:-1])
    before = drafted(visitor)
    visitor.tap(taps[-1])
    assert reason in visitor.toast
    assert (drafted(visitor), record(visitor)) == (before, [])


def test_an_idle_tap_names_the_piece_and_leads_to_its_rules():
    visitor = seated(yard(tickets="d4"))
    visitor.tap("square e4")
    assert visitor.toast == "Pony Ride: 1 of 3 tickets."
    visitor.tap("toast-action")
    assert visitor.screen == "reference"


def test_a_blind_draw_shows_nothing_until_a_plot_is_tapped_and_then_stands():
    visitor = seated(yard())
    visitor.tap("choose cover 1", "choose take 1")
    assert record(visitor) == []
    assert "face-down" in label(visitor, "choose take 1")
    visitor.tap("square h8")
    assert record(visitor) == ["cover 1", "take 1"]
    assert drafted(visitor) == ["lay g7 #./##", "skip"]
    visitor.tap("choose cover 2")
    assert visitor.toast.startswith("Not now")
    visitor.tap("square a8", "choose sweep", "confirm")
    assert record(visitor)[2:] == ["lay a7 #./##", "sweep"]


@pytest.mark.parametrize("seed", range(4))
def test_no_preview_depends_on_the_order_of_the_stack(seed):
    match = played("tulsa", until=lambda state: state.turns_taken == 4, seed=seed)
    shuffled = match.state._replace(stack=match.state.stack[::-1], seed=99)
    twins = seated(match), seated(match._replace(states=(*match.states[:-1], shuffled)))
    stream = Stream(seed)
    while (act := stream.choice(twins[0].forward())) != "confirm":
        for twin in twins:
            twin.tap(act)
        assert twins[0].html == twins[1].html
        assert twins[0].device.announced == twins[1].device.announced


@pytest.mark.parametrize(
    ("path", "moves"),
    [
        (("take-2", "h7", "h8"), ["take 2", "lay g7 .#/.#"]),
        (("pick-4", "c3", "a1"), ["pick 4", "build a1 b1 a2"]),
        (("c2", "c3", "c4"), ["guest c2", "walk c4"]),
        (("entry-2", "c1"), ["guest", "walk c1"]),
    ],
)
def test_a_drag_does_what_taps_do_and_a_cancelled_one_does_nothing(path, moves):
    visitor = seated(yard())
    visitor.tap("choose cover 3")
    visitor.drag(*path, ending="cancel")
    assert drafted(visitor) == ["cover 3"]
    visitor.drag(*path)
    assert (drafted(visitor), record(visitor)) == (["cover 3", *moves], [])


def test_a_placed_attraction_slides_with_the_finger():
    visitor = seated(yard())
    visitor.tap(pick("##/##"), "square d6")
    visitor.drag("e5", "f5")
    assert drafted(visitor)[-1] == "build e5 f5 e6 f6"


def test_a_drag_to_a_wrong_square_says_why():
    visitor = seated(yard())
    visitor.tap("choose cover 1")
    visitor.drag("c2", "c3", "c4")
    assert "too far" in visitor.toast


def test_the_last_guest_in_brings_a_barker_which_can_be_moved():
    visitor = seated(yard(entry=1))
    visitor.tap("square entry-1", "square c1")
    assert table(visitor).choice.draft.phase == Phase.BARKER
    visitor.tap("square c6", "square f1", "confirm")
    assert record(visitor)[-2:] == ["walk c1", "barker f1"]


def test_keys_play_a_turn_and_each_step_is_announced():
    visitor = seated(yard())
    visitor.press("2")
    visitor.tap("square c2", "square c4")
    assert visitor.device.announced[-1].startswith("Preview: Chose 2. Walked a guest (c4).")
    visitor.press("c")
    assert visitor.device.announced[-1].startswith(
        "Player 1: Chose 2. Walked a guest (c4). Earned 2 tickets."
    )


def test_a_foundation_that_adds_mallets_is_said_to_risk_points_and_not_to_lose_them():
    visitor = seated(yard())
    visitor.tap("choose take 4", "square h8")
    assert "Mallets: 3 more at risk for now" in visitor.text


def test_a_piece_picked_from_the_whole_supply_is_taken_in_hand():
    visitor = seated(yard())
    visitor.tap("supply", CORNER)
    assert not visitor.frame.dialog and drafted(visitor) == ["cover 3", "pick 4"]
