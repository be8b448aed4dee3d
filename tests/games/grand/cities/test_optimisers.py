"""Each optimiser against trying everything."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnival.core.errors import TooLarge
from carnival.games.grand.cities import base, birmingham, duluth
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.lines import packing
from carnival.games.grand.model import grid
from carnival.games.grand.model.pack import ClownShape
from tests.games.grand.cities import reference

quick = settings(derandomize=True, deadline=None, max_examples=60)
tallies = st.lists(st.integers(0, 4), min_size=6, max_size=6).map(lambda counts: (0, *counts))


def rooms(width, height):
    whole = grid.drawn(["#" * width] * height)
    return st.lists(st.integers(0, 63), max_size=12).map(
        lambda holes: whole & ~grid.union(1 << hole for hole in holes)
    )


@st.composite
def clown_shapes(draw):
    shape = grid.SQUARES["d4"]
    for _ in range(draw(st.integers(0, 5))):
        shape |= draw(st.sampled_from(grid.singles(grid.beside(shape) & ~shape)))
    return ClownShape("any", grid.normalised(shape), draw(st.integers(0, 30)))


def sizes(tally):
    return tuple(size for size, count in enumerate(tally) for _ in range(count))


def packed(room, shapes):
    laid = packing.best_packing(room, shapes)
    masks = [mask for mask, _ in laid]
    assert sum(masks) == grid.union(masks) and not sum(masks) & ~room
    assert all((grid.normalised(mask), points) in shapes for mask, points in laid)
    return sum(points for _, points in laid)


@quick
@given(tallies)
def test_enormous_attractions_join_the_best_sets(tally):
    assert base.best_sets(tally)[0] == reference.base_sets(sizes(tally))


@quick
@given(tallies)
def test_birmingham_sets(tally):
    points, sets = birmingham.best_sets(tally)
    assert points == reference.split_into_sets(sizes(tally))
    assert tuple(sorted(size for members in sets for size in members)) == sizes(tally)


@quick
@given(rooms(7, 6))
def test_blocks(room):
    expected = reference.packed(frozenset(grid.cells(room)), reference.BLOCKS)
    assert packed(room, duluth.BLOCKS) == expected


@pytest.mark.parametrize("steps", [0, packing.QUICK_STEPS], ids=["close prices", "rough prices"])
@quick
@given(
    rooms(5, 4), st.just(BUILT_IN.clown_shapes) | st.lists(clown_shapes(), max_size=5).map(tuple)
)
def test_clown_shapes(steps, room, shapes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packing, "QUICK_STEPS", steps)
        packing.best_packing.cache_clear()
        packing._pack_patch.cache_clear()
        expected = reference.packed(frozenset(grid.cells(room)), reference.rotations(shapes))
        assert packed(room, duluth.rotations(shapes)) == expected


def test_a_board_full_of_attractions():
    assert packed(grid.ALL, duluth.BLOCKS) == 100


def test_a_board_full_of_clowns_scores_the_same_whichever_way_it_is_searched():
    room, shapes = grid.ALL ^ grid.SQUARES["b3"], duluth.rotations(BUILT_IN.clown_shapes)
    assert packed(room, shapes) == packed(grid.turned(room), shapes) > 96  # 96 is sixteen 2×2s


@quick
@given(rooms(6, 6), st.lists(clown_shapes(), min_size=2, max_size=4).map(tuple), st.integers(1, 99))
def test_scouting_the_far_edge_never_loses_the_best(room, shapes, scouted):
    found = set()
    for steps in 0, scouted, 10**6:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(packing, "QUICK_STEPS", 0)
            patch.setattr(packing, "SCOUT_STEPS", steps)
            packing.best_packing.cache_clear()
            packing._pack_patch.cache_clear()
            found.add(packed(room, duluth.rotations(shapes)))
    assert len(found) == 1


def test_a_search_past_its_limit_is_refused_and_not_guessed(monkeypatch):
    monkeypatch.setattr(packing, "QUICK_STEPS", 1)
    monkeypatch.setattr(packing, "MOST_STEPS", 1)
    with pytest.raises(TooLarge, match="56 clowns"):
        packing.best_packing(grid.ALL >> 8, duluth.rotations(BUILT_IN.clown_shapes))
