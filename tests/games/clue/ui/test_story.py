"""The opening, the ending, the Team Game's table and the lessons."""

import pytest

from carnival import registry
from carnival.games.clue.rules.cards import WHO, name_of
from carnival.games.clue.rules.state import ONLOOKER
from carnival.games.clue.ui.play.medals import medals
from carnival.games.clue.ui.result.outcome import open_outcome
from carnival.games.clue.ui.routes import ClueLesson
from carnival.web.routes import Front, NewGame
from tests.games.clue.helpers import CLEVER, SIMPLE, TEAM, begin, play_until
from tests.games.clue.ui.helpers import follow_the_hand, play_to, pointed_at, sit, stage
from tests.web.fake import Markup, Visitor

every = pytest.mark.parametrize("variant", [TEAM, SIMPLE, CLEVER])


def test_the_opening_tells_itself_keeps_its_page_over_a_reload_and_can_be_skipped():
    visitor = sit(story=True)
    assert "thief has taken" in visitor.device.spoken[-1]
    visitor.settle(7)
    visitor.reload()
    assert all(f"#clue-{suspect}" in visitor.html for suspect in WHO)
    visitor.settle()
    assert stage(visitor) == "story"
    visitor.tap("skip")
    visitor.reload()
    assert visitor.forward() == ["roll"]


def test_the_ending_names_the_culprit_then_the_winner_and_a_reload_loses_none_of_it():
    visitor = play_to(sit(), "reveal")
    match = visitor.model.match
    visitor.reload()
    assert "clue-sealed" in visitor.html
    visitor.tap("unseal", "unseal")
    assert "right token" in visitor.html
    visitor.tap("unseal")
    visitor.reload()
    assert all(str(name_of(card)) in visitor.text for card in match.state.envelope)
    assert "prizes are back" in visitor.device.spoken[-1]
    assert "#clue-crown" not in visitor.html
    visitor.tap("unseal")
    assert visitor.html.count("#clue-crown") == len(match.result().winners)
    assert visitor.html.count("#clue-medal") == 2


def test_the_ending_can_be_skipped():
    visitor = play_to(sit(TEAM), "reveal")
    visitor.tap("skip")
    assert visitor.screen == "result"


@every
def test_everyone_gets_a_medal_and_four_players_each_a_different_one(variant):
    for seed in range(5):
        truth = registry.play_out(begin(variant, ["medium"] * 4, seed)).view(ONLOOKER).truth
        given = medals(truth)
        assert all(medal.size > 0 for medal in given)
        assert len({medal.symbol for medal in given}) >= 3 + (variant != TEAM)


def test_home_offers_the_team_game_on_easy_and_one_child_can_play_it_alone():
    visitor = Visitor()
    visitor.tap(f"open {NewGame(TEAM)}", "seat-remove 1", "start")
    setup = visitor.model.match.setup
    assert (setup.game, setup.options.difficulty, len(setup.seats)) == (TEAM, "easy", 1)
    play_to(visitor, "result", at_random=False)
    assert "You caught the thief!" in visitor.text


@pytest.mark.parametrize("taps", [("variant clue-clever",), ("level hard",)])
@pytest.mark.parametrize("finished", [False, True])
def test_set_up_from_home_opens_on_the_game_and_level_last_played(taps, finished):
    visitor = Visitor()
    visitor.tap(f"open {NewGame(TEAM)}", *taps, "start")
    played = visitor.model.match.setup
    if finished:
        play_to(visitor, "result", at_random=False)
    visitor.open(Front()).tap(f"open {NewGame(TEAM)}")
    assert (visitor.model.setup.game, visitor.model.setup.options) == (played.game, played.options)


def test_a_lesson_leads_to_its_own_game_whatever_was_last_played():
    visitor = play_to(sit(CLEVER).open(ClueLesson(TEAM)), "setup", at_random=False)
    assert visitor.model.setup.game == TEAM


@pytest.mark.parametrize("caught", [True, False])
def test_pictures_alone_tell_a_team_whether_it_caught_the_thief(caught):
    visitor = sit(TEAM)
    who, when = visitor.model.match.state.envelope
    named = who if caught else next(card for card in WHO if card != who)
    visitor.tap("name-thief", f"pick {named}", f"pick {when}", "guess", "unseal", "unseal")
    assert "clue-fate" not in visitor.html
    for _ in ("culprit", "bow", "result"):
        visitor.tap("unseal")
        html = visitor.html
        assert ("clue-fate caught" in html, "clue-fate escaped" in html) == (caught, not caught)
        assert caught or "clue-confetti" not in html
    visitor.tap("share")
    assert "token" not in visitor.text


@every
def test_a_stop_that_brings_nothing_never_glows_beside_one_that_does(variant):
    visitor, faint = sit(variant), 0
    while stage(visitor) != "reveal":
        view = visitor.model.match.view(ONLOOKER)
        stops = {
            e["data-act"].split()[1]: "faint" not in e["class"]
            for e in Markup(visitor.html).elements
            if "clue-stop" in e.get("class", "")
        }
        paths = stops.keys() - set(view.variant.board.rides)
        useful = stops.keys() & set(view.unseen) | (paths if variant == CLEVER else set())
        bright = {stop for stop in stops if stops[stop]}
        assert bright == useful if useful else bool(bright) == bool(stops)
        faint += len(stops) - len(bright)
        follow_the_hand(visitor)
    assert faint


def test_a_team_never_hands_over_and_always_sees_its_sheet_and_the_thief():
    visitor = sit(TEAM, ("", "", "medium"))
    while stage(visitor) != "reveal":
        view = visitor.model.match.view(ONLOOKER)
        assert stage(visitor) != "cover"
        assert f"The thief is {view.thief.steps_left} step" in visitor.html
        assert all(f"{name_of(card)}, crossed off" in visitor.html for card in view.crossed)
        follow_the_hand(visitor)
        visitor.hide()
        visitor.app.shown()


def test_a_team_may_name_the_thief_early_or_think_better_of_it_and_a_loss_ends_kindly():
    visitor = sit(TEAM)
    who, when = visitor.model.match.state.envelope
    visitor.tap("name-thief")
    visitor.back()
    assert visitor.forward() == ["roll"]
    wrong = next(card for card in WHO if card != who)
    visitor.tap("name-thief", f"pick {wrong}", f"pick {when}", "guess", *["unseal"] * 3)
    assert "They are back!" in visitor.text
    visitor.tap("unseal")
    assert (visitor.html.count("#clue-medal"), visitor.html.count("#clue-crown")) == (2, 0)
    visitor.tap("unseal")
    assert "The thief got away" in visitor.text


def test_stepping_through_a_team_game_shows_each_walk_and_the_guess():
    match = registry.play_out(begin(TEAM, ["medium"] * 2))
    outcome = open_outcome(match, None, None)
    told = "".join(outcome.still(count).markup for count in outcome.stops())
    assert (told.count("stopped here"), told.count("has guessed")) == (match.state.thief.steps, 1)


@every
@pytest.mark.parametrize("reloading", [False, True])
def test_following_the_hand_wins_the_lesson_which_asks_only_for_what_it_shows(variant, reloading):
    visitor, taps, seen = Visitor().open(ClueLesson(variant)), [], ""
    while visitor.screen == "lesson":
        heard = len(visitor.device.spoken), len(visitor.device.announced)
        seen += visitor.text
        acts = follow_the_hand(visitor)
        taps += [act.split()[0] for act in acts]
        said = visitor.device.spoken[heard[0] :] + visitor.device.announced[heard[1] :]
        assert "roll the die" not in " ".join(said) or pointed_at(visitor) == ["roll"]
        if reloading and acts and acts[0].split()[0] in ("cross", "pick", "topic", "unseal"):
            before = visitor.html
            visitor.reload()
            assert visitor.screen != "lesson" or visitor.html == before
    assert {"roll", "go", "pick", "unseal"} <= set(taps)
    assert ("ask" in taps, "cross" in taps) == (variant == CLEVER, variant == TEAM)
    assert ("You caught the thief!" if variant == TEAM else "Player 1 wins!") in seen
    assert len(taps) < 35
    assert visitor.screen == "setup"
    assert not [key for key in visitor.device.items if "finished" in key or "playing" in key]


@every
def test_any_forward_taps_finish_the_lesson(variant):
    for seed in range(3):
        visitor = Visitor().open(ClueLesson(variant))
        for taps in range(60):
            if visitor.screen == "lesson":
                visitor.play_on(taps=1, seed=100 * seed + taps)
        assert visitor.screen == "setup"


@every
def test_the_lessons_first_roll_leads_only_to_rides(variant):
    visitor = Visitor().open(ClueLesson(variant))
    visitor.tap("skip", "roll")
    stops = {act.removeprefix("go ") for act in visitor.forward()}
    assert stops and stops <= set(play_until(begin(variant)).state.variant.board.rides)


def test_the_lesson_leads_back_to_a_half_filled_set_up():
    visitor = Visitor().open(NewGame(TEAM))
    visitor.type("seat-name 0", "Ada")
    visitor.tap("seat-add", "level hard", "prefer nudge-0")
    before = visitor.frame.body
    visitor.tap(f"open {ClueLesson(returns=True)}")
    visitor.reload()
    play_to(visitor, "setup", at_random=False)
    assert visitor.frame.body == before
