"""A slip of the finger, a held key, a reload or the browser's buttons lose nothing."""

import json

import pytest

from carnival.formats.links import challenge_link
from tests.web.games import CLUE, PAIR, SOLO, played, stored
from tests.web.tour import controls, stops

# Finds the running app, and counts the taps that get past the edge.
SPY = """
import builtins, gc
from carnival.web.runtime.app import App
gc.unfreeze()  # the start puts its objects out of the collector's sight
(builtins.app,) = [found for found in gc.get_objects() if type(found) is App]
builtins.taps = []
app.tapped = lambda name, real=app.tapped: (taps.append(name), real(name))[1]
app.device.system.update = app.device.files.print_page = lambda: None
"""
STAND = """
from carnival.web.runtime.history import read_place
app.refresh()
app.handle(lambda: app.nav.restart(*read_place({place!r})[1 : {depth} + 1]))
if {opener!r}:
    app.tapped({opener!r})
taps.clear()
"""
AIM = """act => {
    const control = [...document.querySelectorAll("[data-act]")].findLast(
        each => each.dataset.act === act && each.checkVisibility() && !each.closest("[inert]"));
    if (!control) return null;
    control.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2, control.hasAttribute("data-repeat")];
}"""
WHERE = "f'{app.frame.name} {type(app.screen.route).__name__} {app.nav.covered}'"


def stand_at(tablet, stop):
    tablet.page.evaluate(
        "all => { localStorage.clear(); Object.assign(localStorage, all) }", stop.items
    )
    tablet.python(STAND.format(**stop._asdict()))
    tablet.settle_history()


def taps(tablet):
    return json.loads(tablet.python("import json; json.dumps(taps)"))


@pytest.fixture
def spied(new_tablet):
    tablet = new_tablet(service_workers="block").open()
    tablet.page.wait_for_function("() => carnival.complete()")
    tablet.python(SPY)
    return tablet


@pytest.mark.sweep
def test_every_screen_takes_a_double_tap_a_reload_and_back_then_forward(spied):
    faults, tried = [], 0
    for stop in stops():
        for act in controls(stop.visitor()):
            stand_at(spied, stop)
            if aim := spied.page.evaluate(AIM, act):
                counted = taps(spied.double_tap(*aim[:2]))
                tried += bool(counted)
                if len(counted) > 1 + aim[2]:
                    faults.append(f"{stop.name}: a double tap sent {counted}")
        stand_at(spied, stop)
        shown = spied.python(WHERE)
        may_leave = spied.python("int(app.nav.depth and (app.nav.covered or not app.page.back))")
        if may_leave and spied.back().go_forward().python(WHERE) != shown:
            faults.append(f"{stop.name}: Back and Forward led to {spied.python(WHERE)}")
        if spied.reload().screen != shown.split()[0]:
            faults.append(f"{stop.name}: a reload led to {spied.screen}")
        spied.page.wait_for_function("() => carnival.complete()")
        spied.python(SPY)
    assert not faults and tried > 200


def test_a_double_tap_opens_a_dialog_and_leaves_it_open(spied):
    spied.follow(challenge_link(SOLO)).play(moves=2)
    spied.python("taps.clear()")
    x, y, _ = spied.page.evaluate(AIM, "menu")
    assert taps(spied.double_tap(x, y)) == ["menu"] and spied.page.is_visible(".dialog")


def test_a_held_enter_is_one_action(spied):
    spied.follow(challenge_link(SOLO._replace(seed=2)))
    spied.page.locator("[data-forward]").first.focus()
    for _ in range(6):
        spied.page.keyboard.down("Enter")
    spied.page.keyboard.up("Enter")
    assert len(taps(spied)) == 1


def test_a_selection_dragged_out_of_a_dialog_leaves_it_open(spied):
    spied.follow("#c1broken").tap("paste")
    box, mouse = spied.page.locator(".dialog-body p").first.bounding_box(), spied.page.mouse
    mouse.move(box["x"] + 40, box["y"] + 8)
    mouse.down()
    mouse.move(4, 4, steps=3)
    mouse.up()
    assert spied.page.is_visible(".dialog")
    mouse.click(4, 4)
    assert not spied.page.is_visible(".dialog")


def test_a_refused_wake_lock_is_asked_for_again_at_the_next_tap(spied):
    spied.page.evaluate(
        """() => { window.asked = 0; navigator.wakeLock.request = async () => {
            if (!asked++) throw new DOMException("No.", "NotAllowedError");
            return { released: false, release: async () => {} };
        } }"""
    )
    spied.follow(challenge_link(SOLO._replace(seed=3)))
    assert spied.page.evaluate("asked") == 1
    assert spied.play(moves=2).page.evaluate("asked") == 2


def test_the_page_opts_out_of_pull_to_refresh_and_of_forced_darkness(spied):
    spied.tap("more", "open settings", "theme light")
    root = "getComputedStyle(document.documentElement)"
    assert spied.page.evaluate(f"{root}.overscrollBehaviorY") == "none"
    assert sorted(spied.page.evaluate(f"{root}.colorScheme").split()) == ["light", "only"]


@pytest.mark.parametrize("gap", [0.1, 0.35, 0.7])
def test_taps_meant_for_a_walk_leave_the_cover_on(new_tablet, gap):
    match = played(CLUE._replace(game="clue-clever", seats=PAIR.seats), 1)
    items = stored(match) | {"carnival/last-place": "game a1"}
    tablet = new_tablet(motion=True, service_workers="block").open(storage=items)
    tablet.page.locator(".clue-stop.at-ride").first.tap()
    tablet.drum(512, 400, gap, 4)
    assert tablet.attributes("data-stage") == ["cover"]
    tablet.wait_for("[data-forward]")
    assert tablet.drum(512, 400, gap, 1).attributes("data-stage") == ["note"]
