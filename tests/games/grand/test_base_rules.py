"""The table and the three actions."""

import pytest

from carnival.core.errors import BadSetup, IllegalMove
from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules import game
from carnival.games.grand.rules.actions import paths
from tests.games.grand.staging import (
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
    sizes_offered,
    squares_for,
    staged,
)

SITES = ground(*["########"] * 4)
WALKWAYS = ["........"] * 8


@pytest.mark.parametrize(("players", "stock"), [(1, 3), (2, 5), (3, 6), (4, 8)])
def test_the_deal_follows_the_number_of_players(players, stock):
    state = dealt(players)
    by_size = [
        sum(n for n, size in zip(state.supply, state.deal.sizes, strict=True) if size == wanted)
        for wanted in range(1, 7)
    ]
    assert by_size == [stock] * 5 + [0]
    assert supplies.barkers(state) == stock
    assert supplies.guests(state) == 30 - 2 * players
    assert (len(state.railyard), len(state.stack), len(state.deal.tricks)) == (4, 80, 3)


def test_the_stack_is_the_same_whatever_else_is_in_play():
    plain, busy = dealt(1, seed=9), dealt(4, seed=9, city="hartford")
    assert (plain.railyard, plain.stack) == (busy.railyard, busy.stack)
    assert plain.stack != dealt(1, seed=10).stack


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (5, {}, "1 to 4"),
        (1, {"city": "savannah"}, "no solo game"),
        (1, {"city": "paris"}, "no city"),
        (1, {"city": "tulsa", "modules": ()}, "requires"),
        (1, {"modules": ("enormous-attractions",)}, "peanuts"),
        (1, {"difficulty": "silly"}, "no difficulty"),
        (2, {"finales": "regular"}, "solo"),
        (1, {"seed": -1}, "seed"),
    ],
)
def test_a_bad_setup_names_its_cause(players, options, cause):
    with pytest.raises(BadSetup, match=cause):
        dealt(players, **options)


def test_seven_rounds_of_five_turns_and_the_start_passes_left():
    state, order = dealt(3), []
    while game.seat(state) is not None:
        order.append((state.round, state.seat))
        state = passed(state)
    assert order == [(r + 1, (r + turn) % 3) for r in range(7) for turn in range(15)]


def test_a_number_stays_covered_until_the_next_round():
    state = play(staged(ground()), "cover 3, pass")
    assert offered(state, "cover") == ["cover 1", "cover 2", "cover 4", "cover 5"]
    with pytest.raises(IllegalMove, match="covered until the next round"):
        play(state, "cover 3")
    assert len(offered(passed(state, 4), "cover")) == 5


def test_a_number_reaches_the_slots_up_to_it():
    state = play(staged(ground()), "cover 3")
    assert offered(state, "take") == ["take 1", "take 2", "take 3"]
    with pytest.raises(IllegalMove, match="Slot 4 needs a number of 4"):
        play(state, "take 4")


def test_a_foundation_goes_unturned_on_any_empty_plot():
    state = play(staged(ground("..", "..")), "cover 3, take 3")
    assert len(game.moves(state)) == 15
    with pytest.raises(IllegalMove, match="already has a foundation"):
        play(state, "lay a1 #./#.")
    with pytest.raises(IllegalMove, match="cannot turn"):
        play(state, "lay g7 ##/..")
    with pytest.raises(IllegalMove, match="one whole plot"):
        play(state, "lay d4 #./#.")
    laid = play(state, "lay g7 #./#.").ground
    assert (laid.sites, laid.walkways) == (at("g7 g8"), at("a1 b1 a2 b2 h7 h8"))


def test_higher_tiles_slide_down_and_a_new_one_enters_slot_five():
    before = staged(ground())
    held = play(before, "cover 4, take 3")
    after = play(held, "lay a1 #./#.")
    assert after.railyard == (SOLID, FLOOR, CORNER, before.stack[0])
    assert not game.revealed(before, held)
    assert game.revealed(held, after)


def test_a_blind_tile_must_be_placed_and_then_the_railyard_may_be_redealt():
    before = play(staged(ground(), stack=(LANE, *[CORNER] * 5)), "cover 1")
    drawn = play(before, "take 1")
    assert game.revealed(before, drawn)
    assert {move.verb for move in game.moves(drawn)} == {"lay"}
    laid = play(drawn, "lay a1 #./#.")
    assert play(laid, "skip").railyard == before.railyard
    swept = play(laid, "sweep")
    assert (swept.railyard, swept.discards) == ((CORNER,) * 4, before.railyard)


def test_an_empty_stack_is_rebuilt_from_the_discards():
    before = play(staged(ground(), stack=(), discards=(LANE, LANE, LANE)), "cover 1")
    after = play(before, "take 1")
    assert (after.turn.tiles, after.stack, after.discards) == ((LANE,), (LANE, LANE), ())
    assert game.revealed(before, after)


def test_no_tile_can_be_taken_from_nothing_or_for_a_full_fairground():
    assert offered(play(staged(ground(), stack=()), "cover 2"), "take") == ["take 2"]
    with pytest.raises(IllegalMove, match="Every plot"):
        play(staged(ground(*WALKWAYS)), "cover 5, take 2")


def test_an_attraction_is_no_larger_than_the_number_and_must_fit():
    assert sizes_offered(play(staged(SITES), "cover 3")) == [1, 2, 3]
    assert sizes_offered(play(staged(ground("#.", "#.")), "cover 5")) == [1, 2]
    with pytest.raises(IllegalMove, match="too low"):
        play(staged(SITES), "cover 2, build a1 a2 a3")


@pytest.mark.parametrize("squares", ["a1 a2 a3 b1", "b1 b2 b3 a1", "a1 b1 c1 c2", "a2 b2 c2 c1"])
def test_an_attraction_may_be_turned_and_flipped(squares):
    state = play(staged(SITES), f"cover 4, build {squares}")
    assert state.ground.attractions == (at(squares),)
    assert state.ground.sites == SITES.sites ^ at(squares)
    assert sum(state.supply) == len(state.supply) - 1


def test_an_attraction_lies_wholly_on_open_sites_and_never_wraps():
    state = staged(ground("#.A#----", "###.####"))
    for squares in ("c1 d1", "c1 c2", "h1 h2"):
        with pytest.raises(IllegalMove, match="wholly on open sites"):
            play(state, f"cover 2, build {squares}")
    with pytest.raises(IllegalMove, match="not the shape"):
        play(state, "cover 2, pick 2, build h1 a2")


def test_steps_are_the_number_plus_barkers_and_the_first_enters_row_one():
    assert squares_for(play(staged(ground("..", ".#")), "cover 1, guest"), "walk") == "a1"
    lane = ground(".#", ".#", ".#", ".#b#")
    assert squares_for(play(staged(lane), "cover 2, guest"), "walk") == "a1 a2 a3"


@pytest.mark.parametrize("blocker", "gb#A-")
def test_only_free_walkways_can_be_crossed(blocker):
    state = play(staged(ground(".", blocker, "g.")), "cover 5, guest a1")
    assert squares_for(state, "walk") == "b1"
    with pytest.raises(IllegalMove, match="No open path"):
        play(state, "walk a3")


def test_a_guest_must_end_somewhere_new_and_never_returns_to_an_entry():
    with pytest.raises(IllegalMove, match="somewhere new"):
        play(staged(ground("g.")), "cover 2, guest a1, walk a1")
    with pytest.raises(IllegalMove, match="nowhere to walk"):
        play(staged(ground("g#.")), "cover 5, guest a1")


def test_the_bigtop_is_one_step_past_row_eight_and_earns_no_ticket():
    state = staged(ground(".A", ".", "g", *["-"] * 5))
    with pytest.raises(IllegalMove, match="too far for 2 steps"):
        play(state, "cover 2, guest a6, bigtop")
    arrived = play(state, "cover 3, guest a6, bigtop").ground
    assert (arrived.bigtop, arrived.guests, arrived.tickets) == (1, 0, 0)


def test_each_adjacent_attraction_with_room_gains_one_ticket():
    board = ground("DAA", "B.A", "CgE", tickets="a2")
    after = play(staged(board), "cover 1, guest b1, walk b2").ground
    gained = [(a & after.tickets & ~board.tickets).bit_count() for a in after.attractions]
    assert gained == [1, 0, 0, 0, 0]


def test_the_last_guest_off_the_entries_refills_them_and_brings_a_barker():
    first = play(staged(ground("....")), "cover 1, guest, walk a1")
    assert (first.ground.entry, first.phase) == (1, Phase.NUMBER)
    second = play(first, "cover 2, guest, walk b1")
    assert (second.ground.entry, squares_for(second, "barker")) == (2, "c1 d1")
    assert play(second, "barker d1").ground.barkers == at("d1")


@pytest.mark.parametrize(("bigtop", "refilled"), [(28, 1), (29, 0)])
def test_the_refill_stops_with_the_supply_and_the_barker_still_comes(bigtop, refilled):
    state = play(staged(ground("..", entry=1, bigtop=bigtop)), "cover 1, guest, walk a1")
    assert (state.ground.entry, state.phase) == (refilled, Phase.BARKER)


@pytest.mark.parametrize("row", [".#", "..bbb"])
def test_no_barker_comes_without_a_free_walkway_or_when_none_is_left(row):
    board = ground(row, entry=1)
    state = play(staged(board), "cover 1, guest, walk a1")
    assert (state.phase, state.ground.barkers) == (Phase.NUMBER, board.barkers)


def test_alone_the_railyard_is_redealt_after_each_round():
    alone, together = dealt(1), dealt(2)
    assert passed(alone, 4).railyard == alone.railyard
    after = passed(alone, 5)
    assert (after.railyard, after.discards) == (alone.stack[:4], alone.railyard)
    assert passed(together, 10).stack == together.stack


def test_a_route_is_a_shortest_walk():
    board = ground("...", ".#.", "g#.")
    assert [grid.names(s)[0] for s in paths.route(board, at("a1"), at("c2"), 9)] == (
        ["a2", "a3", "b3", "c3", "c2"]
    )
    assert paths.route(board, 0, at("c2"), 9) == [at("c1"), at("c2")]
    assert len(paths.route(ground(*WALKWAYS), 0, 0, 9)) == 8


@pytest.mark.parametrize(
    "text", ["", "fly 3", "walk z9", "lay", "lay h8 ##/##", "lay a1 #x/##", "cover ²", "x" * 999]
)
def test_nonsense_is_not_a_move(text):
    with pytest.raises(IllegalMove, match="not a move"):
        game.parse(text)
