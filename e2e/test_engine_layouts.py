"""Home, the table and the result in Firefox and WebKit: sound, and where Chromium puts them."""

import pytest

from carnival.core.setup import COLOURS, Seat, Setup
from carnival.games.grand.about import Options
from carnival.site import look
from carnival.site.files import HEADERS_FILE
from carnival.site.server import SiteServer
from carnival.web import routes
from e2e.driver import INSPECT
from e2e.test_engines import engine as engine
from tests.web.fake import Visitor
from tests.web.games import played, stored

SIZES = ((1024, 690), (768, 1024), (390, 664), (844, 390))
LEEWAY = 24  # pixels, for scroll bars and the widths of letters
SCENES = {"home": None, "table-1": 60, "table-4": 240, "result-1": None, "result-4": None}
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8">
<link rel="stylesheet" href="{style}"><style>* {{ animation: none !important }}</style>
<div id="app">{markup}</div><svg id="sprite">{sprite}</svg>
<script>window.inspect = {inspect}</script>"""
# A frame has exactly the size that it is given, which a window of WebKit's has not.
SHOW = """void (window.seen = null,
document.body.innerHTML = `<iframe src="%s" width="%d" height="%d" style="border: 0"></iframe>`,
document.querySelector("iframe").onload = async ({ target }) => {
    const { document: page, inspect } = target.contentWindow;
    // Firefox now and then leaves fonts.ready pending after every face has loaded.
    const faces = [];
    page.body.offsetWidth;
    page.fonts.forEach(face => face.status === "loading" && faces.push(face.loaded));
    await Promise.all(faces);
    const marked = "[data-board], [data-piece], [data-forward], [data-total], [data-share], h1";
    const boxes = [...page.querySelectorAll(marked)].map(element => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [element.outerHTML.slice(0, 70), [x + width / 2, y + height / 2, width, height]];
    });
    const mayScroll = page.querySelector("main").dataset.screen !== "play";
    const faults = inspect.layoutFaults({ mayScroll, smallest: mayScroll ? 44 : 30, squares: 22 });
    window.seen = { boxes, faults };
})"""


def markup(scene):
    if scene == "home":
        return Visitor().html
    names = ("Ada", "Bartholomew", "Cy", "Dee")[: int(scene[-1])]
    setup = Setup("grand", 7, tuple(map(Seat, names, COLOURS)), Options("hartford"))
    return Visitor(items=stored(played(setup, SCENES[scene]))).open(routes.Game("a1")).html


@pytest.fixture(scope="module")
def stills():
    site = {HEADERS_FILE: b"", "index.html": b"<!doctype html><body>"}
    parts = {"style": look.style_sheet(site), "sprite": look.sprite(), "inspect": INSPECT}
    site |= {f"{s}.html": PAGE.format(markup=markup(s), **parts).encode() for s in SCENES}
    with SiteServer(site) as server:
        yield server.url


@pytest.mark.parametrize("scene", SCENES)
def test_a_screen_is_laid_out_as_in_chromium(engine, stills, new_tablet, scene):
    chromium, faults = new_tablet(stills).page, []
    chromium.goto(stills)
    engine.go(stills)
    for size in SIZES:
        show = SHOW % (f"{scene}.html", *size)
        engine.value(show)
        chromium.evaluate(show)
        wanted = chromium.wait_for_function("window.seen").json_value()
        seen = engine.wait("window.seen")
        faults += [f"{size}: {fault}" for fault in seen["faults"]]
        assert seen["boxes"]
        for (name, box), (_, model) in zip(seen["boxes"], wanted["boxes"], strict=True):
            hidden = not (box[2] or model[2])
            if not hidden and max(abs(a - b) for a, b in zip(box, model, strict=True)) > LEEWAY:
                faults.append(
                    f"{size}: {name} is at {[*map(round, box)]}, not {[*map(round, model)]}"
                )
    assert not faults, "\n".join(faults)
