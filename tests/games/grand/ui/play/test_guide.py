"""The guide on the table, the Help button, and steps offered in a game."""

from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.ui.steps.first import first_steps
from carnival.web.play.situation import Commit
from carnival.web.play.starting import start_game
from tests.games.grand.ui.scenes import started, table
from tests.web.fake import Visitor
from tests.web.games import SOLO, played, stored


def begun(city="hartford", seats=("",), visitor=None, **options):
    visitor = visitor or Visitor()
    setup = Setup("grand", 3, seats_for(*seats), Options(city, **options))
    visitor.do(lambda: start_game(visitor.fx, setup))
    visitor.settle(1)
    return visitor


def regular():
    return Visitor(items=stored(played(SOLO)))


def follow(visitor):
    visitor.tap("follow 0", "confirm")
    visitor.settle(1)


def test_a_first_game_is_guided_to_its_end_and_each_step_is_offered_once():
    visitor, offered = begun(), []
    while visitor.screen == "play" and not visitor.model.match.over:
        guide = table(visitor).guide
        assert str(guide.guide.aim) in visitor.text or not visitor.model.match.moves
        offered += [guide.step.key] if guide.step else []
        visitor.tap("follow 0")
        assert str(guide.offers[0].reason) in visitor.text
        visitor.tap("confirm")
        visitor.settle(1)
    assert visitor.model.match.hints == 36  # with the double foundation
    assert {"hartford", "mallets", "barkers", "goals", "clowns"} <= {*offered}
    assert not {*offered} & {*CITIES} - {"hartford"}
    assert sorted(offered, key=offered.index) == offered


def test_after_the_first_boards_a_game_opens_on_its_aim_and_one_button():
    visitor = Visitor()
    visitor.open(first_steps(visitor.fx)).tap("skip")
    begun(visitor=visitor)
    assert "Fill the 6 stars" in visitor.text and "follow 0" not in visitor.acts()
    assert visitor.forward() == ["begin"]
    visitor.tap("begin")
    visitor.settle(1)
    assert "follow 0" in visitor.acts() and "take-step" not in visitor.acts()


def test_a_guided_turn_counts_once_across_a_reload():
    visitor = begun("base")
    for _ in range(2):
        visitor.tap("follow 0", "undo")
        visitor.reload()
        visitor.settle(1)
        assert visitor.model.match.hints == 1 and "follow 0" in visitor.acts()


def test_a_turn_played_by_hand_under_the_guides_marks_counts_too():
    visitor = begun("base")
    visitor.send(Commit(table(visitor).guide.offers[0].moves))
    assert visitor.model.match.hints == 1


def test_once_waved_away_it_is_the_help_button_in_later_games_too():
    visitor = begun("base")
    visitor.tap("wave-away")
    assert "follow 0" not in visitor.acts() and not visitor.model.match.hints
    begun("tulsa", visitor=visitor)
    assert "follow 0" not in visitor.acts() and not visitor.model.match.hints


def test_help_says_that_it_counts_before_it_does_and_lasts_one_turn():
    visitor = begun("base", visitor=regular())
    visitor.tap("help")
    visitor.settle(1)
    assert "Your result will say" in visitor.text and not visitor.model.match.hints
    visitor.tap("help")
    visitor.settle(1)
    follow(visitor)
    assert visitor.model.match.hints == 1 and "follow 0" not in visitor.acts()


def test_several_people_at_one_table_are_not_guided_unasked():
    visitor = begun("base", ("", ""))
    assert "follow 0" not in visitor.acts() and not visitor.model.match.hints


def test_a_step_returns_to_the_game_with_that_citys_own_rule():
    visitor = begun()
    while not ((step := table(visitor).guide.step) and step.key == "barkers"):
        follow(visitor)
    before = visitor.model.match
    visitor.tap("take-step")
    visitor.send(Commit(visitor.model.step.moves))
    assert "Each barker costs 2." in visitor.text
    visitor.tap("next")
    visitor.settle(1)
    assert visitor.model.match == before and "follow 0" in visitor.acts()


def test_what_solo_finales_put_at_stake_is_offered_first_even_to_a_regular():
    visitor = begun("erie", visitor=regular(), finales="regular")
    assert "counts like a missed goal" in visitor.text
    visitor.tap("take-step")
    assert "counts like a missed goal" in visitor.text


def test_a_step_on_offer_takes_no_room_from_the_supply():
    visitor = started("tulsa", "")
    while "take-step" not in visitor.acts():
        visitor.play_on(taps=1)
        visitor.settle(1)
    assert "gc-line" not in visitor.html.replace("gc-lines", "")


def test_someone_who_came_straight_to_a_game_has_the_guide_and_the_whole_table():
    visitor = begun("base")
    assert "follow 0" in visitor.acts() and "gc-early" not in visitor.html
    assert "First lay more ground" in visitor.text
