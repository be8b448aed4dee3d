"""An ordinary turn: choose, preview, confirm, and change one's mind."""

import pytest

from carnival.core.chance import Stream
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import parse
from carnival.games.grand.model.state import Phase
from carnival.web.carrying import Lift
from tests.games.grand.ui.scenes import (
    drafted,
    drop,
    label,
    pick,
    played,
    record,
    remark,
    seated,
    table,
    yard,
)

CORNER = pick("#./##")


@pytest.mark.parametrize(
    ("thing", "landing", "taps", "moves"),
    [
        ("take 2", "lay g7 .#/.#", ("take take 2", "square h8"), ["cover 2", "take 2"]),
        ("pick 4", "build a1 b1 a2", (CORNER, "square a1"), ["cover 3", "pick 4"]),
        ("c2", "walk c4", ("square c2", "square c4"), ["cover 2", "guest c2"]),
        ("entry-2", "walk c1", ("square entry-2", "square c1"), ["cover 1", "guest"]),
    ],
)
def test_a_turn_is_a_drag_or_two_taps_and_then_confirm(thing, landing, taps, moves):
    dragging, tapping = seated(yard()), seated(yard())
    drop(dragging, thing, landing)
    tapping.tap(*taps)
    for visitor in (dragging, tapping):
        assert (record(visitor), visitor.forward()) == ([], ["confirm"])
        assert len(visitor.values("data-plan")) == 1
        visitor.tap("confirm")
        assert record(visitor) == [*moves, landing] and not visitor.values("data-plan")


def test_the_number_follows_the_move_until_the_player_names_one():
    visitor = seated(yard(hand={"numbers": (1, 2, 4, 5)}))
    visitor.tap(CORNER)
    assert drafted(visitor) == ["cover 4", "pick 4"]
    visitor.tap("square c2", "square c5")
    assert drafted(visitor)[0] == "cover 4"
    visitor.tap("square c3")
    assert drafted(visitor)[0] == "cover 1"
    visitor.tap("choose cover 5", "square c4")
    assert drafted(visitor) == ["cover 5", "guest c2", "walk c4"]


def test_a_named_number_that_is_too_low_for_a_piece_gives_way():
    visitor = seated(yard())
    visitor.tap("choose cover 1", CORNER)
    assert drafted(visitor) == ["cover 3", "pick 4"]


def test_another_tile_is_tried_on_the_same_plot_and_another_kind_starts_afresh():
    visitor = seated(yard())
    visitor.tap("choose cover 5", "take take 2", "square g7", "take take 5")
    assert drafted(visitor) == ["cover 5", "take 5", "lay g7 ../##"]
    visitor.tap("square c2", "square c3", CORNER)
    assert drafted(visitor) == ["cover 5", "pick 4"]


def test_undo_and_back_put_back_the_turn_in_hand_and_then_undo_takes_a_whole_turn():
    visitor = seated(yard())
    visitor.tap(CORNER, "square a1", "undo")
    assert drafted(visitor) == []
    visitor.tap(CORNER)
    visitor.back()
    assert (drafted(visitor), visitor.screen) == ([], "play")
    visitor.tap(CORNER, "square a1", "confirm", "undo")
    assert record(visitor) == []


def test_undo_stops_at_a_tile_that_was_turned_over():
    visitor = seated(yard())
    visitor.tap("take take 2", "square h8", "confirm", "undo")
    assert len(record(visitor)) == 3
    assert "turned over" in visitor.toast


def test_tapping_an_attraction_again_visits_every_way_that_it_covers_the_square():
    visitor = seated(yard())
    visitor.tap("choose cover 3", CORNER)
    legal = table(visitor).places[0].choice.placing.legal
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
    assert "Earned 2 tickets" in visitor.device.announced[-1]


def test_the_preview_gives_the_points_that_the_move_then_scores():
    visitor = seated(yard())
    before = visitor.model.match.result().players[0].total
    visitor.tap(CORNER, "square a1")
    assert "+3" in visitor.text and label(visitor, "card") == f"Player 1: −{-before} points"
    visitor.tap("confirm")
    assert label(visitor, "card") == f"Player 1: −{-before - 3} points"
    assert visitor.model.match.result().players[0].total == before + 3


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["choose cover 4"], "Your 4 is covered"),
        (["take take 5", "square h8", "choose cover 2"], "Slot 5 needs a number of 5"),
        ([CORNER, "square a1", "choose cover 2"], "too low for an attraction of size 3"),
        (["take take 2", "square c3"], "already has a foundation"),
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
    assert reason in remark(visitor) and reason in visitor.text
    assert (drafted(visitor), record(visitor)) == (before, [])


def test_an_idle_tap_names_the_piece_for_a_while():
    visitor = seated(yard(tickets="d4"))
    visitor.tap("square e4")
    assert remark(visitor) == "Pony Ride: 1 of 3 tickets."
    visitor.settle()
    assert not remark(visitor)


def test_a_blind_draw_lies_face_down_until_it_is_turned_over_and_then_stands():
    visitor = seated(yard())
    drop(visitor, "take 1", "lay g7 ../..")
    assert record(visitor) == [] and "#tile-back" in visitor.html.partition("marks-0")[2]
    visitor.tap("confirm")
    assert record(visitor) == ["cover 1", "take 1"]
    assert drafted(visitor) == ["lay g7 #./##", "skip"]
    visitor.tap("choose cover 2")
    assert remark(visitor).startswith("Not now")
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


def test_a_carried_piece_is_offered_every_legal_landing_and_prefers_the_way_that_it_is_held():
    visitor = seated(yard())
    before = visitor.html
    aims = [visitor.app.page.aim(Lift("pick 4", 0, turns)) for turns in (0, 1)]
    assert visitor.html == before
    visitor.tap(CORNER)
    legal = table(visitor).places[0].choice.placing.legal
    held = []
    for aim in aims:
        assert [landing.name for landing in aim.landings] == list(map(str, legal))
        (way,) = {grid.normalised(parse(x.name).squares) for x in aim.landings if not x.lag}
        held.append(way)
    assert held[1] == grid.turned(held[0])


def test_a_placed_piece_and_a_walked_guest_can_be_carried_on():
    visitor = seated(yard())
    visitor.tap(pick("##/##"), "square d6")
    drop(visitor, "e5", "build e5 f5 e6 f6")
    assert drafted(visitor)[-1] == "build e5 f5 e6 f6"
    drop(visitor, "c2", "walk c5")
    drop(visitor, "c5", "walk c3")
    assert drafted(visitor) == ["cover 1", "guest c2", "walk c3"]
    assert visitor.app.page.aim(Lift("h8", 0, 0)) is None


def test_letting_go_where_a_piece_cannot_be_says_why():
    visitor = seated(yard(hand={"numbers": (1,)}))
    drop(visitor, "pick 4", "")
    assert "too low" in remark(visitor) and not drafted(visitor)


@pytest.mark.parametrize(("taken", "left"), [("entry-1", "entry-2"), ("entry-2", "entry-1")])
def test_the_guest_who_leaves_is_the_one_who_was_tapped(taken, left):
    visitor = seated(yard())
    visitor.tap(f"square {taken}", "square e1")
    for _ in ("previewed", "played"):
        assert "empty" in label(visitor, f"square {taken}")
        assert "guest" in label(visitor, f"square {left}")
        visitor.tap("confirm")
    visitor.tap(f"square {left}")
    assert drafted(visitor)[-1] == "guest"


def test_the_last_guest_in_brings_a_barker_which_can_be_moved():
    visitor = seated(yard(entry=1))
    visitor.tap("square entry-1", "square c1")
    assert table(visitor).places[0].choice.draft.phase == Phase.BARKER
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
