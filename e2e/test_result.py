"""The end of a Grand Carnival: the count, the sheets and the review."""

import pytest

from carnival.core.thinking import finish
from carnival.games.grand.bots.coach.review import review
from carnival.games.grand.bots.search.levels import LEVELS
from carnival.games.grand.model.modules import MODULES
from e2e.driver import LANDSCAPE, PORTRAIT
from e2e.grand import check_axe_in_both_themes, hidden_below, sit_down
from tests.games.grand.ui.scenes import last_turn, played

SIZES = ((1024, 690), PORTRAIT, (320, 568), (568, 340))


def test_the_count_has_the_true_totals_from_the_start_and_a_touch_on_a_board_skips_it(loaded):
    saved = sit_down(loaded, last_turn("erie", ("", "")))
    loaded.page.emulate_media(reduced_motion="no-preference")
    try:
        loaded.play(seed=1).wait_for(".counting .final-gain")
        totals = [player.total for player in saved().result().players]
        assert loaded.totals == totals and loaded.attributes("data-board") == ["0", "1"]
        box = loaded.page.locator("[data-board='1']").first.bounding_box()
        loaded.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    finally:
        loaded.page.emulate_media(reduced_motion="reduce")
    assert "skip-count" not in loaded.acts() and "close" not in loaded.acts()
    assert loaded.page.locator(".final-name > strong").all_inner_texts() == [
        str(total).replace("-", "−") for total in totals
    ]


@pytest.mark.parametrize(("city", "seats"), [("erie", 1), ("knoxville", 4), ("savannah", 4)])
def test_the_longest_results_show_every_board_and_line_at_once_on_a_tablet(loaded, city, seats):
    sit_down(loaded, played(city, ("",) * seats, modules=MODULES))
    assert not hidden_below(loaded)
    for size in (LANDSCAPE, PORTRAIT):
        boards = loaded.resize(size).page.locator("[data-board]").all()
        assert len(boards) == seats and min(b.bounding_box()["height"] for b in boards) > 200
    loaded.check_layout(SIZES, may_scroll=True)
    if city == "savannah":
        check_axe_in_both_themes(loaded.tap("sheet-line bigtop"))
        assert "Most peanuts" in loaded.tap("enlarge 0").page.inner_text("#dialog")
        loaded.check_axe()
        loaded.tap("close")


def test_the_review_says_what_the_coach_found_and_a_turn_is_tried_again(loaded, monkeypatch):
    # The easy bot stands in for the hard one on both sides, for speed.
    monkeypatch.setitem(LEVELS, "hard", LEVELS["easy"])
    levels = "from carnival.games.grand.bots.search.levels import LEVELS as L"
    loaded.python(f"{levels}; L['hard'] = L['easy']")
    sit_down(loaded, match := played("base"))
    loaded.tap("more", "review")
    moments = finish(review(match, 0)).mistakes
    loaded.wait_for(".review-tabs")
    assert moments
    for place, moment in enumerate(moments):
        assert str(moment.reason) in loaded.tap(f"show {place}").text
    loaded.check_layout(SIZES, may_scroll=True)
    check_axe_in_both_themes(loaded)
    assert loaded.tap("try-again").moves == moments[-1].start
