"""The seven modules in play, and what Knoxville and Des Moines add to it."""

import pytest

from carnival.core.errors import IllegalMove
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.fairground import Bonuses
from carnival.games.grand.model.state import FinaleCard, Phase
from carnival.games.grand.rules import awards, game
from carnival.games.grand.rules.actions import foundations
from tests.games.grand.staging import (
    ALL_BUT_DOUBLES,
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

SITES = ["########"] * 2


def table(*grounds, **options):
    return staged(*grounds, modules=ALL_BUT_DOUBLES, **options)


def holding(**masks):
    """A rival who holds so many pieces, to run the supply down."""
    return ground()._replace(**{field: (1 << count) - 1 for field, count in masks.items()})


def row(number, count=8):
    return " ".join(grid.NAMES[8 * (number - 1) :][:count])


def test_doubles_are_laid_in_seat_order_before_the_first_turn():
    state = dealt(3, city="tulsa")
    assert len(set(state.deal.doubles)) == 3
    for seat in range(3):
        assert (state.phase, state.seat) == (Phase.DOUBLE, seat)
        state = game.play(state, game.moves(state)[0])
    assert (state.phase, state.seat, state.turns_taken) == (Phase.NUMBER, 0, 0)
    assert [g.large_mallets for g in state.grounds] == [14] * 3


def test_a_double_lies_either_face_up_in_any_rotation_on_two_adjacent_plots():
    state = dealt(city="tulsa")
    faces = (grid.drawn(["###.", "#..."]), grid.drawn(["####", "...."]))
    state = state._replace(deal=state.deal._replace(doubles=(faces,)))
    ways = {text.split()[2] for text in offered(state, "lay")}
    assert {"###./#...", "##/.#/.#/..", "...#/.###", "../#./#./##", "..../####"} < ways
    assert (len(ways), len(game.moves(state))) == (8, 8 * 12)
    assert foundations.double_turns(faces[0])[0][1] == faces[0]


def test_a_foundation_with_five_or_more_offers_a_mini():
    state = play(table(ground(peanuts=3)), "cover 2, spend 3, take 2, lay a1 ##/##")
    assert play(state, "spare").ground.spare_minis == 1
    assert play(state, "skip").ground.spare_minis == 0
    for state in (staged(ground()), table(ground(), ground(spare_minis=12))):
        assert play(state, "cover 5, take 2, lay a1 ##/##").phase == Phase.NUMBER


def test_a_mini_goes_on_a_bare_foundation_square_with_either_face():
    state = table(ground(".#Agb.", minis="f1", spare_minis=2))
    assert squares_for(state, "pave") == squares_for(state, "dig") == "a1 b1"
    after = play(state, "dig a1, pave b1").ground
    assert (after.sites, after.free_walkways, after.spare_minis) == (at("a1"), at("b1 f1"), 0)


def test_free_actions_come_before_or_after_the_action_and_hold_the_turn_open():
    state = table(ground("..", spare_minis=1), ground())
    with pytest.raises(IllegalMove, match="Not now"):
        play(state, "cover 1, guest, dig b1")
    state = play(state, "cover 1, guest, walk a1")
    assert (state.phase, state.seat) == (Phase.AFTER, 0)
    assert play(state, "end").seat == play(state, "dig b1").seat == 1


def test_building_over_a_mini_returns_it():
    state = table(ground("#", minis="a1"))
    assert (supplies.minis(state), supplies.minis(play(state, "cover 1, build a1"))) == (11, 12)


def test_a_guest_beside_a_barker_places_golden_tickets():
    board, script = ground("-b", "A.B", "-g"), "cover 1, guest b1, walk b2"
    assert play(table(board), script).ground.golden == at("a2 c2")
    assert play(staged(board), script).ground.tickets == at("a2 c2")
    assert play(table(ground("b", "A.B", "-g")), script).ground.tickets == at("a2 c2")


def test_the_player_picks_who_gets_the_last_golden_ticket():
    state = table(ground("-b", "A.B", "-g"), holding(golden=39))
    after = play(state, "cover 1, guest b1, walk b2, ticket c2").grounds[0]
    assert (after.golden, after.tickets) == (at("c2"), at("a2"))


@pytest.mark.parametrize(("city", "choice"), [("duluth", "b1 c1"), ("utica", "")])
def test_the_square_of_a_ticket_is_asked_only_where_it_matters(city, choice):
    state = play(staged(ground(".AAA", tickets="d1"), city=city), "cover 1, guest, walk a1")
    assert squares_for(state, "ticket") == choice


@pytest.mark.parametrize(
    ("number", "elsewhere", "most"), [(2, 0, 0), (3, 0, 1), (5, 0, 2), (5, 19, 1), (5, 20, 0)]
)
def test_clowns_are_the_number_less_the_size_one_a_square(number, elsewhere, most):
    state = play(table(ground(*SITES), holding(clowns=elsewhere)), f"cover {number}, build a1 b1")
    assert max((len(text.split()) - 1 for text in offered(state, "clowns")), default=0) == most


def test_a_clown_takes_no_room_from_tickets():
    state = play(table(ground(".#")), "cover 2, build b1, clowns b1, cover 1, guest, walk a1")
    assert state.ground.clowns == state.ground.tickets == at("b1")


@pytest.mark.parametrize(("elsewhere", "gained"), [(0, 2), (19, 1), (20, 0)])
def test_each_adjacent_food_stand_gives_a_peanut_full_or_not(elsewhere, gained):
    state = table(ground("A.B", tickets="a1"), ground(peanuts=elsewhere))
    assert play(state, "cover 1, guest, walk b1").grounds[0].peanuts == gained


def test_peanuts_add_to_the_number_without_limit_and_return_to_the_supply():
    state = play(table(ground(*["."] * 8, peanuts=9)), "cover 1, spend 8")
    assert (supplies.peanuts(state), offered(state, "spend")) == (19, [])
    assert play(state, "guest, bigtop").ground.bigtop == 1


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_there_is_one_more_enormous_attraction_than_players(players):
    state = dealt(players, city="hartford")
    assert sum(state.supply[state.deal.sizes.index(6) :]) == players + 1
    assert len(state.deal.finales) == players


def test_an_enormous_attraction_needs_a_six():
    state = play(table(ground(*SITES, peanuts=1)), "cover 5")
    assert 6 not in sizes_offered(state)
    assert 6 in sizes_offered(play(state, "spend 1"))


def paved(plots, **fields):
    return ground(**fields)._replace(walkways=grid.union(grid.PLOTS[:plots]))


TWENTY = ["AAAAABBB", "CCCCCDDD", "EEEEEFFF"]
# A Fairground that meets the goal, then one that falls just short.
FINALE_GOALS = {
    "snack-food": (ground(peanuts=8), ground(peanuts=7)),
    "clown-car": (ground("ABCD", clowns=row(1, 4)), ground("ABCCD", clowns=row(1, 5))),
    "go-for-gold": (ground("AAAABBBB", golden=row(1)), ground("AAAABBBB", golden=row(1, 7))),
    "sold-out": (ground("AAAAAA", tickets=row(1, 6)), ground("AAAAAB", tickets=row(1, 6))),
    "ticket-master": (
        ground(*TWENTY, tickets=f"{row(1)} {row(2)}", golden=row(3, 4)),
        ground(*TWENTY, tickets=f"{row(1)} {row(2)}", golden=row(3, 3)),
    ),
    "full-house": (ground(bigtop=4), ground("g", bigtop=3)),
    "paved-over": (paved(16), paved(15)),
    "spick-and-span": (paved(10), paved(10, spare_minis=1)),
    "something-for-everyone": (
        ground("ABBCCC", "DDDD", "EEEEE", tickets="a1 a2 a3 b3 d3"),
        ground("ABBCCC", "DDDD", "EEEEEE", tickets="a1 a2 a3 b3 d3"),
    ),
    "matching-set": (
        ground("AAA", "BBB", "CCC", tickets="a1 a2 a3"),
        ground("AA", "BB", "CC", tickets="a1 a2 a3"),
    ),
    "hear-ye": (ground("bbb"), ground("bb")),
    "rush-hour": (ground("gggggg"), ground("ggggg", bigtop=1)),
    "long-midway": (ground("ABCDE", "FGHIJ"), ground("ABCDE", "FGHI")),
}


@pytest.mark.parametrize("finale", FINALES)
def test_a_finale_is_claimed_exactly_when_it_says(finale):
    for board, claimed in zip(FINALE_GOALS[finale], [(finale,), ()], strict=True):
        state = passed(table(board, finales=[finale]))
        assert (state.hand.finales, state.ground.finales) == (claimed, len(claimed))


def test_finales_are_dealt_only_when_their_modules_are_in_play():
    deals = [dealt(4, seed, modules=("grand-finales",)).deal for seed in range(40)]
    left_out = set(FINALES) - {card.id for deal in deals for card in deal.finales}
    assert left_out == {"snack-food", "clown-car", "go-for-gold", "sold-out"}


def test_a_player_chooses_among_finales_and_gets_only_one():
    rich = ground(peanuts=8, bigtop=4)
    state = play(
        table(rich, ground(bigtop=4), finales=["snack-food", "full-house"]), "cover 1, pass"
    )
    assert offered(state, "finale") == ["finale 1", "finale 2"]
    state = passed(play(state, "finale 2"), 4)
    assert [hand.finales for hand in state.hands] == [("full-house",), ()]


@pytest.mark.parametrize(
    ("level", "last_rounds"),
    [
        ("", [7]),
        ("relaxed", [5, 6, 7]),
        ("regular", [5, 6, 7, 7]),
        ("difficult", [5, 6, 6, 7, 7]),
        ("severe", [5, 5, 6, 6, 7, 7]),
    ],
)
def test_solo_finales_are_dealt_in_three_columns(level, last_rounds):
    cards = dealt(city="hartford", finales=level).deal.finales
    assert [card.last_round for card in cards] == last_rounds


def test_solo_finales_turn_the_module_on_are_all_claimed_and_leave_on_time():
    assert "grand-finales" in dealt(city="tulsa", finales="relaxed").deal.modules
    cards = [FinaleCard("snack-food", 5), FinaleCard("full-house", 6), FinaleCard("hear-ye", 7)]
    state = table(ground("bbb", peanuts=8, bigtop=4), level="relaxed", finales=cards)
    assert passed(state._replace(round=5)).ground.finales == 3
    late = state._replace(round=6)
    assert awards.open_finales(late) == list(passed(late).hand.finales) == ["full-house", "hear-ye"]


def test_knoxville_pays_the_first_five_arrivals():
    top = ground("ggg", *["-"] * 7)
    state = staged(top, top, city="knoxville")
    for number, square in enumerate(["a8", "b8", "c8"], 1):
        state = play(state, ", ".join([f"cover {number}, guest {square}, bigtop"] * 2))
    assert [g.bonuses.bigtop for g in state.grounds] == [(10, 4, 1), (7, 2)]


def test_knoxville_offers_a_size_bonus_on_the_build_that_adds_a_size():
    state = staged(ground(*SITES, "ABB"), ground(*SITES, "ABB"), city="knoxville")
    state = state._replace(supply=(5,) * len(state.supply))
    offer = play(state, "cover 3, build a2 b2 c2")
    claimed = play(offer, "claim")
    assert claimed.grounds[0].bonuses.size == (2,)
    taken = play(claimed, "cover 3, build a2 b2 c2")
    assert taken.phase == play(taken, "cover 4, build a3 b3 c3 d3").phase == Phase.NUMBER
    waited = play(offer, "skip, cover 1, pass")
    assert play(waited, "cover 1, build h3").phase == Phase.NUMBER
    assert play(waited, "cover 4, build a3 b3 c3 d3, claim").grounds[0].bonuses.size == (4,)


@pytest.mark.parametrize(
    ("regular", "golden", "returns"),
    [
        (4, 0, []),
        (5, 0, ["return"]),
        (3, 1, ["return 1"]),
        (0, 2, []),
        (1, 3, ["return 2", "return 3"]),
    ],
)
def test_knoxville_takes_back_tickets_worth_five(regular, golden, returns):
    board = ground("AAAAA", "BBBBB", tickets=row(1, regular), golden=row(2, golden))
    assert offered(staged(board, ground(), city="knoxville"), "return") == returns


def test_knoxville_has_five_returns_and_a_turn_may_hold_several():
    board = ground("AAAAA", "BBBBB", tickets=row(1, 5), golden=row(2, 5))
    state = staged(board, ground(bonuses=Bonuses(ticket=(10, 7, 4))), city="knoxville")
    with pytest.raises(IllegalMove, match="not one of the tickets"):
        play(state, "return 2, give a1, give b1")
    state = play(state, "return 2, give a1, give a2, give b2, return 3, give c2, give d2, give e2")
    assert state.ground.bonuses.ticket == (2, 1)
    assert (state.ground.ticketed, supplies.golden(state)) == ([at(row(1, 5))], 40)
    full = state._replace(grounds=state.grounds_with(state.ground._replace(golden=at(row(2, 5)))))
    assert not offered(full, "return")


def gift_time(*grounds, **options):
    return passed(staged(*grounds, city="des-moines", round=7, **options), 5 * len(grounds))


FIVES = ("########", "########", "AAAAA.", "BBBBB.")


def test_des_moines_gives_one_gift_for_each_ticketed_size_five_in_seat_order():
    state = gift_time(ground(*FIVES, tickets="a1 a2"), ground(*FIVES), ground(*FIVES, tickets="a1"))
    order = []
    while game.seat(state) is not None:
        order.append(state.seat)
        state = play(state, "skip")
    assert order == [0, 0, 2]


@pytest.mark.parametrize(
    ("script", "changes"),
    [
        ("bigtop", {"bigtop": 1}),
        ("ticket a2", {"golden": at("a2")}),
        ("clowns a1", {"clowns": at("a1")}),
        ("pave a3, dig f1", {"minis": at("a3 f1"), "spare_minis": 1}),
        ("pave a3, skip", {"minis": at("a3")}),
        ("build a3 b3 c3 a4 b4 c4", {"clowns": 0, "built": 0x07071F1F}),
    ],
)
def test_each_gift_and_it_meets_no_goal_and_earns_no_more(script, changes):
    board = ground(*FIVES, tickets="a1", spare_minis=1)
    state = play(gift_time(board, tricks=["word-of-mouth", "showstopper"]), script)
    assert {field: getattr(state.ground, field) for field in changes} == changes
    assert (state.phase, state.ground.tricks) == (Phase.OVER, ())


def test_gifts_use_no_ability_and_are_bound_by_the_supplies():
    board = ground("AAAAA.g#", tickets="a1", tricks=("pushcarts", "opening-day"))
    rival = holding(golden=40, clowns=20)._replace(bigtop=25, spare_minis=12)
    state = gift_time(board, rival)
    assert [str(move) for move in game.moves(state)] == ["pick 1", "skip"]
    assert offered(play(state, "pick 1"), "build") == ["build h1"]
    assert play(state, "build h1").grounds[0].tickets == at("a1")
