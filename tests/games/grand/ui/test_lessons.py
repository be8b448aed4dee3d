import pytest

from carnival.formats.links import result_link
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.lessons.listing import PLANS
from carnival.games.grand.ui.play.table import table_of
from tests.games.grand.ui.scenes import played
from tests.web.fake import Visitor

# What each lesson's words promise of the Fairground at its end.
PROMISES = {
    "first": lambda ground: ground.bigtop == 2,
    "double-foundations": lambda ground: ground.large_mallets == 14,
    "mini-foundations": lambda ground: ground.minis & ground.walkways and not ground.spare_minis,
    "golden-tickets": lambda ground: ground.golden,
    "clowns": lambda ground: ground.clowns.bit_count() == 2,
    "peanuts": lambda ground: ground.attractions[-1].bit_count() == 4 and not ground.peanuts,
    "enormous-attractions": lambda ground: ground.attractions[-1].bit_count() == 6,
    "grand-finales": lambda ground: ground.finales == 1,
}


def opened(key):
    return Visitor().open(routes.Lesson(key) if key else routes.Lessons())


def follow(visitor, until=lambda lesson: lesson.ended):
    while not until(visitor.model):
        (act,) = visitor.forward()
        visitor.tap(act)
        assert not visitor.toast
    return visitor.model.session


def draft(visitor):
    return [str(move) for move in table_of(visitor.model.session).choice.draft.moves]


def test_every_module_has_a_lesson():
    assert tuple(PLANS) == ("first", *MODULES)


@pytest.mark.parametrize("key", PLANS)
def test_a_lesson_points_the_way_to_its_end_and_is_ticked_off(key):
    visitor = opened("")
    assert "Done" not in visitor.text
    visitor.tap(f"open lesson {key}")
    assert PROMISES[key](follow(visitor).match.state.ground)
    visitor.do(visitor.fx.nav.close)
    visitor.tap("leave")
    assert visitor.text.count("Done") == 1
    assert not visitor.fx.profile.games.playing() and not visitor.fx.profile.games.finished_count()


def test_the_first_game_keeps_its_word_on_tricks_barkers_and_variety():
    visitor = opened("first")
    middle = follow(visitor, lambda lesson: "cross open sites" in str(lesson.step.text)).match.state
    assert (middle.ground.tricks, middle.ground.barkers.bit_count()) == (("backstage-pass",), 1)
    before = follow(visitor, lambda lesson: "22 points" in str(lesson.step.text)).match.result()
    after = follow(visitor).match.result()
    assert [result.players[0].lines["variety"] for result in (before, after)] == [0, 22]
    visitor.tap("close", "play")
    assert visitor.screen == "setup"


def test_learn_leads_to_the_list_once_the_first_game_is_done():
    visitor = Visitor()
    visitor.tap("open lesson first")
    follow(visitor)
    visitor.tap("close", "leave", "open lessons")
    assert visitor.screen == "lessons"


def test_a_friends_result_offers_a_newcomer_the_lesson_and_is_still_there_after_it():
    visitor = Visitor(link=result_link(played("erie")))
    assert "The Grand Carnival" in visitor.text
    visitor.tap("open lesson first True")
    follow(visitor)
    visitor.tap("close")
    visitor.tap(*visitor.forward(), "accept")
    visitor.follow(result_link(played("tulsa")))
    assert "accept" in visitor.acts() and "Learn first" not in visitor.text


def test_a_stray_tap_is_turned_back_but_an_equal_one_or_a_drag_will_do():
    visitor = opened("first")
    visitor.tap("next", "choose cover 5")
    assert (visitor.toast, draft(visitor)) == ("Tap the 2.", [])
    visitor.tap("choose cover 2")
    visitor.drag("take-2", "d2")
    assert draft(visitor) == ["cover 2", "take 2", "lay c1 .#/.#"]
    assert visitor.forward() == ["confirm"]


def test_a_lesson_can_be_skipped_and_begun_again():
    visitor = opened("clowns")
    visitor.tap("choose cover 5", "menu", "again")
    assert draft(visitor) == []
    visitor.tap("leave")
    assert visitor.screen == "home"


@pytest.mark.parametrize("key", ["first", "clowns"])
def test_a_reload_after_any_tap_keeps_the_step_and_the_turn_in_hand(key):
    visitor = opened(key)
    while not visitor.model.ended:
        visitor.tap(*visitor.forward())
        before = visitor.model.route
        visitor.reload()
        assert visitor.model.route == before
    assert PROMISES[key](visitor.model.session.match.state.ground)


def test_the_first_round_is_taught_without_the_cards():
    visitor = opened("first")
    assert "lesson-table bare" in visitor.html
    follow(visitor, lambda lesson: lesson.session.match.state.round == 3)
    assert "lesson-table bare" not in visitor.html
