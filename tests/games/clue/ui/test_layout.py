from itertools import combinations
from math import dist

import pytest

from carnival.games.clue.rules.cards import DIE
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.ui.layout import layout

both = pytest.mark.parametrize("variant", ["clue-simple", "clue-clever"])


@both
def test_spaces_never_overlap_and_stops_are_a_finger_apart_on_a_phone(variant):
    drawn, board = layout(variant), VARIANTS[variant].board
    assert set(drawn.spots) == set(board.exits)
    radius = {s: drawn.plan.ride / 2 if s in board.rides else drawn.plan.stone for s in board.exits}
    for a, b in combinations(board.exits, 2):
        assert dist(drawn.spots[a], drawn.spots[b]) > radius[a] + radius[b] + 8, (a, b)
    pairs = {p for s in board.exits for roll in DIE for p in combinations(board.routes(s, roll), 2)}
    near = {p: round(d) for p in pairs if (d := dist(*map(drawn.spots.get, p))) * 0.374 < 44}
    assert not near


@both
def test_no_route_is_longer_than_the_walks_keyframes(variant):
    board = VARIANTS[variant].board
    assert max(len(r) for space in board.exits for r in board.routes(space, 6).values()) <= 8
