"""Edition 2 shows everyone's guesses, and edition 3 makes Easy easy. Neither ever changes."""

import json
from pathlib import Path

import pytest

from carnival.formats.links import open_link
from carnival.games.clue.rules import game
from carnival.games.clue.rules.state import ONLOOKER, Guess
from tests.games.clue.helpers import SIMPLE, TEAM, VARIANTS, begin, play, play_until
from tests.games.clue.test_bots import stops

FIXTURE = Path(__file__).parents[2] / "fixtures" / "playthroughs-clue.jsonl"
RECORDED = list(map(json.loads, FIXTURE.read_text().splitlines()))


@pytest.mark.parametrize("recorded", RECORDED, ids=range(len(RECORDED)))
def test_a_recorded_game_replays_to_its_result(recorded):
    assert recorded | open_link(recorded["link"]).result().to_json() == recorded


def test_every_level_and_size_of_team_is_recorded_up_to_the_gate():
    matches = [open_link(recorded["link"]) for recorded in RECORDED]
    at_the_gate = {
        (match.setup.edition, match.setup.options.difficulty, len(match.setup.seats))
        for match in matches
        if match.state.thief and not match.state.thief.steps_left
    }
    levels = ("easy", "normal", "hard")
    assert at_the_gate == {(e, level, n) for e in (2, 3) for level in levels for n in range(1, 6)}
    assert {m.setup.game for m in matches if m.setup.edition == 3} == {TEAM, *VARIANTS}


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
