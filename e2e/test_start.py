"""What shows before Python runs, and in browsers where it cannot."""

import json
import struct
import threading

import pytest

from carnival.core.setup import Setup
from carnival.formats import links
from carnival.games.grand.about import Options
from carnival.web.html.widgets import qr_code
from e2e import hosts
from tests.web.games import SOLO, played, stored

LINK = links.challenge_link(Setup("grand", 7, ()))
OLD_CHROME = "Object.defineProperty(navigator, 'userAgent', { value: 'Chrome/111.0.0.0' })"
HARTFORD = links.challenge_link(Setup("grand", 7, (), Options("hartford")))
READ_QR = """async png => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    return (await carnival.qr()).read(context.getImageData(0, 0, picture.width, picture.height));
}"""
NO_MEMORY = """WebAssembly.instantiate = async () => {
    throw new RangeError("WebAssembly.instantiate(): Out of memory: Cannot allocate Wasm memory");
};"""


@pytest.fixture
def gate(host):
    """Python's download waits for this, so the page stays `loading`."""
    gate = threading.Event()
    host.fault = hosts.held("/python.", gate)
    yield gate
    gate.set()


def test_home_shows_while_loading_and_a_tap_on_it_is_honoured(host, gate, new_tablet):
    tablet = new_tablet(host.url)
    tablet.page.goto(host.url, wait_until="domcontentloaded")
    tablet.tap("open daily", "open new-game grand")
    tablet.page.wait_for_function("() => document.querySelector('progress').value > 0")
    assert tablet.page.is_visible("progress")
    assert tablet.page.get_attribute("html", "data-state") == "loading"
    assert tablet.screen == "home"
    gate.set()
    assert tablet.wait_ready().screen == "setup"
    assert not tablet.page.is_visible("progress")


def test_a_saved_game_is_pictured_while_loading_and_another_link_is_not(host, gate, new_tablet):
    gate.set()
    tablet = new_tablet(host.url, service_workers="block").open(LINK).play(moves=4)
    moves = tablet.moves
    tablet.page.wait_for_function(
        """() => localStorage["carnival-picture"]?.includes('data-screen=\\\\"play')"""
    )
    tablet.context.new_cdp_session(tablet.page).send("Network.clearBrowserCache")
    gate.clear()
    tablet.page.reload(wait_until="domcontentloaded")
    assert tablet.page.get_attribute("html", "data-state") == "loading"
    assert tablet.screen == "play" and tablet.page.locator("svg.board").first.is_visible()

    other = tablet.second_tab()
    link = links.challenge_link(Setup("grand", 8, ()))
    other.page.goto(host.url + link, wait_until="domcontentloaded")
    assert other.page.is_visible("progress") and not other.page.locator("svg.board").count()
    assert "challenges you" in other.text
    other.page.close()
    gate.set()
    assert tablet.wait_ready().moves == moves


@pytest.mark.parametrize(
    ("script", "title"),
    [
        ("delete window.WebAssembly", "has no WebAssembly"),
        ("delete window.structuredClone", "too old"),
        ("window.Function = function () { throw new SyntaxError('static') }", "too old"),
        (OLD_CHROME, "too old"),
        (NO_MEMORY, "ran out of memory"),
    ],
    ids=["no-wasm", "old-library", "old-syntax", "chrome-111", "no-memory"],
)
def test_a_browser_that_cannot_run_the_game_is_told_why(tablet, script, title):
    tablet.context.add_init_script(script)
    tablet.page.goto(tablet.url)
    assert tablet.wait_settled() == "failed"
    assert title in tablet.page.inner_text("#failure h1")
    assert not tablet.page.is_visible("progress") and not tablet.acts()
    assert tablet.layout_faults() == []
    tablet.page.close()
    tablet.errors.clear()


def test_a_challenge_plays_before_the_rest_has_come_and_a_tap_for_more_waits(host, new_tablet):
    gate = threading.Event()
    host.fault = hosts.held("/rest.", gate)
    tablet = new_tablet(host.url, service_workers="block")
    try:
        tablet.open(HARTFORD, storage=stored(played(SOLO)), door=True).play(moves=6).tap(
            "menu", "home"
        )
        assert tablet.screen == "home" and not tablet.page.is_visible("progress")
        tablet.tap("open campaign")
        assert tablet.screen == "home" and tablet.page.is_visible("progress")
        other = tablet.second_tab()
        other.page.goto(host.url + links.challenge_link(Setup("clue-simple", 1, ())))
        other.wait_for("html[data-stalled][data-state=loading]")
        assert "taken the prizes" in other.text
    finally:
        gate.set()
    tablet.wait_screen("campaign")
    assert not tablet.page.is_visible("progress")
    assert other.wait_ready().screen == "play"


def test_after_a_fatal_error_the_page_says_so_and_a_reload_resumes_the_game(tablet):
    moves = tablet.open(LINK).play(moves=4).moves
    tablet.page.evaluate("setTimeout(() => carnival.python._api.fatal_error(new Error('stack')))")
    tablet.wait_for("html[data-state=failed]")
    assert "has stopped" in tablet.text
    with tablet.page.expect_navigation():
        tablet.page.tap("#failure-retry")
    assert (tablet.wait_ready().screen, tablet.moves) == ("play", moves)
    tablet.errors.clear()


def test_a_browser_without_scripts_is_told_so(new_tablet):
    tablet = new_tablet(java_script_enabled=False)
    tablet.page.goto(tablet.url)
    assert tablet.page.is_visible(".no-script") and not tablet.page.is_visible("#app")


def test_the_page_can_be_installed_and_previewed(loaded, site):
    session = loaded.context.new_cdp_session(loaded.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    sizes = {icon["src"]: icon["sizes"] for icon in json.loads(manifest["data"])["icons"]}
    sizes[loaded.page.get_attribute("[property='og:image']", "content")] = "1200x630"
    for path, size in sizes.items():
        assert "{}x{}".format(*struct.unpack(">II", site[path][16:24])) == size
    loaded.wait_offline()
    assert "offline" in loaded.text


def test_the_browser_is_left_as_the_loader_found_it(loaded):
    natives = loaded.page.evaluate(
        "[MutationObserver, WebAssembly.instantiateStreaming].map(String)"
    )
    assert all("[native code]" in text for text in natives)
    assert loaded.page.evaluate("indexedDB instanceof IDBFactory")
    assert loaded.python("import gc; gc.isenabled()")


def test_home_loads_no_game_no_bot_and_no_score_pad(loaded):
    modules = loaded.python("import sys; ' '.join(sys.modules)").split()
    later = (
        "carnival.games.grand.rules",
        "carnival.games.clue.rules",
        "carnival.games.grand.bots",
    )
    assert [name for name in modules if name.startswith(later)] == []


@pytest.mark.parametrize("text", ["https://fair.example/#c123", "https://jahrmarkt.example/祭/ü"])
def test_a_qr_code_on_the_page_reads_as_its_address(loaded, text):
    page = loaded.page
    page.evaluate("markup => { app.insertAdjacentHTML('afterend', markup) }", qr_code(text).markup)
    page.eval_on_selector("qr-code", "code => { code.style = 'position:fixed;top:0;width:400px' }")
    page.wait_for_selector("qr-code svg")
    assert page.evaluate(READ_QR, list(page.locator("qr-code").screenshot())) == text
    page.eval_on_selector("qr-code", "code => code.remove()")
