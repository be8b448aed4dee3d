"""What the rules say of a turn, against whole games."""

import pytest

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.games.grand.model import grid
from carnival.games.grand.rules.played import Turn, latest_turns, turns_from, turns_in
from carnival.games.grand.rules.turns import as_next
from carnival.games.grand.scoring.scorer import winners


def played(city, players, seed=3):
    seats = seats_for(*["random"] * players)
    match, stream = registry.begin(Setup("grand", seed, seats, Options(city), 2)), Stream(seed)
    while not match.over:
        moves = match.legal_moves()
        match = match.play(moves[stream.below(len(moves))])
    return match


@pytest.fixture(scope="module", params=[("base", 1), ("knoxville", 3), ("des-moines", 2)])
def match(request):
    return played(*request.param)


def test_turns_hold_every_move_once_and_each_seat_has_35(match):
    turns = turns_in(match)
    assert sum((turn.moves for turn in turns), ()) == match.moves
    assert turns == [*latest_turns(match)][::-1] == turns_from(match.states[0], match.moves)
    for seat in range(len(match.setup.seats)):
        own = [turn for turn in turns if turn.seat == seat and turn.ordinal]
        assert [turn.ordinal for turn in own] == [*range(1, 36)]
        assert sorted(turn.covered for turn in own) == sorted([1, 2, 3, 4, 5] * 7)


def test_a_turn_stops_at_its_end_and_a_part_knows_its_place(match):
    for turn in turns_in(match):
        assert Turn.of(turn.before, match.moves[turn.start :]) == turn._replace(start=0)
        assert turn.finished and turn.after is match.states[turn.end]
        if len(turn.moves) > 1:
            assert not next(latest_turns(match.rewound(turn.end - 1))).finished
            rest = turn.since(len(turn.moves) - 1)
            assert (rest.ordinal, rest.covered, rest.end) == (turn.ordinal, turn.covered, turn.end)


def test_gains_add_up_to_the_final_board(match):
    for seat, ground in enumerate(match.state.grounds):
        gains = [turn.gains for turn in turns_in(match) if turn.seat == seat]
        assert sum((gain.tricks for gain in gains), ()) == ground.tricks
        assert sum(gain.barkers for gain in gains) == ground.barkers
        assert sum(gain.prize for gain in gains) == sum(map(sum, ground.bonuses))
        assert not ground.all_tickets & ~grid.union(g.tickets | g.golden for g in gains)


def test_a_walk_ends_where_the_guest_did(match):
    walks = [turn for turn in turns_in(match) if turn.has("walk")]
    assert walks and all(turn.walk.path[-1] == turn.squares("walk") for turn in walks)


def test_a_seat_that_has_used_its_numbers_plans_with_new_ones():
    state = next(s for s in played("base", 2).states if s.seat and not s.hands[0].numbers)
    assert [str(move) for move in registry.rules("grand").moves(as_next(state, 0))][:5] == [
        f"cover {number}" for number in range(1, 6)
    ]


def test_tickets_break_a_tie_once_they_are_known():
    assert winners([5, 9, 9]) == winners([5, 9, 9], [1, 2, None]) == (1, 2)
    assert winners([5, 9, 9], [None, 2, 3]) == (2,)
    assert winners([5, 9, 9], [8, 3, 3]) == (1, 2)
