"""The controls of the modules, the tricks, Knoxville's races and Des Moines's gifts."""

from carnival.games.grand.model.state import FinaleCard
from tests.games.grand.ui.scenes import (
    drafted,
    drop,
    label,
    pick,
    played,
    record,
    seated,
    table,
    yard,
)

CORNER = pick("#./##")
MINIS = ["mini-foundations"]
GIFTS = ["mini-foundations", "golden-tickets", "clowns"]


def test_every_way_to_lay_a_double_foundation_is_reached_by_turning_and_one_flip():
    match = played("tulsa").rewound(0)
    visitor = seated(match)
    visitor.tap("square a1")
    seen = set()
    for act in ["rotate"] * 4 + ["flip"] + ["rotate"] * 4:
        visitor.tap(act)
        seen.add(drafted(visitor)[0].split()[2])
    assert seen == {str(move).split()[2] for move in match.legal_moves()}


def test_a_piece_turns_on_the_square_that_was_tapped_and_comes_full_circle():
    visitor = seated(played("tulsa").rewound(0))
    visitor.tap("square e5")
    first = drafted(visitor)
    for _ in range(4):
        visitor.tap("rotate")
        assert table(visitor).places[0].choice.on_piece("e5")
    assert drafted(visitor) == first


def test_a_mini_comes_with_a_five_unless_it_is_declined():
    visitor = seated(yard(MINIS))
    visitor.tap("choose cover 5", "take take 2", "square h8")
    assert drafted(visitor)[-2:] == ["spare", "end"]
    visitor.tap("decline spare", "square a8", "confirm")
    assert record(visitor)[-2:] == ["lay a7 .#/.#", "skip"]


def test_holding_a_mini_costs_an_ordinary_turn_no_tap():
    visitor = seated(yard(MINIS, spare_minis=1))
    visitor.tap("choose cover 3", CORNER, "square a1", "confirm")
    assert record(visitor)[-1] == "end"


def test_minis_go_down_before_or_after_the_action_and_can_be_moved_and_flipped():
    visitor = seated(yard(MINIS, spare_minis=2))
    visitor.tap("tool mini", "square f4", "square f3")
    assert drafted(visitor) == ["dig f3"]
    visitor.tap("square f3")
    assert drafted(visitor) == ["pave f3"]
    visitor.press("f")
    visitor.tap(pick("##"), "square f3")
    drop(visitor, "mini", "pave d5")
    visitor.tap("confirm")
    assert record(visitor) == ["dig f3", "cover 2", "pick 2", "build f3 f4", "pave d5"]


def test_a_mini_picked_up_in_mid_action_goes_down_first():
    visitor = seated(yard(MINIS, spare_minis=1))
    visitor.tap("choose cover 5", "square c2", "tool mini", "square d5", "tool mini", "square d5")
    assert drafted(visitor) == ["pave d5", "cover 5", "guest c2", "walk d5"]


def test_a_tap_on_a_guest_leaves_a_placed_mini_where_it_is():
    visitor = seated(yard(MINIS, spare_minis=1))
    visitor.tap("tool mini", "square d5", "square c2", "square d5")
    assert [move for move in drafted(visitor) if "cover" not in move] == [
        "pave d5",
        "guest c2",
        "walk d5",
    ]


def test_a_tile_that_sets_the_mallets_back_says_so():
    rows = ["------.."] * 2 + ["........"] * 6
    deal = {"city": "hartford", "difficulty": "normal"}
    visitor = seated(yard(picture=" ".join(rows), deal=deal))
    assert "Some grass may stay" not in visitor.text
    visitor.tap("take take 4", "square a8")
    assert "Some grass may stay" in visitor.text


def test_asking_for_clowns_adds_them_and_a_tap_moves_one():
    visitor = seated(yard(["clowns"]))
    visitor.tap("choose cover 5", CORNER, "square a1")
    (asking,) = (act for act in visitor.acts() if label_or_none(visitor, act) == "Add 2 clowns")
    visitor.tap(asking)
    assert drafted(visitor)[-1] == "clowns a1 b1" and visitor.forward() == ["confirm"]
    visitor.tap("square a2", "confirm")
    assert record(visitor)[-1] == "clowns b1 a2"


def label_or_none(visitor, act):
    return label(visitor, act) if act.startswith("choose clowns") else None


def test_a_clown_raises_the_number_and_doing_without_lowers_it_again():
    visitor = seated(yard(["clowns"]))
    visitor.tap(CORNER, "square a1", "choose clowns a1")
    assert drafted(visitor) == ["cover 4", "pick 4", "build a1 b1 a2", "clowns a1"]
    visitor.tap("choose clowns a1 b1", "decline clowns")
    assert drafted(visitor) == ["cover 3", "pick 4", "build a1 b1 a2"]


def test_asking_for_a_mini_raises_the_number():
    visitor = seated(yard(MINIS))
    visitor.tap("take take 2", "square h8", "choose spare")
    assert drafted(visitor)[0] == "cover 5" and "spare" in drafted(visitor)
    visitor.tap("decline spare")
    assert drafted(visitor) == ["cover 2", "take 2", "lay g7 .#/.#"]


def test_each_tap_spends_a_peanut_and_one_more_spends_none():
    visitor = seated(yard(["peanuts"], peanuts=2))
    visitor.tap("choose cover 1", "take take 1", "peanut", "peanut")
    assert drafted(visitor) == ["cover 1", "spend 2", "take 1"]
    assert label(visitor, "choose cover 1") == "Number 1 +2 peanuts"
    visitor.tap("peanut")
    assert drafted(visitor) == ["cover 1", "take 1"]


def test_peanuts_are_spent_unasked_only_where_no_number_will_do():
    visitor = seated(yard(["peanuts"], peanuts=2, hand={"numbers": (1, 2)}))
    visitor.tap(pick("##"))
    assert drafted(visitor) == ["cover 2", "pick 2"]
    visitor.tap(CORNER, "square a1")
    assert drafted(visitor) == ["cover 2", "spend 1", "pick 4", "build a1 b1 a2"]


def test_of_two_finales_met_at_once_the_player_takes_one():
    cards = (FinaleCard("full-house", 7), FinaleCard("hear-ye", 7))
    match = yard(["grand-finales"], deal={"finales": cards}, bigtop=4, barkers="f1 f2 e1")
    visitor = seated(match)
    visitor.tap("choose cover 1", "choose pass")
    assert visitor.forward() == ["choose finale 1", "choose finale 2"]
    visitor.tap("choose finale 2", "confirm")
    assert visitor.model.match.state.hand.finales == ("hear-ye",)


def test_where_a_tickets_square_matters_it_can_be_moved():
    visitor = seated(yard(deal={"ticket_squares": True}))
    visitor.tap("choose cover 2", "square c2", "square c4", "square e3", "square b4", "confirm")
    assert sorted(record(visitor)[-2:]) == ["ticket b4", "ticket e3"]


def test_a_surveyor_keeps_one_of_three_and_a_turntable_turns_it():
    visitor = seated(yard(tricks=("surveyor", "turntable")))
    visitor.tap("take take 1", "confirm")
    assert visitor.forward() == ["choose keep 1", "choose keep 2", "choose keep 3"]
    visitor.tap("choose keep 1", "square h8", "choose keep 2", "rotate", "confirm")
    assert record(visitor)[2:4] == ["keep 2", "lay g7 ##/.."]


def test_a_private_showing_is_reserved_from_the_box_and_built_later():
    visitor = seated(yard(deal={"tricks": ("private-showing",)}))
    visitor.tap(pick("##"), "square a3")
    visitor.tap("take reserve 1", "take reserve 2")
    assert "Set aside for you: Shooting Gallery" in visitor.text
    visitor.tap("confirm", "choose pick", "square d6", "confirm")
    assert record(visitor)[-3:-1] == ["cover 3", "pick"]


def test_an_encore_is_a_second_tap_on_the_guest():
    visitor = seated(yard(tricks=("encore",)))
    visitor.tap("square c2", "square c2", "confirm")
    assert record(visitor) == ["cover 1", "encore c2"]


def test_bright_lights_tickets_a_diagonal_unless_it_is_declined():
    visitor = seated(yard(tricks=("bright-lights",)))
    visitor.tap("square c2", "square c3", "square a4")
    assert drafted(visitor)[-1] == "light a4"
    visitor.tap("decline light", "confirm")
    assert record(visitor)[-1] == "skip"


def test_a_showstoppers_second_action_follows_the_first_confirmation():
    visitor = seated(yard(tricks=("showstopper",)))
    visitor.tap("choose cover 1", "square c2", "square c3", pick("#"), "square f4", "confirm")
    assert record(visitor) == ["cover 1", "pick 1", "build f4"]
    assert {"confirm", "square c2"} <= set(visitor.forward())
    visitor.tap("square c2", "square c3", "confirm")
    assert visitor.model.match.state.hand.numbers == (2, 3, 4, 5)
    assert record(visitor)[3:] == ["guest c2", "walk c3"]


def test_an_empty_entry_is_refilled_by_a_tap_on_it():
    visitor = seated(yard(entry=1, tricks=("send-in-the-clowns",)))
    visitor.tap("square entry-2", "confirm")
    assert record(visitor) == ["refill"]


def test_tickets_are_returned_in_knoxville():
    visitor = seated(
        yard(["golden-tickets"], deal={"races": True}, tickets="a4 b4 d4", golden="d1")
    )
    visitor.tap("choose return 1", "square d1", "square a4", "square b4", "square d4")
    visitor.tap("confirm", "card")
    assert visitor.model.match.state.ground.bonuses.ticket == (10,)
    assert "Tickets returned 1st 10 Player 1 2nd 7 open" in visitor.text


def test_the_size_bonus_is_asked_about():
    visitor = seated(yard(deal={"races": True}))
    visitor.tap(pick("##/##"), "square e6")
    assert visitor.forward() == ["choose claim", "decline claim"]
    visitor.tap("decline claim", "choose claim", "confirm")
    assert visitor.model.match.state.ground.bonuses.size == (4,)


def test_each_kind_of_gift_can_be_taken():
    visitor = seated(yard(GIFTS, turn={"gifts": 7}))
    visitor.tap("tool gift-clown", "square a4", "choose bigtop", "confirm")
    visitor.tap("tool gift-ticket", "square a4", "square b4", "confirm")
    visitor.tap("choose bigtop", "tool gift-clown", "square d1", "confirm")
    visitor.tap("tool mini", "square f4", "tool mini", "square c1", "confirm")
    visitor.tap(CORNER, "square a1", "confirm", "decline gift", "confirm")
    assert record(visitor) == [
        *("bigtop", "ticket b4", "clowns d1", "pave f4", "dig c1"),
        *("pick 4", "build a1 b1 a2", "skip"),
    ]


def test_a_gift_with_nowhere_to_go_is_not_offered():
    visitor = seated(yard(GIFTS, turn={"gifts": 1}, picture="##..---- ##..----", guests=""))
    assert [act for act in visitor.acts() if act.startswith("tool")] == ["tool mini"]


def test_two_minis_are_told_as_one_deed():
    visitor = seated(yard(MINIS, spare_minis=2))
    visitor.tap("tool mini", "square f3", "tool mini", "square f2", "confirm")
    assert visitor.device.announced[-1].startswith("Player 1: Laid 2 mini foundations (f2, f3).")


def test_with_nothing_else_to_do_confirm_passes_with_the_lowest_number():
    visitor = seated(yard(picture=" ".join(["........"] * 8), guests="", entry=0))
    assert label(visitor, "confirm") == "Pass" and visitor.forward() == ["confirm"]
    visitor.tap("confirm")
    assert record(visitor) == ["cover 1", "pass"]
