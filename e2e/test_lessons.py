"""The Grand Carnival's lessons, followed by touch to their ends."""

from itertools import cycle

import pytest

from carnival.games.grand.ui.lessons.listing import PLANS
from carnival.games.grand.ui.play.actions import Card
from e2e.driver import LANDSCAPE, PHONE, PORTRAIT
from e2e.grand import check_axe_in_both_themes, sit_down, table_faults
from tests.games.grand.ui.scenes import played

# The first game is followed at each size, and the modules take the sizes in turn.
SIZES = (LANDSCAPE, PORTRAIT, PHONE)
WAYS = [("first", size) for size in SIZES] + list(zip(list(PLANS)[1:], cycle(SIZES)))


@pytest.fixture
def lessons(loaded):
    """The list of lessons, as someone finds it who has played a game and done none."""
    sit_down(loaded, played("base"))
    return loaded.tap("more", "home", "open lessons")


def follow(tablet, plan, size):
    """Tap whatever is ringed, with a real finger at its middle and without scrolling to it."""
    for step in (step for scene in plan.scenes for step in scene.steps):
        assert tablet.page.text_content(".guide > p") == str(step.text)
        assert table_faults(tablet, (size,)) == [], step.text
        if step is plan.scenes[-1].steps[-1]:
            return
        for act in step.taps or ("next",):
            ringed = tablet.page.locator("[data-pointed]")
            assert ringed.get_attribute("data-act") == str(act)
            box = ringed.bounding_box()
            tablet.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if step.taps == (Card(),):
            tablet.tap("close")


@pytest.mark.parametrize(("key", "size"), WAYS, ids=lambda way: str(way).strip("()"))
def test_a_lesson_is_followed_to_its_end(lessons, key, size):
    assert "Done" not in lessons.text
    lessons.resize(size).tap(f"open lesson {key}")
    follow(lessons, PLANS[key], size)
    assert "Done" in lessons.tap("menu", "leave").control(f"open lesson {key}").inner_text()


def test_lessons_pass_axe(lessons):
    lessons.check_layout(SIZES, may_scroll=True)
    check_axe_in_both_themes(lessons)
    check_axe_in_both_themes(lessons.tap("open lesson first"))
    lessons.tap("next", "choose cover 2", "choose take 2").resize(PHONE)
    check_axe_in_both_themes(lessons)
