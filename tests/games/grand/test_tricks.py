"""Every trick's goal and ability, and the race to meet it."""

import pytest

from carnival.core.errors import IllegalMove
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model import grid
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules import awards, game
from tests.games.grand.staging import (
    ALL_BUT_DOUBLES,
    CORNER,
    FLOOR,
    LANE,
    SOLID,
    at,
    dealt,
    ground,
    offered,
    passed,
    play,
    shape_number,
    sizes_offered,
    squares_for,
    staged,
)

PASS = "cover 1, pass"
SITES = ["########"] * 2
TOP = ["-"] * 4


def table(*grounds, **options):
    return staged(*grounds, modules=ALL_BUT_DOUBLES, **options)


def plots(*indexes, **fields):
    return ground(**fields)._replace(walkways=grid.union(grid.PLOTS[n] for n in indexes))


def having(trick, *rows, **fields):
    return table(ground(*rows, tricks=tuple(trick.split()), **fields))


# A Fairground and turn that meet the goal, then a pair that falls just short.
GOALS = {
    "backstage-pass": (
        (ground("AAA", tickets="a1 b1", golden="c1"), PASS),
        (ground("AAB", tickets="a1 b1 c1"), PASS),
    ),
    "tall-tale": ((ground("ABCDE"), PASS), (ground("ABCDE", tickets="a1"), PASS)),
    "private-showing": (
        (ground("A#B"), "cover 1, build b1"),
        (ground("AAB", "A#."), "cover 1, build b1"),
    ),
    "shortcuts": ((ground("g", *TOP, bigtop=1), PASS), (ground("g", *TOP[1:], bigtop=1), PASS)),
    "turntable": ((plots(4, 5, 6, 7), PASS), (plots(3, 4, 5, 6), PASS)),
    "excuse-me": ((ground("ggg"), PASS), (ground("gg", bigtop=1), PASS)),
    "express-freight": ((plots(1, 5, 9, 13), PASS), (plots(0, 1, 2, 3, 5, 9), PASS)),
    "master-builder": (
        (ground(*SITES), "cover 5, build a1 b1 c1 d1 e1"),
        (ground(*SITES, peanuts=1), "cover 5, spend 1, build a1 b1 c1 a2 b2 c2"),
    ),
    "word-of-mouth": ((ground(bigtop=1), PASS), (ground("g", *["-"] * 7), PASS)),
    "bright-lights": ((ground("bb"), PASS), (ground("b"), PASS)),
    "opening-day": (
        (ground("ABBCCC", tickets="a1 b1 d1"), PASS),
        (ground("ABBCCCD", tickets="a1 b1 g1"), PASS),
    ),
    "encore": (
        (ground("-A", "B.C", "-g"), "cover 1, guest b1, walk b2"),
        (ground("-A", "B.C", "-g", tickets="a2"), "cover 1, guest b1, walk b2"),
    ),
    "pushcarts": ((ground("AB"), PASS), (ground("ABB"), PASS)),
    "surveyor": ((plots(0, 1, 2, 9), PASS), (plots(0, 1, 2, 9, spare_minis=1), PASS)),
    "showstopper": (
        (ground(*SITES, peanuts=1), "cover 5, spend 1, build a1 b1 c1 a2 b2 c2"),
        (ground(*SITES), "cover 5, build a1 b1 c1 d1 e1"),
    ),
    "gather-round": (
        (ground("g..", "AgA", "..A", "..g", clowns="a3 c3 c2"), PASS),
        (ground("g..", "AgA", "g.A", clowns="a2 c2 c1"), PASS),
    ),
    "free-peanuts": ((ground(peanuts=3), PASS), (ground(peanuts=3), "cover 1, spend 1, pass")),
    "send-in-the-clowns": (
        (ground("AB", clowns="a1 b1"), PASS),
        (ground("AABB", clowns="a1 b1 d1"), PASS),
    ),
    "get-your-tickets-here": (
        (ground("ABC", golden="a1 b1 c1"), PASS),
        (ground("ABC", golden="a1 b1", tickets="c1"), PASS),
    ),
    "topsy-turvy": ((plots(0, 3, 12, 15), PASS), (plots(0, 3, 12, 14), PASS)),
    "blockbuster-attraction": (
        (ground("g#g"), "cover 1, build b1"),
        (ground("g..", ".#g"), "cover 1, build b1"),
    ),
    "change-of-plans": (
        (ground("..", minis="a1", spare_minis=1), "dig b1, " + PASS),
        (ground("..", "..", minis="a1", spare_minis=1), "dig b2, " + PASS),
    ),
    "food-festival": ((plots(5, 6, 9, 10), PASS), (plots(5, 6, 9, 11), PASS)),
}


@pytest.mark.parametrize("trick", TRICKS)
def test_a_goal_is_met_exactly_when_it_says(trick):
    for (board, script), expected in zip(GOALS[trick], [(trick,), ()], strict=True):
        assert play(table(board, tricks=[trick]), script).ground.tricks == expected


def test_tricks_are_dealt_only_when_their_modules_are_in_play():
    def seen(modules):
        return {t for seed in range(120) for t in dealt(seed=seed, modules=modules).deal.tricks}

    base = seen(())
    assert len(base) == 14
    assert seen(("peanuts",)) - base == {"blockbuster-attraction", "food-festival"}
    assert seen(ALL_BUT_DOUBLES) == set(TRICKS)


def test_others_have_until_the_end_of_their_own_next_turn():
    close = ground("A#")
    state = passed(staged(ground("AB"), close, close, tricks=["pushcarts"]))
    assert awards.last_chance(state, 2) == ["pushcarts"]
    state = passed(play(state, "cover 1, build b1"), 3)
    state = play(state._replace(supply=(1,) * len(state.supply)), "cover 2, build b1")
    assert [g.tricks for g in state.grounds] == [("pushcarts",), ("pushcarts",), ()]
    assert state.hands[2].lost_tricks == ("pushcarts",)


def test_a_free_action_after_the_action_still_beats_the_deadline():
    rival = ground("..", minis="a1 b1")
    state = table(rival, ground("..", minis="a1", spare_minis=1), tricks=["change-of-plans"])
    state = play(passed(state), "cover 1, pass, pave b1")
    assert state.grounds[1].tricks == ("change-of-plans",)


def test_a_met_trick_is_never_lost():
    state = passed(staged(ground("ABCDE."), tricks=["tall-tale"]))
    state = passed(play(state, "cover 2, guest, walk f1"), 30)
    assert (state.ground.tricks, state.ground.tickets) == (("tall-tale",), at("e1"))


def test_alone_unmet_tricks_leave_after_rounds_two_three_and_four():
    state, left = staged(ground("AB"), tricks=["encore", "pushcarts", "shortcuts"]), []
    for _ in range(5):
        state = passed(state, 4)
        assert state.hand.lost_tricks == (left[-1] if left else ())
        state = passed(state)
        left.append(state.hand.lost_tricks)
    assert left == [(), *[("encore",)] * 2, *[("encore", "shortcuts")] * 2]


def test_backstage_pass_crosses_sites_but_ends_on_a_walkway():
    state = play(having("backstage-pass", "g#.A."), "cover 5, guest a1")
    assert squares_for(state, "walk") == "c1"


def test_private_showing_reserves_one_attraction_from_the_box_for_one_player():
    state = table(ground("A#B###"), ground(*SITES), tricks=["private-showing"])
    line, huge = (shape_number(state, s) for s in ("a1 b1 c1", "a1 b1 c1 a2 b2 c2"))
    box = tuple(int(n in (line, huge)) for n in range(1, len(state.box) + 1))
    state = play(state._replace(box=box), "cover 1, build b1")
    assert offered(state, "reserve") == [f"reserve {line}"]
    state = play(state, f"reserve {line}, cover 3")
    assert "pick" not in offered(state, "pick")
    state = play(state, "pass")
    assert "pick" not in offered(play(state, "cover 2"), "pick")
    built = play(state, "cover 3, pick, build d1 e1 f1")
    assert (built.supply, built.hands[0].reserved) == (state.supply, 0)
    assert at("d1 e1 f1") in built.grounds[0].attractions


def test_shortcuts_step_diagonally_between_anything():
    state = play(having("shortcuts", "A.", "gB"), "cover 1, guest a1")
    assert squares_for(state, "walk") == "b2"


@pytest.mark.parametrize(
    ("tricks", "ways"),
    [
        ("", {"#./.."}),
        ("turntable", {"#./..", ".#/..", "../#."}),
        ("change-of-plans", {"#./..", "../.#"}),
        ("turntable change-of-plans", {"#./..", ".#/..", "../#.", "../.#"}),
    ],
)
def test_turning_a_foundation(tricks, ways):
    state = play(having(tricks), "cover 5, take 5")
    assert {text.split()[2] for text in offered(state, "lay")} == ways


def test_excuse_me_passes_guests_but_not_barkers():
    state = play(having("excuse-me", "gg.b."), "cover 5, guest a1")
    assert squares_for(state, "walk") == "c1"


def test_express_freight_reaches_every_slot():
    assert len(offered(play(having("express-freight"), "cover 1"), "take")) == 5


def test_master_builder_adds_a_size_up_to_five_and_no_clowns():
    state = having("master-builder", *SITES)
    assert sizes_offered(play(state, "cover 2")) == [1, 2, 3]
    assert sizes_offered(play(state, "cover 5")) == [1, 2, 3, 4, 5]
    assert play(state, "cover 2, build a1 b1").phase == Phase.NUMBER


def test_word_of_mouth_adds_a_step():
    assert squares_for(play(having("word-of-mouth", "g..."), "cover 1, guest a1"), "walk") == (
        "b1 c1"
    )


def test_bright_lights_may_ticket_one_diagonal_attraction_with_the_moves_kind():
    state = play(having("bright-lights", "AbB", "C.-", "Cg-"), "cover 1, guest b1, walk b2")
    assert squares_for(state, "light") == "a3 c3"
    assert play(state, "light c3").ground.golden == at("a1 c3")
    assert play(state, "skip").ground.golden == at("a1")


def test_opening_day_gives_a_regular_ticket_to_a_build_beside_a_guest():
    state = having("opening-day", "bg##.#")
    assert play(state, "cover 2, build c1 d1").ground.tickets == at("c1")
    assert play(state, "cover 1, build f1").ground.all_tickets == 0


def test_encore_earns_tickets_and_peanuts_in_place_once_a_round():
    state = play(having("encore", "AgBB"), "cover 1, encore b1")
    assert (state.ground.tickets, state.ground.peanuts) == (at("a1 c1"), 1)
    with pytest.raises(IllegalMove, match="had your encore"):
        play(state, "cover 2, encore b1")
    assert play(passed(state, 4), "cover 1, encore b1").ground.tickets == at("a1 c1 d1")


def test_pushcarts_build_size_one_on_an_empty_walkway():
    state = play(having("pushcarts", "..gb"), "cover 2")
    assert sizes_offered(state) == [1]
    state = play(state, "pick 1")
    assert squares_for(state, "build") == "a1 b1"
    assert play(state, "build a1").ground.free_walkways == at("b1")


def test_surveyor_keeps_one_of_three():
    state = having("surveyor")._replace(stack=(SOLID, LANE, FLOOR, CORNER))
    state = play(state, "cover 1, take 1, keep 2")
    assert (state.turn.tiles, state.discards, state.stack) == ((LANE,), (SOLID, FLOOR), (CORNER,))


def test_showstopper_gives_a_second_action_of_another_kind():
    state = play(having("showstopper", "##.."), "cover 1, build b1")
    with pytest.raises(IllegalMove, match="another kind"):
        play(state._replace(supply=(1,) * len(state.supply)), "build a1")
    assert offered(state, "take") == ["take 1"]
    assert play(state, "end").phase == Phase.NUMBER
    state = play(state, "guest, walk c1")
    assert (state.phase, state.ground.tickets) == (Phase.NUMBER, at("b1"))


@pytest.mark.parametrize(
    "script", ["cover 2, guest, walk c1", "cover 1, spend 1, guest, walk c1", "cover 1, pass"]
)
def test_showstopper_needs_a_bare_one_and_a_first_action(script):
    assert play(having("showstopper", "##..", peanuts=1), script).phase == Phase.NUMBER


def test_goals_are_checked_between_a_showstoppers_actions():
    board = ground("g#", *["-"] * 7, tricks=("showstopper",))
    state = play(table(board, tricks=["word-of-mouth"]), "cover 1, guest a8, bigtop")
    assert (state.phase, state.ground.tricks[-1]) == (Phase.AFTER, "word-of-mouth")


def test_gather_round_crosses_barkers_for_nothing():
    state = play(having("gather-round", "gbb....."), "cover 1, guest a1")
    assert squares_for(state, "walk") == "d1 e1 f1"
    state = play(having("gather-round", ".", ".", ".", "b"), "cover 1, guest")
    assert squares_for(state, "walk") == "a2 a3"


@pytest.mark.parametrize(("trick", "phase"), [("free-peanuts", Phase.SPARE), ("", Phase.NUMBER)])
def test_free_peanuts_brings_a_mini_with_a_four(trick, phase):
    assert play(having(trick), "cover 4, take 2, lay a1 ##/##").phase == phase


def test_send_in_the_clowns_refills_one_entry_without_a_barker():
    state = play(having("send-in-the-clowns", "...."), "cover 1, guest, walk a1, refill")
    assert (state.ground.entry, state.ground.barkers, state.phase) == (2, 0, Phase.NUMBER)
    assert not offered(state, "refill")
    assert not offered(having("send-in-the-clowns", entry=1, bigtop=29), "refill")


def test_get_your_tickets_here_tickets_one_attraction_in_row_eight():
    state = having("get-your-tickets-here", "gbABC", "D", *["-"] * 6, tickets="e8")
    state = play(state, "cover 1, guest a8, bigtop")
    assert squares_for(state, "ticket") == "c8 d8"
    after = play(state, "ticket d8")
    assert (after.ground.tickets, after.phase) == (at("d8 e8"), Phase.NUMBER)


@pytest.mark.parametrize(("held_elsewhere", "gained"), [(0, 2), (11, 1)])
def test_topsy_turvy_takes_two_minis_once(held_elsewhere, gained):
    state = table(plots(0, 3, 12, 15), ground(spare_minis=held_elsewhere), tricks=["topsy-turvy"])
    assert passed(state, 4).grounds[0].spare_minis == gained


@pytest.mark.parametrize(
    ("tricks", "peanuts"),
    [
        ("", 1),
        ("blockbuster-attraction", 2),
        ("food-festival", 2),
        ("food-festival blockbuster-attraction", 3),
    ],
)
def test_more_attractions_give_peanuts(tricks, peanuts):
    state = having(tricks, "ABB-", "C.--", "-gDD")
    assert play(state, "cover 1, guest b1, walk b2").ground.peanuts == peanuts


def test_tall_tale_changes_the_final_score():
    def sets(tricks):
        state = staged(ground("ABCC", tickets="a1 b1 c1", tricks=tricks))
        return game.result(passed(state, 35)).players[0].lines["sets"]

    assert (sets(()), sets(("tall-tale",))) == (0, 3)


@pytest.mark.parametrize("trick", TRICKS)
def test_progress_reads_as_a_number(trick):
    assert str(TRICKS[trick].goal.progress(ground())) == "0"
