"""Edition 2 shows everyone's guesses, and the better bots learn from them."""

import pytest

from carnival.games.clue.rules import game
from carnival.games.clue.rules.state import ONLOOKER, Guess
from tests.games.clue.helpers import SIMPLE, VARIANTS, begin, play, play_until
from tests.games.clue.test_bots import stops


def all_guess(edition):
    return begin(SIMPLE, 2, edition=edition).state._replace(phase="guess")


def test_guesses_are_shown_together_once_all_have_guessed_and_cross_nothing_off():
    almost = play(all_guess(2), "guess plum", "guess 2:00", "guess green")
    assert game.view(almost, 1).seen == ()
    after = play(almost, "guess 5:00")
    for seat in (ONLOOKER, 0, 1):
        view = game.view(after, seat)
        assert view.seen == (Guess(0, ("plum", "2:00"), ()), Guess(1, ("green", "5:00"), ()))
        assert not view.crossed
    assert game.revealed(almost, after)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_editions_differ_only_in_what_is_seen(variant):
    first, second = (play_until(begin(variant, 3, edition=n)) for n in (1, 2))
    assert (first.moves, first.result()) == (second.moves, second.result())
    assert not any(state.seen for state in first.states)
    assert len(second.state.seen) == 3 * second.state.variant.rounds


def test_medium_and_hard_follow_someone_who_has_looked_elsewhere():
    seen = (Guess(1, ("plum", "2:00"), ("slide", "wheel")), Guess(0, ("white", "1:00"), ("slide",)))
    view = game.view(all_guess(2), 0)._replace(seen=seen)
    assert stops(view, "medium") == stops(view, "hard") == {"plum"}
    assert len(stops(view, "easy")) == 6


def test_hard_trusts_the_guesser_who_has_seen_more():
    seen = (Guess(1, ("plum",), ("slide",)), Guess(1, ("green",), ("slide", "wheel", "coaster")))
    assert stops(game.view(all_guess(2), 0)._replace(seen=seen), "hard") == {"green"}
