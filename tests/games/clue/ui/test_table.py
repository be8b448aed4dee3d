from itertools import combinations
from math import dist

import pytest

from carnival.core.setup import Seat, Setup, seats_for
from carnival.formats import links
from carnival.games.clue.rules.cards import DIE, name_of
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.ui.layout import layout
from carnival.games.clue.ui.lesson import SEEDS
from carnival.games.clue.ui.result import open_outcome
from tests.games.clue.helpers import CLEVER, SIMPLE, begin, play_until
from tests.web.fake import Markup, Visitor

both = pytest.mark.parametrize("variant", [SIMPLE, CLEVER])


def sit(variant=SIMPLE, bots=("", ""), seed=1, notes=None, **device):
    visitor = Visitor()
    vars(visitor.device).update(device)
    visitor.do(lambda: visitor.app.start(Setup(variant, seed, seats_for(*bots)), notes))
    return visitor


def stage(visitor):
    return visitor.values("data-stage")[0]


def pointed_at(visitor):
    return [e["data-act"] for e in Markup(visitor.html).elements if "data-autofocus" in e]


def play_to(visitor, wanted):
    for taps in range(500):
        if stage(visitor) == wanted:
            return visitor
        visitor.play_on(taps=1, seed=taps)
    raise AssertionError(f"never reached {wanted}")


def at_the_slide(**options):
    visitor = sit(**options)
    visitor.tap("roll", "go slide")
    visitor.settle()
    return visitor


SLIDE = begin().state.piles[0]


@both
@pytest.mark.parametrize(
    "bots", [("", "medium"), ("hard", "", "easy", "", "random"), ("easy",) * 2]
)
def test_forward_taps_reach_the_result(variant, bots):
    visitor = sit(variant, bots, voice=False)
    visitor.play_on()
    assert len(visitor.values("data-total")) == len(bots)


def test_a_hand_over_comes_before_the_cards_and_again_after_a_reload_or_a_hidden_tab():
    visitor = at_the_slide()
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


def test_each_guesser_gets_a_hand_over_and_undo_comes_back_covered():
    visitor = play_to(sit(), "guess")
    visitor.play_on(taps=3)
    assert "Only Player 2" in visitor.text
    visitor.tap("uncover", "undo")
    assert "Only Player 1" in visitor.text
    visitor.tap("uncover")
    assert {act.split()[0] for act in visitor.forward()} == {"pick"}


def test_undo_takes_back_a_walk_on_the_path_but_no_roll_or_look():
    visitor = sit()
    visitor.tap("roll")
    assert "undo" not in visitor.acts()
    stops = visitor.forward()
    visitor.tap(next(a for a in stops if a[3:] not in VARIANTS[SIMPLE].board.rides), "undo")
    assert visitor.forward() == stops
    visitor.tap("go slide")
    assert "undo" not in visitor.acts()
    play_to(visitor, "note").play_on(taps=len(SLIDE) + 1)
    assert visitor.forward() == ["roll"]
    assert "undo" not in visitor.acts()


def test_a_miss_on_the_sheet_crosses_nothing_and_points_at_the_match():
    visitor = at_the_slide()
    visitor.tap("uncover", f"cross {begin().state.envelope[0]}")
    assert "crossed off" not in visitor.html
    assert visitor.html.count(" nudge") == len(SLIDE)
    assert "note" not in visitor.acts()
    visitor.tap(*(f"cross {card}" for card in SLIDE))
    assert visitor.forward() == ["note"]


def test_a_tap_on_the_card_that_was_found_points_at_its_twin():
    visitor = at_the_slide()
    visitor.tap("uncover", "hint")
    assert "crossed off" not in visitor.html
    assert visitor.html.count(" nudge") == len(SLIDE)


def test_all_guess_is_called_once_a_round_though_a_bot_guesses_last():
    visitor = play_to(sit(bots=("", "easy")), "reveal")
    assert sum("All guess" in line for line in visitor.device.spoken) == 5


def test_a_bot_is_drawn_as_a_robot():
    assert "#clue-robot" in sit(bots=("", "easy")).html
    assert "#clue-robot" not in sit().html


def test_the_winner_is_named_only_after_the_tokens_have_lined_up():
    visitor = play_to(sit(), "reveal")
    visitor.tap("unseal", "unseal")
    assert "right token" in visitor.html
    assert " win" not in visitor.device.spoken[-1]
    visitor.tap("unseal")
    assert " win" in visitor.device.spoken[-1]
    assert visitor.html.count("#clue-crown") == len(visitor.app.screen.match.result().winners)


def test_set_up_can_make_the_crossing_automatic():
    visitor = Visitor()
    visitor.do(lambda: visitor.app.open("setup", "clue"))
    visitor.tap("variant clue-clever", "prefer crossing", "prefer voice", "start")
    assert "Clever Carnival" in visitor.text
    assert play_to(visitor, "note").forward() == ["note"]
    assert not visitor.device.spoken


def test_a_crossed_off_picture_takes_no_token():
    visitor = play_to(at_the_slide(), "guess")
    ways = visitor.forward()
    visitor.tap(f"pick {SLIDE[0]}")
    assert visitor.forward() == ways
    assert f"pick {SLIDE[0]}" not in ways


def test_the_question_is_spoken_and_the_answer_only_shown():
    visitor = play_to(sit(CLEVER, ("", "", "")), "ask")
    visitor.tap("topic plum")
    visitor.play_on(taps=2)
    assert visitor.device.spoken[-1].endswith("have you crossed off Plum?")
    assert visitor.device.announced[-1].endswith("have you crossed off Plum?")
    assert "clue-answer" in visitor.html


def test_no_card_is_spoken_or_announced_before_the_reveal():
    visitor = play_to(sit(), "reveal")
    heard = " ".join(visitor.device.spoken + visitor.device.announced)
    assert "roll the die" in heard
    assert not [card for card in begin().view(0).cards if str(name_of(card)) in heard]
    visitor.tap("unseal")
    assert str(name_of(begin().state.envelope[0])) in visitor.device.spoken[-1]


def test_a_look_at_my_sheet_is_covered_and_back_closes_it():
    visitor = sit()
    visitor.tap("peek", "uncover")
    assert stage(visitor) == "peek"
    visitor.back()
    assert visitor.forward() == ["roll"]
    visitor.tap("peek")
    assert stage(visitor) == "cover"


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
    visitor.do(lambda: visitor.app.start(Setup(CLEVER, 3, seats)))
    visitor.hide()
    while visitor.screen != "result":
        assert "<img" not in visitor.html
        visitor.play_on(taps=1)
    assert "<img" not in visitor.html


@both
def test_stepping_through_tells_every_walk_answer_and_guess(variant):
    match = play_until(begin(variant, 3))
    outcome = open_outcome(Visitor().app, match, None)
    stills = [outcome.still(count) for count in outcome.stops()]
    told = Markup("".join(stills)).text
    turns = 3 * VARIANTS[variant].rounds
    assert (told.count("went to"), told.count("has guessed")) == (turns, turns)
    assert told.count("have you crossed off") == len(match.state.questions)
    assert outcome.stops()[-1] == len(match.moves)
    assert "data-act" not in "".join(stills)


def test_a_result_link_shows_the_senders_count_and_then_both_sets_of_guesses():
    sent = play_until(begin(CLEVER, ("", "medium")))
    visitor = Visitor(link=links.result_link(sent))
    visitor.tap("accept")
    assert "had 0 right tokens by now" in visitor.text
    visitor.play_on()
    assert visitor.html.count("clue-guesses") == 2


@both
def test_following_the_hand_wins_the_lesson(variant):
    visitor = Visitor()
    visitor.do(lambda: visitor.app.open("clue-lesson", variant))
    taps, seen = [], ""
    while visitor.screen == "lesson":
        while not visitor.forward():
            assert visitor.step()
        (act,) = pointed_at(visitor)
        taps.append(act.split()[0])
        seen += visitor.text
        visitor.tap(act)
    assert {"roll", "go", "cross", "pick", "guess", "unseal"} <= set(taps)
    assert ("ask" in taps) == VARIANTS[variant].questions
    assert "Detective wins!" in seen
    assert len(begin(variant, seed=SEEDS[variant]).state.piles[0]) == 2
    assert visitor.screen == "setup"
    assert not visitor.app.history()


@both
def test_the_lessons_first_roll_leads_only_to_rides(variant):
    visitor = Visitor()
    visitor.do(lambda: visitor.app.open("clue-lesson", variant))
    visitor.tap("turn-page", "roll")
    stops = {act.removeprefix("go ") for act in visitor.forward()}
    assert stops and stops <= set(VARIANTS[variant].board.rides)


def test_the_rules_say_where_each_comes_from():
    visitor = sit()
    visitor.tap("menu", "open clue-rules")
    assert "4, 5, 5, 5, 6 and 6. Reported" in visitor.text
    assert "share the win. House rule" in visitor.text
    assert "longest line wins. Printed" in visitor.text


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
