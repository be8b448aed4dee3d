"""The result's body, stepping through a game, and par and review."""

from itertools import combinations
from math import dist

import pytest
from carnival.games.grand.ui.result.chart import chart

from carnival.formats.links import result_link
from carnival.games.grand.bots.search.levels import LEVELS
from carnival.games.grand.ui.result.still import still, turn_ends
from tests.games.grand.ui.scenes import played
from tests.web.fake import Markup, Visitor


def at_result(match):
    visitor = Visitor(link=result_link(match))
    visitor.tap("reveal")
    return visitor


def test_a_line_lights_up_and_the_shown_fairground_is_saved():
    visitor = at_result(played("erie", ("", "")))
    visitor.tap("sheet-seat 1", "sheet-line mallets")
    assert "mark-shade" in visitor.html
    assert "review" not in visitor.acts()
    visitor.tap("picture")
    ((name, svg),) = visitor.device.downloads
    assert name == "carnival-erie.png" and "Player 2 presents" in svg


def test_stepping_through_stops_after_each_turn_and_tells_it():
    match = played("tulsa", ("", ""))
    stops = turn_ends(match)
    assert len(stops) == 1 + 2 + 70
    assert "The table is set" in still(match, 0)
    assert "Player 2 laid a double foundation" in Markup(still(match, stops[2])).text
    assert "Round 7 of 7" in still(match, stops[-1])


def test_par_and_review_show_both_scores_and_three_turns(monkeypatch):
    monkeypatch.setitem(LEVELS, "hard", LEVELS["easy"])  # for speed
    visitor = at_result(played("tulsa"))
    visitor.tap("review")
    assert "playing your deal" in visitor.text
    visitor.settle()
    review = visitor.app.screen
    par = review.par.match.result().players[0].total
    assert f"par by {abs(par - review.match.result().players[0].total)} points" in visitor.text
    for number in (1, 2, 3):
        visitor.tap(f"moment {number}")
        assert review.moments[number - 1].reason in visitor.text
        assert "You covered" in visitor.text and "The bot " in visitor.text
    visitor.tap("back", "review")
    assert "moment 3" in visitor.acts(), "a second visit need not wait"


def test_a_review_left_half_way_goes_on_from_par(monkeypatch):
    monkeypatch.setitem(LEVELS, "hard", LEVELS["easy"])
    visitor = at_result(played("base"))
    visitor.tap("review")
    while not visitor.app.screen.par:
        visitor.settle(0.01)
    visitor.tap("back", "review")
    assert "going through your turns" in visitor.text and "par by" in visitor.text
    visitor.settle()
    assert "moment 3" in visitor.acts()


def test_the_marks_of_three_turns_running_do_not_cover_each_other():
    drawn = Markup(chart([0] * 36, [9] * 36, [17, 18, 19]))
    marks = list(zip(map(int, drawn.values("cx")), map(int, drawn.values("cy")), strict=True))
    assert all(dist(a, b) >= 22 for a, b in combinations(marks, 2)) and len(marks) == 3


@pytest.mark.parametrize(("low", "high"), [(0, 0), (-137, 212), (-16, -3), (5, 9000)])
def test_the_chart_holds_both_lines(low, high):
    drawn = Markup(chart([low] * 36, [high] * 36, [35]))
    heights = [int(points.split()[0].split(",")[1]) for points in drawn.values("points")]
    assert 12 <= heights[0] <= heights[1] <= 204
