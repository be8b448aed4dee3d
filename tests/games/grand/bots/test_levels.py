"""What sets the levels apart: lapses, rivals, the exact ending and the planner."""

from functools import reduce

import pytest

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.games.grand import bots, solver
from carnival.games.grand.about import Options
from carnival.games.grand.bots import planner
from carnival.games.grand.bots.search.levels import LEVELS
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.position import DIFFICULTIES
from carnival.games.grand.model.state import Hand, Phase
from carnival.games.grand.rules import game
from tests.games.grand.bots.test_grand import played, total, turn_starts
from tests.games.grand.staging import at, ground, shape_number, staged


def turn(state, level="hard"):
    return finish(bots.plan(game.view(state, state.seat), level, Stream(0)))


def test_the_lower_levels_never_throw_a_game_away():
    matches = [played("base", "medium", seed=seed) for seed in range(4, 9)]
    assert min(map(total, matches)) > 25
    assert sum(move.verb == "pass" for match in matches for move in match.moves) <= 2


LINE, BLOCK = "a8 b8 c8 d8", "a5 b5 a6 b6"
WANTS = {LINE: ("####....", "........"), BLOCK: ("##......", "##......")}


def contest(wanted, numbers):
    """Either of two last attractions suits the bot, and only one of them its rival."""
    own = ground("####....", "........", "##......", "##......", *["........"] * 4, entry=0)
    rival = ground(*WANTS[wanted], *["........"] * 6, entry=0)
    state = staged(own, rival, round=7, turns_taken=8, hands=(Hand(numbers), Hand((4,))))
    shapes = [shape_number(state, squares) - 1 for squares in WANTS]
    supply = tuple(int(n in shapes) for n in range(len(state.supply)))
    return state._replace(supply=supply, box=(0,) * len(supply))


@pytest.mark.parametrize("numbers", [(4,), (4, 5)])
@pytest.mark.parametrize("wanted", WANTS)
def test_hard_builds_what_a_rival_is_about_to_take(wanted, numbers):
    assert Move("build", 0, at(wanted)) in turn(contest(wanted, numbers))


def test_hard_ends_a_solo_game_as_well_as_it_can_be_ended():
    for seed in range(3):
        match = played("base", "easy", seed=seed)
        state = match.states[turn_starts(match)[-2]]._replace(stack=(), discards=())
        best = finish(solver.best_ending(state))
        while state.phase != Phase.OVER:
            state = reduce(game.play, turn(state), state)
        assert game.result(state).players[0].total == best.total


def test_the_planners_game_is_legal_and_better_than_a_bots():
    match = played("des-moines", "medium", difficulty="hard")
    planned = match.rewound(0).play(*planner.plan(match.states[0], 3))
    assert planned.over
    assert planned.result().players[0].solo.score > match.result().players[0].solo.score


def test_the_planner_keeps_one_of_the_tiles_that_surveyor_shows():
    start = registry.begin(Setup("grand", 3, seats_for("hard"), Options("erie"), 2)).state
    surveyor = start._replace(grounds=(start.ground._replace(tricks=("surveyor",)),))
    state = surveyor
    for move in (moves := planner.plan(surveyor, 2)):
        state = game.play(state, move)
    assert state.phase == Phase.OVER and any(move.verb == "keep" for move in moves)


def test_hard_looks_further_ahead_only_on_the_harder_cards():
    depths = [len(LEVELS["hard"].for_card(card).widths) for card in ("", *DIFFICULTIES)]
    assert depths == [4, 4, 4, 8, 8]
    assert LEVELS["medium"].for_card("hard") == LEVELS["medium"]


def test_the_planner_tries_again_with_more_weight_on_what_it_missed(monkeypatch):
    start = registry.begin(Setup("grand", 1, seats_for("hard"), Options("tulsa", None, "extreme")))
    search, asked, missed = planner._searched, [], []

    def noted(*arguments):
        asked.append([*arguments[-1]])
        found = search(*arguments)
        missed.append(game.result(found.state).players[0].solo.missed)
        return found

    monkeypatch.setattr(planner, "_searched", noted)
    monkeypatch.setattr(planner, "_TRIES", 3)
    kept = start.play(*planner.plan(start.state, 1)).result().players[0].solo.missed
    assert asked == [[], [*missed[0]], [*missed[0], *missed[1]]]
    assert len(kept) == min(map(len, missed))
