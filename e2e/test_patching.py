"""A patched page is what its markup describes, also when some of it comes a frame later."""

import random

from carnival.benchmark.scenes import hartford, played, saved
from e2e.grand import sit_down

MARKUP = """
import gc
from carnival.web.runtime.app import App
gc.unfreeze()
next(each for each in gc.get_objects() if isinstance(each, App)).frame.body.markup
"""
MATCHES = """markup => {
    const [fresh, shown] = [main.cloneNode(), main.cloneNode(true)];
    fresh.innerHTML = markup;
    for (const each of [fresh, shown]) each.querySelector("h1").removeAttribute("tabindex");
    return fresh.isEqualNode(shown);
}"""
# Dates every tap a tenth of a second back, and notes the page as the tap's own handlers left it.
SLOW_DEVICE = """() => {
    addEventListener("click", (event) => {
        performance.now = () => event.timeStamp + 100;
    }, true);
    window.sights = () => ["[data-forward]", ".gc-rail", ".gc-look, .gc-tile"].map(
        (kind) => [...document.querySelectorAll(kind)].map((each) => each.outerHTML).join());
    addEventListener("click", () => { delete performance.now; window.atOnce = sights(); });
}"""
PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_a_slow_device_paints_the_board_and_the_way_onward_first_and_then_the_rest(loaded):
    sit_down(loaded, played(hartford(4), to_round=5))
    loaded.page.evaluate(SLOW_DEVICE)
    chance, waited = random.Random(1), 0
    for _ in range(25):
        loaded.forward(chance)
        loaded.page.evaluate(PAINTED)
        first, then = loaded.page.evaluate("[atOnce, sights()]")
        assert first[:2] == then[:2]
        waited += first[2] != then[2]
        assert loaded.page.evaluate(MATCHES, loaded.python(MARKUP))
    assert waited


def test_a_patch_keeps_the_nodes_that_stay(loaded):
    kept = loaded.page.evaluate(
        """() => {
            const box = document.body.appendChild(document.createElement("div"));
            box.id = "box";
            const steps = [
                '<p class="a" hidden>one</p><svg viewBox="0 0 1 1"><g id="stays"/></svg>',
                '<p title="b">two</p><svg viewBox="0 0 2 2"><g id="new"/><g id="stays"/></svg>',
                '<p></p><svg><g id="stays"><path d="M0 0"/></g></svg>words',
            ];
            const seen = steps.map((markup) => {
                carnival.patch(false, "box", markup);
                const fresh = Object.assign(box.cloneNode(), { innerHTML: markup });
                return fresh.isEqualNode(box) && box.querySelector("#stays");
            });
            box.remove();
            return seen.map((node) => Boolean(node) && node === seen[0]);
        }"""
    )
    assert kept == [True] * 3


def test_no_animation_runs_on_for_ever_on_a_busy_table(new_tablet):
    match = played(hartford(4), "easy", to_round=6)
    tablet = new_tablet(motion=True).open(storage=saved(match))
    assert tablet.page.locator(".gc-ground .bulbs").count()
    tablet.page.wait_for_function(
        """() => [...document.querySelectorAll("[data-board]")].every((board) =>
            board.getAnimations({ subtree: true }).every((each) => each.playState !== "running"))"""
    )
