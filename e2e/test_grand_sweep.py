"""The Grand Carnival's screens away from the table, from the smallest window up."""

import pytest

from carnival.core.setup import COLOURS, Seat
from carnival.formats.links import result_link
from carnival.games.grand.ui import routes
from carnival.web.routes import NewGame, SavedResult
from e2e.stills import easel, show
from tests.games.grand.ui.scenes import played
from tests.text import pseudo
from tests.web.fake import Visitor
from tests.web.games import stored

pytestmark = pytest.mark.sweep
SIZES = ((320, 568), (390, 664), (568, 340), (844, 390), (768, 1024), (1024, 690))
NAMES = ("W" * 32, "\u202eAda", "Bartholomew", "Cy")
_IN_SIGHT = """selector => [...document.querySelectorAll(selector)].every(element => {
    const box = element.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return element.contains(top);
})"""


@pytest.fixture(scope="module")
def still(browser):
    with easel(browser) as tablet:
        yield tablet


def faults(still, visitor, in_sight="", sizes=SIZES):
    show(still, visitor.html)
    found = []
    for size in sizes:
        wrong = still.resize(size).layout_faults(may_scroll=True)
        if in_sight and not still.page.evaluate(_IN_SIGHT, in_sight):
            wrong.append(f"{in_sight} is out of sight")
        found += [f"{visitor.screen} at {size}: {fault}" for fault in wrong]
    return found


def ended(city, seats, **notes):
    match = played(city, ("",) * seats)
    named = tuple(map(Seat, NAMES[:seats], COLOURS))
    match = match._replace(setup=match.setup._replace(seats=named))
    return Visitor(items=stored(match, **notes)).open(SavedResult("a1"))


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_a_result_and_the_campaign_after_it_take_long_names_and_longer_words(still, seats):
    with pseudo.spoken():
        visitor = ended("hartford", seats, **{"from": "campaign"})
        visitor.tap("sheet-line mallets")
        found = faults(still, visitor, "[data-act=more]")
        visitor.tap("more", "steps", "step 1")
        found += faults(still, visitor, ".still-board")
        visitor.tap("back", "onward", "pick-city hartford")
        found += faults(still, visitor, ".tour-standings li")
    assert found == []


def test_a_reply_set_up_and_the_rules_take_longer_words(still):
    with pseudo.spoken():
        visitor = ended("tulsa", 1, rival=result_link(played("tulsa")))
        visitor.tap("compare False")
        found = faults(still, visitor, "[data-act=more]")
        visitor.open(NewGame("grand")).tap("seat-remove 1", "pick-city hartford")
        found += faults(still, visitor)
        for route in (routes.Reference(), routes.Reference("duluth", "", 2), routes.Learn()):
            found += faults(still, visitor.open(route))
    assert found == []
