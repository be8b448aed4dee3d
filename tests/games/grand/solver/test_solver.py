import pytest

from carnival import registry
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.moves import parse
from carnival.games.grand.rules import game
from carnival.games.grand.solver import best_ending, turns_left
from tests.games.grand.solver.plain import SOLO_CITIES, TooMany, plain_best, small_ending
from tests.games.grand.staging import dealt, ground, play, staged


def agrees(state, limit):
    """Whether plain search could afford the state. If so, the solver has found the same best."""
    try:
        total, merit = plain_best(state, limit)
    except TooMany:
        return False
    assert finish(best_ending(state, 10**7)).total == total
    ending = finish(best_ending(state, 10**7, for_title=True))
    assert (ending.solo_score, ending.total) == merit
    for move in ending.moves:
        state = game.play(state, move)
    assert game.seat(state) is None and game.result(state).players[0].total == ending.total
    return True


def test_pruning_loses_nothing_on_small_endings():
    assert sum(agrees(small_ending(seed), 800) for seed in range(90)) > 20


@pytest.mark.sweep
def test_pruning_loses_nothing_on_larger_endings():
    assert sum(agrees(small_ending(seed), 12_000) for seed in range(120, 240)) > 45


@pytest.mark.sweep
@pytest.mark.parametrize("city", SOLO_CITIES)
def test_pruning_loses_nothing_at_any_decision_of_a_real_game_s_end(city):
    match = registry.play_out(
        registry.begin(Setup("grand", 3, seats_for("easy"), Options(city), 2))
    )
    late = [state for state in reversed(match.states) if turns_left(state) <= 2]
    assert next((n for n, state in enumerate(late) if not agrees(state, 15_000)), len(late)) >= 1


def last_turns(board, *numbers, **options):
    state = staged(board, round=7, turns_taken=5 - len(numbers), **options)
    return state._replace(hands=(state.hand._replace(numbers=numbers),))


def test_a_mini_is_paved_first_where_that_opens_the_way():
    lane = ground("g#", "##", "##", "##", "##", "##", "##", "##", spare_minis=1, entry=0)
    lane = lane._replace(guests=lane.guests >> 8, walkways=lane.walkways >> 8)
    lane = lane._replace(sites=0x0303030303030303 ^ lane.walkways)
    state = last_turns(lane, 2, city="hartford")._replace(supply=(0,) * 27)
    moves = finish(best_ending(state, unseen=True)).moves
    assert moves[0] == parse("pave a8") and parse("bigtop") in moves


def test_unseen_takes_only_tiles_that_are_face_up():
    state = last_turns(ground("..", "..", entry=0), 1)
    assert parse("take 1") in finish(best_ending(state._replace(stack=(0,)))).moves
    assert parse("take 1") not in finish(best_ending(state._replace(stack=(0,)), unseen=True)).moves


def test_it_works_in_slices_and_gives_up_past_its_budget():
    state = last_turns(ground("g..#", "..##", "g.##", "..##"), 3, 4, 5)
    thinking = best_ending(state, 600)
    assert sum(1 for _ in thinking) >= 40
    assert finish(best_ending(state, 600)) is None


def test_it_declines_rivals_and_earlier_rounds():
    assert finish(best_ending(dealt())) is None
    assert finish(best_ending(dealt(2)._replace(round=7, turns_taken=4))) is None


def test_a_finished_game_is_its_own_ending():
    state = play(last_turns(ground("..", ".."), 1), "cover 1, pass")
    assert finish(best_ending(state))[:2] == ((), -15)


@pytest.mark.parametrize("city", SOLO_CITIES)
def test_no_city_charges_for_a_peanut_or_pays_for_a_mallet(city):
    """The pruning rests on this."""
    for seed in range(SOLO_CITIES.index(city), 90, len(SOLO_CITIES)):
        state = small_ending(seed)
        board, site = state.ground, state.ground.sites & -state.ground.sites

        def lines(board, state=state):
            return game.result(state._replace(grounds=(board,))).players[0].lines

        for better, worse in (
            (board._replace(peanuts=board.peanuts + 1), board),
            (board, board._replace(spare_minis=board.spare_minis + 1)),
            (board._replace(sites=board.sites ^ site, walkways=board.walkways | site), board),
        ):
            assert all(lines(better)[line] >= points for line, points in lines(worse).items())
    assert any(line.id == "mallets" for line in CITIES[city].lines)
