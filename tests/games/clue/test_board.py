import json
from itertools import pairwise

import pytest

from carnival.cli.main import main
from carnival.core.setup import COLOURS
from carnival.games.clue.commands.clue_boards import GAMES
from carnival.games.clue.commands.lane_search import choice_share, faults, forecast, search
from carnival.games.clue.rules.board import Board, Lane
from carnival.games.clue.rules.variants import VARIANTS

both = pytest.mark.parametrize("variant", [VARIANTS[game] for game in GAMES], ids=GAMES)


def chain(*places):
    return tuple(Lane(start, end, 0, 0) for start, end in pairwise(places))


FORKED = Board(chain("a", "b", "wheel", "c", "d", "e", "a") + chain("b", "x", "y", "z", "a"))
TUNNELS = Board(
    chain("a", "oak", "b", "c", "d", "e", "elm", "f", "ash", "g", "h", "i", "j", "a"),
    secret_paths=("oak", "elm", "ash"),
)


def test_the_path_takes_the_whole_roll_by_either_fork_and_a_ride_needs_no_exact_count():
    assert FORKED.routes("a", 4) == {
        "d": ("a", "b", "wheel", "c", "d"),
        "wheel": ("a", "b", "wheel"),
        "z": ("a", "b", "x", "y", "z"),
    }


def test_a_move_cannot_end_on_the_ride_it_left():
    assert list(FORKED.routes("wheel", 6)) == ["x"]
    assert "wheel" in FORKED.routes("c", 6)


def test_a_jump_is_optional_free_and_to_any_other_secret_path():
    assert TUNNELS.routes("a", 2) == {
        "b": ("a", "oak", "b"),
        "f": ("a", "oak", "elm", "f"),
        "g": ("a", "oak", "ash", "g"),
    }


def test_a_jump_may_follow_the_last_step():
    assert list(TUNNELS.routes("a", 1)) == ["ash", "elm", "oak"]


def test_there_is_one_jump_a_turn():
    # A second, from ash back to oak, would reach b.
    assert list(TUNNELS.routes("a", 4)) == ["d", "g", "i"]


def test_no_jump_leaves_the_space_where_the_turn_began():
    assert list(TUNNELS.routes("elm", 1)) == ["f"]
    assert list(TUNNELS.routes("elm", 3)) == ["b", "f", "g"]


def test_faults_finds_dead_ends_and_rides_out_of_reach():
    found = faults(Board(chain("wheel", "a", "b")))
    assert "a has no stop for a 4" in found
    assert "b cannot reach wheel" in found
    assert choice_share(Board(chain("a", "b", "a"))) == 0


@both
def test_each_board_has_five_starts_no_dead_end_and_mostly_a_choice(variant):
    assert set(COLOURS) <= set(variant.board.exits)
    assert not faults(variant.board)
    assert choice_share(variant.board) > 0.5
    assert len(variant.board.secret_paths) == (3 if variant.questions else 0)


@both
def test_the_starts_promise_nearly_the_same(variant):
    assert forecast(variant.board, variant.rounds).spread < 0.02


def test_the_search_improves_a_poor_board():
    simple = VARIANTS["clue-simple"]
    poor = Board(tuple(lane._replace(stones=lane.room) for lane in simple.board.lanes))
    *_, (step, better, _) = search(simple._replace(board=poor), 15, 1)
    assert step > 0
    assert not faults(better)
    assert better.lanes != poor.lanes


def test_the_command_prints_each_figure_and_fails_on_a_miss(capsys):
    status = main(["clue-boards", "--game", "clue-simple", "--games", "20", "--json"])
    figures = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert sum(f["value"] for f in figures if "start" in f["name"]) == pytest.approx(100)
    assert next(f for f in figures if f["name"] == "new rides in 5 turns")["value"] >= 4
    assert status == (not all(f["met"] for f in figures))


@pytest.mark.parametrize("flag", [("--games", "1"), ("--seed", "-1"), ("--search", "0")])
def test_the_command_names_a_bad_number(flag, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["clue-boards", *flag])
    assert flag[0] in capsys.readouterr().err
