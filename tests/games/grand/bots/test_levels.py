"""What sets the levels apart: lapses, rivals, the exact ending and the planner."""

from functools import reduce

from carnival.core.chance import Stream
from carnival.core.thinking import finish
from carnival.games.grand import bots, solver
from carnival.games.grand.bots import planner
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


def test_hard_first_builds_what_a_rival_is_about_to_take():
    own = ground("#####---", "........", "##------", "##------", *["........"] * 4)
    for wanted, rival in (
        ("a8 b8 c8 d8 e8", ground("#####...", *["........"] * 7)),
        ("a5 b5 a6 b6", ground("##......", "##......", *["........"] * 6)),
    ):
        state = staged(own, rival, round=7, turns_taken=4, hands=(Hand((4, 5)), Hand((5,))))
        shapes = [shape_number(state, s) for s in ("a8 b8 c8 d8 e8", "a5 b5 a6 b6")]
        state = state._replace(supply=tuple(int(n + 1 in shapes) for n in range(len(state.supply))))
        assert at(wanted) in [move.squares for move in turn(state) if move.verb == "build"]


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
