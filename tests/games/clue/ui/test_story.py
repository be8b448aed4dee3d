"""The opening, the ending, the Team Game's table and the lessons."""

import pytest

from carnival import registry
from carnival.games.clue.rules.cards import WHO, name_of
from carnival.games.clue.rules.moves import Move
from carnival.games.clue.rules.state import ONLOOKER
from carnival.games.clue.ui.result.outcome import medals, open_outcome
from carnival.games.clue.ui.routes import ClueGame, ClueLesson, ClueSetup
from carnival.web.play.situation import Commit
from carnival.web.routes import Front, Games, Result
from tests.games.clue.helpers import CLEVER, SIMPLE, TEAM, begin, play_until
from tests.games.clue.ui.helpers import follow_the_hand, play_to, pointed_at, pressed, sit, stage
from tests.text import pseudo
from tests.web.fake import Markup, Visitor
from tests.web.games import saved_moves

RIDES = begin(TEAM).state.variant.board.rides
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
    visitor = play_to(sit(), "reveal", at_random=False)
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
    assert visitor.acts() == ["more", "home", "rematch"] and "medal" in visitor.device.spoken[-1]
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
        given = medals(truth, variant == TEAM)
        assert all(medal.size > 0 for medal in given)
        assert len({medal.symbol for medal in given}) >= 3 + (variant != TEAM)


def test_the_bear_starts_the_team_game_on_easy_and_one_child_can_play_it_again_and_again():
    visitor = Visitor()
    visitor.tap(f"open {ClueGame()}")
    setup = visitor.model.match.setup
    assert (setup.game, setup.options.difficulty, len(setup.seats)) == (TEAM, "easy", 1)
    play_to(visitor, "result", at_random=False)
    assert "You caught the thief!" in visitor.text
    visitor.tap("rematch")
    again = visitor.model.match.setup
    assert stage(visitor) == "story" and again != setup == again._replace(seed=setup.seed)


def test_the_bear_goes_back_to_its_unfinished_game():
    visitor = Visitor().open(ClueGame())
    visitor.tap("skip", "roll", "menu", "home", f"open {ClueGame()}")
    assert len(visitor.model.match.moves) == len(visitor.fx.profile.games.playing()) == 1


def test_no_bot_joins_a_team_unasked():
    visitor = Visitor()
    visitor.tap("more", f"open {ClueSetup()}")
    assert len(visitor.model.setup.seats) == 1
    visitor.tap("variant clue-simple", "start")
    assert [seat.bot for seat in visitor.model.match.setup.seats] == ["", "medium"]
    assert len(visitor.open(ClueSetup(TEAM)).model.setup.seats) == 1
    assert len(visitor.open(ClueGame()).model.match.setup.seats) == 1


def test_a_guess_that_was_abandoned_is_not_in_the_next_game():
    visitor = sit(TEAM)
    visitor.tap("name-thief", "name-thief", "pick plum", "unpeek")
    visitor.send(Commit((Move("guess", "green"), Move("guess", "1:00"))))
    visitor.tap("skip", "rematch", "skip", "name-thief", "name-thief")
    assert stage(visitor) == "guess" and not pressed(visitor)


def test_a_team_s_guess_is_nobody_s_medal():
    for seed in range(5):
        match = registry.play_out(begin(TEAM, ["medium"] * 5, seed))
        assert "guess" not in Visitor().open(Result(match.record)).text


def test_nobody_is_crowned_for_no_right_guess():
    match = begin(SIMPLE, 3)
    while not match.over:
        moves = [move for move in match.legal_moves() if move.thing not in match.state.envelope]
        match = match.play(next((m for m in moves if m.thing not in RIDES), moves[0]))
    visitor = Visitor().open(Result(match.record))
    assert visitor.values("data-total") == ["0"] * 3 and "fooled everyone" in visitor.text
    assert "crown" not in visitor.html and "confetti" not in visitor.html


def test_a_turn_with_no_clue_brings_a_treat_and_the_thief_waits_for_the_walk():
    visitor = sit(TEAM)
    gate = visitor.model.match.state.thief.gate
    visitor.tap("roll")
    visitor.tap(next(act for act in visitor.forward() if act.split()[1] not in RIDES))
    assert "clue-treat" in visitor.html and " for Player 1!" in visitor.device.spoken[-1]
    assert f"The thief is {gate} steps" in visitor.html
    visitor.settle()
    assert f"The thief is {gate - 1} steps" in visitor.html
    visitor.tap("roll")
    follow_the_hand(visitor)
    assert "clue-treat" not in visitor.html


def test_on_a_device_that_speaks_only_after_a_tap_the_story_waits_for_one():
    visitor = sit(story=True, untapped=True)
    visitor.settle()
    assert stage(visitor) == "curtain" and not visitor.device.spoken
    visitor.tap(*visitor.forward())
    assert visitor.device.spoken == ["Look at all the prizes! Oh no, a thief has taken them!"]
    assert stage(sit(story=True, untapped=True, voice=False)) == "story"


@pytest.mark.parametrize("taps", [("variant clue-clever",), ("level hard",)])
@pytest.mark.parametrize("finished", [False, True])
def test_set_up_from_home_opens_on_the_game_and_level_last_played(taps, finished):
    visitor = Visitor().open(ClueSetup())
    visitor.tap(*taps, "start")
    played = visitor.model.match.setup
    if finished:
        play_to(visitor, "result", at_random=False)
    visitor.open(Front()).tap("more", f"open {ClueSetup()}")
    assert (visitor.model.setup.game, visitor.model.setup.options) == (played.game, played.options)


def test_a_lesson_leads_to_its_own_game_whatever_was_last_played():
    visitor = play_to(sit(CLEVER).open(ClueLesson(SIMPLE)), "setup", at_random=False)
    assert visitor.model.setup.game == SIMPLE


@pytest.mark.parametrize("caught", [True, False])
def test_pictures_alone_tell_a_team_whether_it_caught_the_thief(caught):
    visitor = sit(TEAM)
    who, when = visitor.model.match.state.envelope
    named = who if caught else next(card for card in WHO if card != who)
    visitor.tap(*["name-thief"] * 2, f"pick {named}", f"pick {when}", "guess", "unseal", "unseal")
    assert "clue-fate" not in visitor.html
    for _ in ("culprit", "result"):
        visitor.tap("unseal")
        html = visitor.html
        assert ("clue-fate caught" in html, "clue-fate escaped" in html) == (caught, not caught)
        assert caught or "clue-confetti" not in html
    visitor.tap("more", "share")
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


def test_a_team_never_hands_over_and_always_sees_its_sheet_and_on_the_board_the_thief():
    visitor = sit(TEAM, ("", "", "medium"))
    while stage(visitor) != "reveal":
        view = visitor.model.match.view(ONLOOKER)
        assert stage(visitor) != "cover"
        assert ("clue-chase" in visitor.html) == (stage(visitor) == "board")
        assert all(f"{name_of(card)}, crossed off" in visitor.html for card in view.crossed)
        follow_the_hand(visitor)
        visitor.hide()
        visitor.app.shown()


def test_a_team_may_name_the_thief_early_or_think_better_of_it_and_a_loss_ends_kindly():
    visitor = sit(TEAM)
    who, when = visitor.model.match.state.envelope
    visitor.tap("name-thief")
    assert stage(visitor) == "unsure" and visitor.forward() == ["unpeek"]
    assert all(f"#clue-{suspect}" in visitor.html for suspect in WHO)
    visitor.tap("name-thief")
    visitor.back()
    assert visitor.forward() == ["roll"]
    wrong = next(card for card in WHO if card != who)
    visitor.tap(*["name-thief"] * 2, f"pick {wrong}", f"pick {when}", "guess", *["unseal"] * 3)
    assert "They are back!" in visitor.text
    visitor.tap("unseal")
    assert (visitor.html.count("#clue-medal"), visitor.html.count("#clue-crown")) == (2, 0)
    assert "The thief got away" in visitor.text
    assert "The thief got away" in visitor.open(Games()).text and "Player 1 1" not in visitor.text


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
        seen = visitor.html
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
    assert 'class="won"' in seen.partition("clue-cast")[2].partition("</li>")[0]
    assert len(taps) < 35
    assert visitor.screen == ("play" if variant == TEAM else "setup")
    assert len(saved_moves(visitor.device.items)) == (variant == TEAM)


@every
def test_any_forward_taps_finish_the_lesson(variant):
    for seed in range(3):
        visitor = Visitor().open(ClueLesson(variant))
        for taps in range(60):
            if visitor.screen == "lesson":
                visitor.play_on(taps=1, seed=100 * seed + taps)
        assert visitor.screen != "lesson"


@every
def test_the_lessons_first_roll_leads_only_to_rides(variant):
    visitor = Visitor().open(ClueLesson(variant))
    visitor.tap("skip", "roll")
    stops = {act.removeprefix("go ") for act in visitor.forward()}
    assert stops and stops <= set(play_until(begin(variant)).state.variant.board.rides)


def test_the_lesson_leads_back_to_a_half_filled_set_up():
    visitor = Visitor().open(ClueSetup())
    visitor.type("seat-name 0", "Ada")
    visitor.tap("seat-add", "level hard", "prefer nudge-0")
    before = visitor.frame.body
    visitor.tap(f"open {ClueLesson(returns=True)}")
    visitor.reload()
    play_to(visitor, "setup", at_random=False)
    assert visitor.frame.body == before


def test_a_winner_who_gave_no_name_is_named_in_the_language_on_show():
    match = registry.play_out(begin(SIMPLE, ["hard", "random"]))
    with pseudo.spoken():
        visitor = Visitor().open(Result(match.record))
        assert len(match.result().winners) == 1 and "Player" not in visitor.text
