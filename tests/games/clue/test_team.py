import json
from itertools import pairwise
from statistics import fmean

import pytest

from carnival import api, registry
from carnival.cli.main import main
from carnival.core.errors import BadSetup, IllegalMove
from carnival.games.clue.commands.clue_team import CHILD, won
from carnival.games.clue.rules import game
from carnival.games.clue.rules.cards import WHEN, WHO
from carnival.games.clue.rules.state import ONLOOKER, Thief
from tests.games.clue.helpers import TEAM, begin, play, play_until, rolled


def test_one_to_five_play_in_edition_3_on_normal_unless_told_otherwise():
    setup = api.new_game(api.Setup(TEAM, 1, (api.Seat("A", "red"),))).setup
    assert (setup.edition, setup.difficulty) == (3, "normal")
    with pytest.raises(BadSetup, match="1 to 5"):
        begin(TEAM, 6)
    with pytest.raises(BadSetup, match="no edition 1"):
        begin(TEAM, edition=1)
    with pytest.raises(BadSetup, match="easy, normal, hard"):
        begin(TEAM, level="extreme")


def test_a_challenge_seats_the_player_alone_at_the_same_level():
    setup = registry.challenge_setup(begin(TEAM, 3, level="hard").setup)
    assert ([seat.bot for seat in setup.seats], setup.options.difficulty) == ([""], "hard")


@pytest.mark.parametrize("players", range(1, 6))
def test_a_harder_thief_is_nearer_the_gate(players):
    easy, normal, hard = (
        begin(TEAM, players, level=level).state.thief for level in ("easy", "normal", "hard")
    )
    assert easy.gate > normal.gate >= hard.gate >= 9


def test_a_visit_turns_over_one_card_for_everyone_and_the_thief_steps():
    before = rolled("red", 6, TEAM)
    first, second = "plum", "2:00"
    before = before._replace(piles=((first, second), *before.piles[1:]))
    looking = play(before, "go slide")
    assert game.view(looking, 1).shown == game.view(looking, ONLOOKER).shown == (first,)
    after = play(looking, "note")
    assert {game.view(after, seat).crossed for seat in (ONLOOKER, 0, 1)} == {frozenset({first})}
    assert (after.piles[0], after.thief.steps, after.seat, after.phase) == ((second,), 1, 1, "roll")


def test_the_path_and_an_empty_ride_cost_a_step_and_show_nothing():
    before = rolled("red", 4, TEAM)
    before = before._replace(piles=((), *before.piles[1:]))
    for stop in ("blue", "slide"):
        after = play(before, f"go {stop}")
        assert (after.thief.steps, after.seat, after.phase) == (1, 1, "roll")


def test_the_team_may_name_the_thief_before_a_roll_but_not_after_it():
    state = begin(TEAM, 3).state
    assert list(map(str, game.moves(state))) == ["roll", *(f"guess {card}" for card in WHO)]
    with pytest.raises(IllegalMove, match="Guess when"):
        play(state, "guess plum", "guess white")
    with pytest.raises(IllegalMove, match="where to stop"):
        play(state, "roll", "guess plum")


def test_both_right_wins_for_all_and_less_wins_for_nobody():
    state = begin(TEAM, 3).state
    who, when = state.envelope
    assert game.result(play(state, f"guess {who}", f"guess {when}")).winners == (0, 1, 2)
    wrong = next(time for time in WHEN if time != when)
    result = game.result(play(state, f"guess {who}", f"guess {wrong}"))
    assert result.winners == ()
    assert [player.lines for player in result.players] == [{"who": 1, "when": 0}] * 3


def test_at_the_gate_the_next_person_must_name_the_thief():
    state = rolled("red", 4, TEAM, ["", "easy", ""])._replace(thief=Thief(3, 4))
    after = play(state, "go blue")
    assert (after.phase, after.seat) == ("guess", 2)
    assert {move.verb for move in game.moves(after)} == {"guess"}


def test_with_every_card_found_only_the_truth_is_left_to_name():
    match = registry.play_out(begin(TEAM, ["hard"], level="easy"))
    naming = match.states[-3]
    assert (any(naming.piles), naming.phase) == (False, "guess")
    assert [move.thing for move in game.moves(naming)] == [naming.envelope[0]]


def test_a_card_that_a_team_mate_found_cannot_be_named():
    state = play_until(begin(TEAM, 2), lambda state: state.phase == "roll").state
    state = state.with_mover(state.mover._replace(crossed=frozenset({"plum"})))._replace(seat=1)
    with pytest.raises(IllegalMove, match="crossed off Plum"):
        play(state, "guess plum")


def test_the_command_finds_that_planning_beats_walking_at_random(capsys):
    status = main(["clue-team", "--games", "10", "--json", "--jobs", "1"])
    figures = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    wins = {
        bot: sum(figure["value"] for figure in figures if figure["name"].endswith(bot))
        for bot in ("hard", "random")
    }
    assert wins["hard"] > 2 * wins["random"]
    assert status == (not all(figure["met"] for figure in figures))


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_team_s_bot_never_walks_past_a_clue(level):
    for seed in range(5):
        match = registry.play_out(begin(TEAM, [level] * 2, seed))
        for before, after in pairwise(match.states):
            if before.phase == "go":
                view = game.view(before, before.seat)
                assert after.walk.new == any(move.thing in view.unseen for move in view.moves())


@pytest.mark.parametrize("players", [1, 5])
def test_children_who_head_for_the_nearest_clue_nearly_always_win_on_easy(players):
    assert fmean(won([CHILD] * players, "easy", seed) for seed in range(100)) >= 90
