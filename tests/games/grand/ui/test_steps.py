"""The steps: their boards, their screen, Learn, and what carries over from earlier releases."""

import pytest

from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.steps.course import STEPS, done, unmet
from carnival.games.grand.ui.steps.first import first_steps
from carnival.games.grand.ui.steps.step import staged
from carnival.web.play.situation import Commit
from tests.games.grand.staging import dealt
from tests.web.fake import Visitor

# What a finger does on each board, before Confirm.
TAPS = {
    "lay": "take take 2,square c3",
    "build": "take pick 4,square b2",
    "walk": "square entry-1,square a2",
    "numbers": "take pick 8,square b2",
    "mallets": "take pick 7,square c2",
    "barkers": "square entry-1,square b2,square d1",
    "stakes": "square entry-1,square b2,square d1",
    "double-foundations": "square a1",
    "mini-foundations": "tool mini,square c3",
    "clowns": "take pick 2,square b3,choose clowns b3 c3",
    "enormous-attractions": "take pick 23,square b2",
}


def taps(key):
    walk = [f"square {str(move).split()[-1]}" for move in STEPS[key].moves[1:]]
    return TAPS[key].split(",") if key in TAPS else walk


def test_every_module_and_city_has_a_step():
    assert {*MODULES, *CITIES} - {"base"} <= {*STEPS}


@pytest.mark.parametrize("key", STEPS)
def test_a_step_is_done_by_a_few_taps_and_gives_its_reward(key):
    step, match = STEPS[key], staged(STEPS[key])
    answered = match.play(*step.moves)
    assert step.done(Turn(answered.states, answered.moves))
    assert not step.done(Turn(match.states, ()))
    visitor = Visitor().open(routes.Step(key))
    assert str(step.words) in visitor.text and len(str(step.words).split()) <= 17
    visitor.tap(*taps(key))
    assert "Now tap the green tick" in visitor.text
    visitor.tap("confirm")
    visitor.reload()
    assert str(step.reward) in visitor.text and done(visitor.fx) == {key}
    assert not {"share", "gather"} & {*visitor.acts()}


def test_the_first_three_boards_take_a_dozen_taps_and_end_on_what_lay_beneath():
    visitor = Visitor().open(routes.Puzzles())
    visitor.open(first_steps(visitor.fx))
    made = [tap for key in ("lay", "build", "walk") for tap in (*taps(key), "confirm", "next")]
    visitor.tap(*made)
    assert len(made) <= 12 and visitor.screen == "puzzles" and not first_steps(visitor.fx)


def test_skipping_them_is_remembered():
    visitor = Visitor()
    visitor.open(first_steps(visitor.fx)).tap("skip")
    assert visitor.screen == "home" and not first_steps(visitor.fx)


def test_a_miss_sets_the_board_again_and_marks_a_way():
    visitor = Visitor().open(routes.Step("walk"))
    visitor.tap("square entry-1", "square d1", "confirm")
    assert "Not quite" in visitor.text and not visitor.model.session.match.moves
    visitor.tap("follow 0", "confirm")
    assert visitor.model.won


def test_learn_goes_through_every_step_in_order_into_the_puzzles():
    visitor = Visitor().open(routes.Learn())
    visitor.tap("open step")
    for key, step in STEPS.items():
        assert visitor.model.at.key == key
        visitor.send(Commit(step.moves))
        visitor.tap("next")
    assert visitor.screen == "puzzles"
    visitor.back()
    assert visitor.values("aria-label").count("Done") == len(STEPS)


def test_what_an_earlier_release_taught_is_not_offered_again():
    visitor, deal = Visitor(), dealt(city="hartford").deal
    assert {"mallets", "clowns", "peanuts", "hartford"} <= {*unmet(deal, visitor.fx)}
    for name, key in ("lessons", "first"), ("lessons", "clowns"), ("tips", "golden"):
        visitor.fx.profile.items(name).put(key, True)
    left = {*unmet(deal, visitor.fx)}
    assert {"hartford", "peanuts"} <= left and not {"mallets", "clowns", "golden-tickets"} & left
    assert {"lay", "barkers", "clowns"} <= done(visitor.fx) and not first_steps(visitor.fx)
