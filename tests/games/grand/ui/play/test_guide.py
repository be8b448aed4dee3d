"""A link's briefing, the tips of a first game, and "What should I do now?"."""

import pytest

from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.formats.links import challenge_link, result_link
from carnival.games.grand.about import Options
from carnival.games.grand.cities import lines_of
from carnival.games.grand.ui.play.guide.tips import TIPS, tips_for
from tests.games.grand.ui.scenes import played, seated, table, yard
from tests.web.fake import Markup, Visitor
from tests.web.games import stored


def link(city="hartford", seed=5):
    return challenge_link(Setup("grand", seed, seats_for(""), Options(city)))


def test_a_link_opens_on_a_briefing_whose_one_tap_starts_the_game():
    visitor = Visitor(link=link())
    assert (visitor.screen, visitor.forward()) == ("play", ["begin"])
    assert "Reach all 6 goals" in visitor.text
    for line in lines_of(visitor.model.match.state.position):
        assert str(line.rule) in visitor.text
    visitor.reload()
    visitor.tap("begin")
    visitor.reload()
    assert "square a1" in visitor.forward() and "begin" not in visitor.acts()


def test_the_briefing_names_the_sender_and_the_score_to_beat():
    theirs = played("tulsa")
    theirs = theirs._replace(
        setup=theirs.setup._replace(seats=(theirs.setup.seats[0]._replace(name="Ada"),))
    )
    visitor = seated(theirs.rewound(0), notes={"rival": result_link(theirs)}, rival=theirs)
    total = str(theirs.result().players[0].total).replace("-", "\N{MINUS SIGN}")
    assert f"Ada scored {total} points on this very deal." in visitor.text


def test_someone_who_has_played_the_city_skips_the_briefing_and_its_tips():
    items = stored(played("tulsa"), "old")
    visitor = Visitor(items=items, link=link("tulsa"))
    assert "begin" not in visitor.acts() and not table(visitor).guidance.tip
    visitor.follow(link("hartford"))
    assert visitor.forward() == ["begin"]
    assert "clowns" in table(visitor).guidance.pending
    assert "number" not in table(visitor).guidance.pending


def test_each_tip_comes_once_and_none_counts_as_a_hint():
    visitor, stream, seen = Visitor(link=link()), Stream(4), [""]
    for _ in range(110):
        visitor.tap(act := stream.choice(visitor.forward()))
        if (tip := table(visitor).guidance.tip) != seen[-1]:
            seen.append(tip)
            assert tip not in TIPS or str(TIPS[tip].text) in visitor.text
        if act == "confirm":
            visitor.reload()
    shown = [tip for tip in seen if tip]
    assert len(shown) == len(set(shown)) and visitor.model.match.hints == 0
    assert {"double", "number", "action", "lay", "risk", "tricks", "goals", "finales"} <= {*shown}


@pytest.mark.parametrize("city", ["hartford", "knoxville", "des-moines"])
def test_every_module_has_a_tip_that_can_be_called_up_again(city):
    match = played(city, ("", "")).rewound(0)
    tips = [TIPS[key] for key in tips_for(match.state.deal) if key in TIPS]
    assert {tip.part for tip in tips} >= set(match.state.deal.modules)
    visitor = seated(match)
    visitor.tap("advice")
    said = Markup(visitor.frame.dialog.markup).text
    assert all(str(tip.text) in said for tip in tips if tip.part not in match.state.deal.tricks)


@pytest.mark.parametrize(
    ("scene", "advice"),
    [
        ({}, "Walk a guest up to an attraction"),
        ({"picture": "##..---- ##..----", "guests": ""}, "Build an attraction"),
        ({"picture": "....---- ....----", "guests": ""}, "Lay a foundation"),
    ],
)
def test_what_to_do_now_is_read_off_the_board(scene, advice):
    visitor = seated(yard(**scene))
    visitor.tap("advice")
    assert advice in Markup(visitor.frame.dialog.markup).text
    assert visitor.model.match.hints == 0
