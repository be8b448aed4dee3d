from itertools import pairwise

import pytest

from carnival.core.chance import Stream
from carnival.core.setup import BOTS
from carnival.core.thinking import finish
from carnival.games.clue import bots
from carnival.games.clue.bots import deduction
from carnival.games.clue.rules import game
from carnival.games.clue.rules.state import Question, Thief
from carnival.registry import play_out
from tests.games.clue.helpers import CLEVER, TEAM, VARIANTS, begin, rolled


def choices(view, level):
    """Enough draws that a one-in-six choice cannot be missed by luck."""
    return {finish(bots.plan(view, level, Stream(seed)))[0] for seed in range(150)}


def stops(view, level):
    return {move.thing for move in choices(view, level)}


def test_easy_wanders_and_medium_heads_for_an_unseen_ride():
    view = game.view(rolled("red", 6), 0)._replace(visited=(("slide",), ()))
    assert stops(view, "easy") == {move.thing for move in view.moves()}
    assert stops(view, "medium") == {"carousel"}


def test_hard_takes_two_cards_before_one_on_its_last_turn():
    view = game.view(rolled("red", 6), 0)._replace(round=4)
    assert stops(view._replace(counts=(2, 2, 1, 1, 2, 2)), "hard") == {"slide"}
    assert stops(view._replace(counts=(1, 2, 2, 1, 2, 2)), "hard") == {"carousel"}


def test_hard_asks_whoever_has_been_where_it_has_not():
    view = begin(CLEVER, 3).view(0)._replace(phase="ask", crossed=frozenset({"plum"}))
    view = view._replace(visited=(("slide", "wheel"), ("slide", "wheel"), ("train",)))
    assert {move.seat for move in choices(view, "hard")} == {2}
    assert "plum" not in stops(view, "hard")


def test_a_no_makes_a_card_likelier_by_bayes_rule():
    view = begin(CLEVER).view(0)._replace(phase="guess", counts=(2, 2, 1, 2, 2, 2, 2, 1, 1))
    no = Question(0, 1, "plum", ("slide", "wheel", "carousel"), False)
    view = view._replace(questions=(no,))
    # Five of the fifteen cards were at those rides, so Plum has odds of 3 to the others' 2.
    assert deduction.chances(view, "who")["plum"] == pytest.approx(3 / 13)
    assert stops(view, "hard") == {"plum"}


def test_in_a_team_hard_leaves_a_ride_to_the_one_who_can_reach_nothing_else():
    """From the coaster only the wheel is in reach, and it has one card left."""
    view = game.view(rolled("purple", 5, TEAM), 0)._replace(spaces=("purple", "coaster"))
    view = view._replace(counts=(1, 1, 0, 0, 0, 0), thief=Thief(8, 10))
    assert stops(view, "medium") == {"slide", "wheel"}
    assert stops(view, "hard") == {"slide"}


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_level_finds_more_than_the_one_below(variant):
    """`carnival clue-boards` measures wins. Cards crossed off tell the levels apart far sooner."""
    found = dict.fromkeys(BOTS, 0)
    for seed in range(60):
        match = play_out(begin(variant, BOTS[seed % 4 :] + BOTS[: seed % 4], seed))
        for state in match.states:
            if state.phase == "guess":
                found[match.setup.seats[state.seat].bot] += len(state.mover.crossed)
    assert all(less < more for less, more in pairwise(found.values())), found
