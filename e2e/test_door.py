"""The door of a link, before Python runs and after."""

import threading

import pytest

from carnival.formats import links
from e2e import hosts
from tests.web.screens.test_door import DOORS, HARTFORD

SIZES = ((320, 480), (390, 664), (844, 340), (768, 1024), (1024, 690))
PARTS = ("h1", ".door-sent", "button")


def seen(tablet):
    door = tablet.page.locator(".door-bill")
    return [door.locator(part).inner_text() for part in PARTS], door.locator(
        "button"
    ).bounding_box()


def test_every_door_is_there_before_python_and_its_button_stays_put(host, new_tablet, loaded):
    gate = threading.Event()
    host.fault = hosts.held("/python.", gate)
    early = new_tablet(host.url, service_workers="block")
    try:
        for kind, (link, _, _) in DOORS.items():
            early.page.goto("about:blank")
            early.page.goto(host.url + link, wait_until="domcontentloaded")
            assert seen(early) == seen(loaded.follow(link, door=True)), kind
            pictures = [t.page.get_attribute(".door-picture use", "href") for t in (early, loaded)]
            assert pictures[0] == pictures[1] or kind == "sheet"  # whose city is packed
            loaded.check_layout(SIZES)
    finally:
        early.page.close()
        gate.set()
    early.errors.clear()
    loaded.check_axe()


@pytest.mark.parametrize("lifted", [True, False], ids=["tap", "finger-still-down"])
def test_a_tap_on_the_early_door_is_not_lost(host, new_tablet, lifted):
    gate, name = threading.Event(), "<b>$& {aim}"
    host.fault = hosts.held("/python.", gate)
    tablet = new_tablet(host.url, service_workers="block")
    try:
        tablet.page.goto(host.url + links.challenge_link(HARTFORD, name), wait_until="commit")
        tablet.control("enter").hover()
        assert f"{name} challenges you!" in tablet.text and "6 stars" in tablet.text
        tablet.tap("enter") if lifted else tablet.page.mouse.down()
    finally:
        gate.set()
    tablet.wait_ready().page.wait_for_selector(".door", state="detached")
    assert tablet.screen == "play"


def test_a_newcomer_s_tap_waits_for_the_code_of_the_first_steps(host, new_tablet):
    gate = threading.Event()
    host.fault = hosts.held("/rest.", gate)
    tablet = new_tablet(host.url, service_workers="block")
    try:
        tablet.open(links.challenge_link(HARTFORD), door=True).tap("enter")
        assert tablet.page.is_visible("progress") and tablet.page.is_visible(".door")
    finally:
        gate.set()
    tablet.page.wait_for_selector(".door", state="detached")
    assert tablet.page.locator("[role=dialog] [data-forward]").count()
