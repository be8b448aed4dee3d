import re

import pytest

from carnival.core.setup import Seat, Setup
from carnival.formats import links
from carnival.games.clue.rules.cards import WHEN, WHO, name_of
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.ui.result.outcome import open_outcome
from carnival.games.clue.ui.routes import ClueRules
from carnival.web.play.starting import start_game
from carnival.web.routes import NewGame
from tests.games.clue.helpers import CLEVER, SIMPLE, begin, play_until
from tests.games.clue.ui.helpers import follow_the_hand, play_to, pressed, sit, stage
from tests.web.fake import Markup, Visitor

both = pytest.mark.parametrize("variant", [SIMPLE, CLEVER])
BY_HAND = {"crossing": "tap"}
SLIDE = begin().state.piles[0]
OPEN = tuple(next(card for card in reversed(kind) if card not in SLIDE) for kind in (WHO, WHEN))
PICKS = tuple(f"pick {card}" for card in OPEN)


def at_the_slide(**options):
    visitor = sit(**options)
    visitor.tap("roll", "go slide")
    visitor.settle()
    return visitor


def walk_the_path(visitor):
    visitor.tap("roll")
    rides = VARIANTS[visitor.model.match.setup.game].board.rides
    visitor.tap(next(act for act in visitor.forward() if act[3:] not in rides))


@pytest.mark.parametrize(("variant", "edition"), [(SIMPLE, 1), (CLEVER, 2), ("clue-team", 2)])
@pytest.mark.parametrize(
    "bots", [("", "medium"), ("hard", "", "easy", "", "random"), ("easy",) * 2]
)
def test_forward_taps_reach_the_result(variant, edition, bots):
    visitor = sit(variant, bots, edition=edition, story=True, voice=False)
    visitor.play_on()
    assert len(visitor.values("data-total")) == len(bots)


@pytest.mark.parametrize(("edition", "seed"), [(1, 1), (2, 2), (2, 3)])
def test_three_players_need_at_most_15_hand_overs_and_100_taps(edition, seed):
    visitor, taps = sit(bots=("",) * 3, seed=seed, edition=edition, story=True), []
    while visitor.screen != "result":
        taps += follow_the_hand(visitor)
    assert 9 <= taps.count("uncover") <= 15
    assert len(taps) <= 100


def test_a_hand_over_comes_before_the_cards_and_again_after_a_reload_or_a_hidden_tab():
    visitor = at_the_slide(notes=BY_HAND)
    for leave in (visitor.hide, visitor.reload, visitor.hide):
        assert (stage(visitor), visitor.forward()) == ("cover", ["uncover"])
        assert "clue-picture" not in visitor.html
        visitor.tap("uncover")
        assert sorted(visitor.forward()) == sorted(f"cross {card}" for card in SLIDE)
        leave()
    assert "clue-sheet" not in visitor.device.picture


def test_one_child_alone_is_covered_only_on_coming_back():
    visitor = at_the_slide(bots=("", "easy"))
    assert stage(visitor) == "note"
    visitor.reload()
    assert stage(visitor) == "cover"


def test_the_guess_is_chosen_with_the_cards_survives_anything_and_is_played_at_all_guess():
    visitor = at_the_slide()
    visitor.tap("uncover")
    assert "note" not in visitor.acts()
    visitor.tap(*PICKS)
    visitor.revisit()
    visitor.tap("uncover")
    assert tuple(pressed(visitor)) == OPEN
    visitor.tap("note")
    visitor.reload()
    play_to(visitor, "call", at_random=False).settle()
    assert stage(visitor) == "seen"
    assert visitor.model.match.view(0).guesses == OPEN


def test_only_a_player_who_has_never_held_the_sheet_is_handed_it_at_all_guess():
    visitor = at_the_slide()
    visitor.tap("uncover", *PICKS, "note")
    walk_the_path(visitor)
    visitor.settle()
    assert "Only Player 2" in visitor.text
    visitor.tap("uncover", "pick plum", "pick 1:00", "pick green")
    assert (stage(visitor), pressed(visitor)) == ("guess", ["green", "1:00"])
    visitor.tap("guess")
    for _ in range(2):
        walk_the_path(visitor)
    visitor.settle()
    assert stage(visitor) == "seen"
    guesses = [each.guesses for each in visitor.model.match.state.detectives]
    assert guesses == [OPEN * 2, ("green", "1:00") * 2]


def test_the_last_guess_is_offered_again_while_it_is_open():
    visitor, kept, lost = sit(seed=2), 0, 0
    while stage(visitor) != "reveal":
        if follow_the_hand(visitor) == ["uncover"] and visitor.model.match.state.round:
            view = visitor.model.match.view(visitor.model.match.seat)
            still_open = [card for card in view.guesses[-2:] if card not in view.shown]
            assert pressed(visitor) == still_open
            assert ("note" in visitor.acts()) == (len(still_open) == 2)
            kept, lost = kept + len(still_open), lost + 2 - len(still_open)
    assert kept and lost


def test_a_second_visit_to_a_ride_needs_no_hand_over():
    def again(state):
        return state.phase == "note" and not state.walk.new

    match = next(m for n in range(99) if not (m := play_until(begin(), again, n)).over)
    visitor = sit(match=match)
    assert (stage(visitor), visitor.forward()) == ("board", [])
    visitor.settle(2)
    assert visitor.model.match.record.moves[len(match.moves)] == "note"


def test_guesses_are_shown_until_the_next_roll_and_then_only_with_a_reminder():
    visitor = play_to(sit(), "seen")
    labels = visitor.values("aria-label")
    for guess in visitor.model.match.state.seen:
        for card in guess.cards:
            (label,) = (each for each in labels if each.startswith(f"{name_of(card)}:"))
            assert f"Player {guess.seat + 1}" in label
    visitor.reload()
    assert (stage(visitor), visitor.forward()) == ("seen", ["roll"])
    visitor.tap("roll")
    assert "#clue-clock" not in visitor.html
    visitor.tap("menu", "prefer reminder", "close")
    assert visitor.html.count("#clue-clock") == 2
    visitor.tap("peek", "uncover")
    assert "Player 2 guessed it" in visitor.html


def test_in_edition_1_the_tokens_drop_unseen():
    visitor = play_to(sit(edition=1), "drop")
    assert "clue-picture" not in visitor.html
    visitor.settle()
    assert stage(visitor) == "board"
    visitor.tap("menu")
    assert "prefer reminder" not in visitor.acts()


@pytest.mark.parametrize("edition", [1, 2])
def test_nobody_can_take_back_a_guess(edition):
    visitor = sit(edition=edition)
    for _ in range(2):
        walk_the_path(visitor)
    play_to(visitor, "guess")
    visitor.tap("pick plum", "pick 1:00", "guess")
    while visitor.model.match.state.phase != "go":
        assert "undo" not in visitor.acts()
        follow_the_hand(visitor)


def test_undo_takes_back_a_walk_on_the_path_and_says_whose_but_no_roll_or_look():
    visitor = sit()
    visitor.tap("roll")
    assert "undo" not in visitor.acts()
    stops = visitor.forward()
    visitor.tap(next(a for a in stops if a[3:] not in VARIANTS[SIMPLE].board.rides))
    assert "Take back Player 1's move" in visitor.values("aria-label")
    visitor.tap("undo")
    assert "Player 1" in visitor.toast
    assert visitor.forward() == stops
    visitor.tap("go slide")
    assert "undo" not in visitor.acts()
    play_to(visitor, "note").tap(*PICKS, "note")
    assert visitor.forward() == ["roll"]
    assert "undo" not in visitor.acts()


def test_a_miss_on_the_sheet_crosses_nothing_and_points_at_the_match():
    visitor = at_the_slide(notes=BY_HAND)
    visitor.tap("uncover", f"cross {begin().state.envelope[0]}")
    assert "crossed off" not in visitor.html
    assert visitor.html.count(" nudge") == len(SLIDE)
    assert "note" not in visitor.acts()
    visitor.tap(*(f"cross {card}" for card in SLIDE), *PICKS)
    assert visitor.forward() == ["note"]


def test_a_tap_on_the_card_that_was_found_points_at_its_twin():
    visitor = at_the_slide(notes=BY_HAND)
    visitor.tap("uncover", "hint")
    assert "crossed off" not in visitor.html
    assert visitor.html.count(" nudge") == len(SLIDE)


def test_all_guess_is_called_once_a_round_though_a_bot_guesses_last():
    visitor = play_to(sit(bots=("", "easy")), "reveal", at_random=False)
    assert sum("All guess" in line for line in visitor.device.spoken) == 5


def test_a_bot_is_drawn_as_a_robot():
    assert "#clue-robot" in sit(bots=("", "easy")).html
    assert "#clue-robot" not in sit().html


def test_a_visited_ride_reacts_and_a_tap_cuts_that_short():
    visitor = sit()
    visitor.tap("roll", "go slide")
    assert "clue-visit" in visitor.html
    visitor.tap("arrive")
    assert stage(visitor) == "cover"


def test_set_up_deals_the_newest_edition_with_the_chosen_help():
    visitor = Visitor().open(NewGame("clue-team"))
    visitor.tap("variant clue-clever", "prefer crossing", "prefer voice", "start")
    assert "Clever Carnival" in visitor.text
    assert visitor.model.match.setup.edition == 3
    play_to(visitor, "note", at_random=False)
    assert {act.split()[0] for act in visitor.forward()} == {"cross"}
    assert not visitor.device.spoken


def test_a_crossed_off_picture_takes_no_token():
    visitor = at_the_slide()
    visitor.tap("uncover")
    ways = visitor.forward()
    visitor.tap(f"pick {SLIDE[0]}")
    assert (visitor.forward(), pressed(visitor)) == (ways, [])
    assert f"pick {SLIDE[0]}" not in ways


def test_the_question_is_spoken_and_a_no_is_only_shown_and_stays_on_that_sheet():
    visitor = sit(CLEVER, ("", "", ""))
    walk_the_path(visitor)
    play_to(visitor, "ask").tap("topic plum", "whom 2", "ask")
    assert visitor.device.spoken[-1].endswith("have you crossed off Plum?")
    assert visitor.device.announced[-1].endswith("have you crossed off Plum?")
    assert "clue-answer" in visitor.html
    heard = len(visitor.device.sounds), len(visitor.device.spoken)
    visitor.tap("pick plum", "pick 1:00", "pick slide")
    assert (len(visitor.device.sounds), len(visitor.device.spoken)) == heard
    visitor.tap("note", "peek", "uncover")
    assert "said no" not in visitor.html
    visitor.tap("unpeek")
    play_to(visitor, "seen", at_random=False).tap("peek", "uncover")
    assert "Plum, Player 3 said no" in visitor.values("aria-label")


def test_a_nudge_is_for_its_seat_alone():
    visitor = sit(notes={"nudge-1": "on"})
    visitor.tap("roll")
    assert "not been" not in visitor.text and " nudge" not in visitor.html
    visitor.tap("go slide")
    play_to(visitor, "note").tap(*PICKS, "note", "roll")
    (stop,) = (
        e["data-act"] for e in Markup(visitor.html).elements if "nudge" in e.get("class", "")
    )
    assert visitor.device.spoken[-1].endswith(f"You have not been to the {name_of(stop[3:])}.")


def test_no_card_is_spoken_or_announced_before_the_reveal():
    visitor = play_to(sit(), "reveal")
    heard = " ".join(visitor.device.spoken + visitor.device.announced)
    assert "roll the die" in heard
    assert not [card for card in begin().view(0).cards if str(name_of(card)) in heard]
    visitor.tap("unseal")
    assert str(name_of(begin().state.envelope[0])) in visitor.device.spoken[-1]


def test_a_look_at_my_sheet_is_covered_lets_me_change_my_guess_and_back_closes_it():
    visitor = sit()
    visitor.tap("peek", "uncover", "pick plum")
    assert stage(visitor) == "peek"
    visitor.back()
    assert visitor.forward() == ["roll"]
    visitor.tap("peek")
    assert stage(visitor) == "cover"
    visitor.tap("uncover")
    assert pressed(visitor) == ["plum"]


def test_a_tap_beside_the_stops_says_why_and_moves_nothing():
    visitor = sit()
    visitor.tap("roll")
    stops = visitor.forward()
    visitor.tap("astray")
    assert "cannot take you there" in visitor.text
    assert visitor.forward() == stops


def test_a_name_stays_text_on_every_screen():
    visitor = Visitor()
    seats = (Seat('"><img src=x>', "red"), Seat("<img src=y>", "blue", "easy"))
    visitor.do(lambda: start_game(visitor.fx, Setup(CLEVER, 3, seats, edition=2)))
    visitor.hide()
    while visitor.screen != "result":
        assert "<img" not in visitor.html
        visitor.play_on(taps=1)
    assert "<img" not in visitor.html


@both
def test_stepping_through_tells_every_walk_answer_and_guess(variant):
    match = play_until(begin(variant, 3))
    outcome = open_outcome(match, None, None)
    stills = "".join(outcome.still(count).markup for count in outcome.stops())
    told = Markup(stills).text
    turns = 3 * VARIANTS[variant].rounds
    assert (told.count("stopped here"), told.count("has guessed")) == (turns, turns)
    assert told.count("have you crossed off") == len(match.state.questions)
    assert outcome.stops()[-1] == len(match.moves)
    assert "data-act" not in stills


def test_a_result_link_shows_the_senders_count_and_then_both_sets_of_guesses():
    sent = play_until(begin(CLEVER, ("", "medium")))
    visitor = Visitor(link=links.result_link(sent))
    visitor.tap("enter", "skip")
    assert "had 0 right tokens by now" in visitor.text
    visitor.play_on()
    assert visitor.html.count("clue-guesses") == 2


def test_the_rules_are_those_of_the_game_in_hand_and_say_where_each_comes_from():
    for edition in (1, 2):
        visitor = sit(edition=edition)
        visitor.tap("menu", f"open {ClueRules(SIMPLE, edition)}")
        assert "4, 5, 5, 5, 6 and 6. Reported" in visitor.text
        assert "share the win. House rule" in visitor.text
        assert "longest line wins. Printed" in visitor.text
        assert ("stay secret until the end" in visitor.text) == (edition == 1)
        assert "thief takes a step" not in visitor.text


def test_my_sheet_has_a_way_back_from_its_cover_and_from_itself():
    visitor = sit()
    for taps in (["peek"], ["peek", "uncover"]):
        visitor.tap(*taps, "unpeek")
        assert visitor.forward() == ["roll"]


@pytest.mark.parametrize("variant", ["clue-team", SIMPLE, CLEVER])
def test_on_a_sheet_the_hand_is_only_ever_within_a_card_that_is_still_open(variant):
    visitor, hands = sit(variant, notes={"crossing": "tap"}), 0
    while stage(visitor) != "reveal":
        sheet = visitor.html.partition('class="clue-sheet"')[2].partition("clue-foot")[0]
        cells = [cell for cell in re.findall("<button.*?</button>", sheet) if "#clue-hand" in cell]
        assert len(cells) == sheet.count("#clue-hand") and "crossed" not in "".join(cells)
        hands += len(cells)
        follow_the_hand(visitor)
    assert hands
