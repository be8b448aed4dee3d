"""What the table says of a move before it is played, where the preview would not show it."""

import pytest

from carnival.games.grand.model import grid
from tests.games.grand.ui.scenes import (
    drafted,
    label,
    pick,
    played,
    record,
    seated,
    started,
    table,
    yard,
)


def test_a_first_tile_says_why_it_costs_and_makes_no_show_of_it():
    visitor = started("base", "", "")
    visitor.tap("take take 2", "square a1")
    assert "only until you build on them" in visitor.text
    assert "gc-gain" not in visitor.html
    visitor.tap("confirm")
    assert table(visitor).places[0].cheer is None


def test_a_last_guest_who_brings_no_barker_says_why():
    def told(**position):
        visitor = seated(yard(guests="", entry=1, **position))
        visitor.tap("square entry-1", "square a1")
        return visitor.text

    assert "No walkway is free for a barker." in told(picture="##------ .#------")
    assert "No barker is left." in told(picture="..------ ..------", deal={"barkers": 0})
    assert "A barker joins you." in told(picture="..------ ..------")


def test_a_tile_says_when_it_shuts_the_way_to_the_bigtop():
    def told(modules, slot):
        visitor = seated(yard(modules, picture="######-- ......--", guests=""))
        visitor.tap(f"take take {slot}", "square g1")
        return visitor.text

    assert "for good" in told((), 4) and "for good" not in told((), 2)
    assert "Only a mini" in told(["mini-foundations"], 4)


def test_a_ride_says_when_it_covers_the_last_site_that_a_mini_could_open():
    def told(modules):
        visitor = seated(yard(modules, picture="AAAAA#BB ........", guests=""))
        visitor.tap(str(pick("#")), "square f2")
        return visitor.text

    assert "for good" in told(["mini-foundations"]) and "for good" not in told(())


def test_a_barker_says_when_he_would_block_the_only_way():
    def told(square):
        visitor = seated(yard(picture="#####.## ........", guests="", entry=1))
        visitor.tap("square entry-1", "square a1", f"square {square}")
        return visitor.text

    assert "for good" in told("f2") and "for good" not in told("h1")


def test_a_first_mini_says_what_it_is_for():
    visitor = seated(yard(["mini-foundations"]))
    visitor.tap("take take 5", "square g7")
    assert "Place your mini on any turn." in visitor.text
    visitor.tap("confirm")
    assert "1 mini foundation" in visitor.text


def test_late_in_the_game_a_pass_takes_two_taps_on_one_spot_and_says_what_it_is():
    early, late = (
        played("base", ("", ""), lambda s, n=n: (s.round, s.seat) == (n, 0)) for n in (4, 5)
    )
    assert "choose pass" not in seated(early).acts()
    visitor = seated(late)
    assert "choose pass" not in visitor.forward()
    visitor.tap("choose pass")
    assert label(visitor, "confirm") == "Pass" and visitor.model.match == late
    visitor.tap("confirm")
    assert record(visitor)[-2:] == ["cover 1", "pass"]


def resting():
    visitor = started("base", "", "")
    visitor.tap("choose cover 1", "choose pass", "rest", "confirm")
    return visitor


def test_whoever_is_done_passes_to_the_end_without_another_tap():
    visitor = resting()
    while visitor.screen == "play":
        if visitor.model.match.seat == 1:
            visitor.tap(visitor.forward()[-1])
        else:
            visitor.settle(2)
    assert visitor.model.match.state.grounds[0].empty == grid.ALL


@pytest.mark.parametrize("taps", [["cancel"], ["rest"], ["take take 2", "square a1"]])
def test_any_other_choice_ends_that(taps):
    visitor = resting()
    visitor.tap(*taps, "choose cover 1 1", "choose pass 1", "confirm 1")
    visitor.settle(5)
    assert (visitor.model.match.seat, len(record(visitor))) == (0, 4)


def test_a_refusal_goes_with_the_turn_that_it_was_about():
    visitor = started("base", "", "")
    visitor.tap("confirm 1")
    assert "It is Player 1's turn." in visitor.text
    visitor.tap("take take 2", "square a1", "confirm")
    assert "It is Player 1's turn." not in visitor.text


def test_no_number_is_lit_until_a_guests_stop_has_decided_it():
    visitor = seated(yard())
    visitor.tap("square c2")
    assert "gc-number chosen" not in visitor.html
    visitor.tap("square c3")
    assert visitor.html.count("gc-number chosen") == 1 and drafted(visitor)[0] == "cover 1"
