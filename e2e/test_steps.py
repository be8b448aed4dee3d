"""The steps and the guide, on a phone."""

import pytest

from carnival.games.grand.ui import routes
from carnival.games.grand.ui.steps.course import STEPS
from carnival.web.play.situation import Commit
from e2e import stills
from e2e.grand import table_faults
from tests.games.grand.ui.play.test_guide import begun, follow
from tests.web.fake import Visitor

PHONE = (390, 664)
SIZES = (PHONE, (320, 568), (844, 390), (568, 340), (1024, 690), (768, 1024))
_WITHOUT_LETTERS = "document.querySelectorAll('.gc-pin').forEach(pin => pin.remove())"


def test_a_newcomer_drags_through_the_first_three_boards(new_tablet):
    phone = new_tablet(size=PHONE).open()
    phone.tap(next(act for act in phone.acts() if act.startswith("open step")))
    drags = ("[data-piece]", "c3"), ("[data-piece]", "b2"), ("[data-spot=entry-1]", "a2")
    for piece, square in drags:
        phone.wait_for(piece)
        phone.drag(piece, f"[data-spot={square}]")
        phone.wait_for(".gc-confirm[data-forward]")
        phone.check_axe()
        phone.tap("confirm").wait_for(".step-words.won")
        phone.tap("next")
    phone.wait_screen("setup")


@pytest.fixture(scope="module")
def easel(browser):
    with stills.easel(browser, drawings=False) as tablet:
        yield tablet


@pytest.mark.parametrize("key", ["lay", "bigtop", "stakes", "clowns", "des-moines"])
def test_a_step_and_its_reward_fit_every_screen(easel, key):
    visitor = Visitor().open(routes.Step(key))
    assert not table_faults(stills.show(easel, visitor.html), SIZES)
    visitor.send(Commit(STEPS[key].moves))
    visitor.settle(10)
    assert not table_faults(stills.show(easel, visitor.html), SIZES)


def test_the_guides_line_fits_every_screen(easel):
    visitor = begun("duluth")
    for _ in range(4):
        follow(visitor)
        visitor.settle(10)
        # A letter lies over its own square, and is no larger.
        stills.show(easel, visitor.html).page.evaluate(_WITHOUT_LETTERS)
        assert not table_faults(easel, SIZES)
    visitor.tap("follow 0")
    assert not table_faults(stills.show(easel, visitor.html), SIZES)
