"""Inside a messenger's own browser."""

import pytest

from carnival.formats import links
from tests.web.games import SOLO

LINK = links.challenge_link(SOLO)
APPS = {
    "ios": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) WebKit/605 Mobile/15E148",
    "android": "Mozilla/5.0 (Linux; Android 14; wv) Version/4.0 Chrome/130.0 Mobile Safari/537",
}
THROWING = """const trouble = setInterval(() => {
    if (document.documentElement?.dataset.state === "ready") return clearInterval(trouble);
    Promise.reject(new Error("their promise"));
    throw new Error("their script");
}, 50)"""
# `sheet.answer` names the error with which it ends.
SHEET = """window.sheet = { given: [], answer: "" };
navigator.canShare = () => true;
navigator.share = async ({ files = [], ...rest }) => {
    sheet.given.push({ files: files.map(file => [file.name, file.type, file.size > 0]), ...rest });
    if (sheet.answer) throw new DOMException("", sheet.answer);
};"""
WAKE_LOCK = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
} } });"""


def guest(new_tablet, app, script):
    tablet = new_tablet(user_agent=APPS[app], service_workers="block")
    tablet.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tablet.context.add_init_script(script)
    return tablet.open(LINK)


def test_another_s_script_may_throw_and_a_game_can_be_carried_to_the_real_browser(new_tablet):
    tablet = guest(new_tablet, "android", THROWING)
    assert {*tablet.errors} == {"their promise", "their script"}
    tablet.errors.clear()
    moves = tablet.play(moves=1).moves
    assert "Games played here stay in this app" in tablet.text
    tablet.tap("menu", "export").wait_for(".toast >> text=cannot save files")
    tablet.tap("carry-on", "copy-game").wait_for(".toast >> text=Link copied")
    carried = links.open_link(tablet.page.evaluate("navigator.clipboard.readText()"))
    assert (carried.setup.seed, len(carried.moves)) == (SOLO.seed, moves)


def test_files_and_links_go_to_the_share_sheet_and_a_refusal_is_told(new_tablet):
    tablet = guest(new_tablet, "ios", SHEET).tap("menu", "export")
    ((name, *kind),) = tablet.page.evaluate("sheet.given.pop().files")
    assert name.startswith("carnival-tulsa") and kind == ["application/json", True]
    tablet.page.evaluate("sheet.answer = 'AbortError'")
    shared = tablet.tap("challenge", "share-sheet").page.evaluate("sheet.given.pop()")
    words, url = shared["text"].split("\n")
    assert "Tulsa" in words and links.open_link(url).setup.seed == SOLO.seed and "url" not in shared
    assert not tablet.page.locator(".toast").count()
    tablet.page.evaluate("sheet.answer = 'NotAllowedError'")
    tablet.tap("share-sheet").wait_for(".toast >> text=would not share it")
    assert tablet.page.evaluate("navigator.clipboard.readText()") == shared["text"]


def test_a_table_that_is_left_alone_lets_the_display_sleep(new_tablet):
    tablet = new_tablet(service_workers="block")
    tablet.context.add_init_script(WAKE_LOCK)
    tablet.page.clock.install()
    tablet.open(LINK).page.wait_for_function("locks.length && !locks.at(-1).released")
    tablet.page.clock.fast_forward("11:00")
    assert tablet.page.evaluate("locks.every(lock => lock.released)")
    tablet.tap("menu").page.wait_for_function("!locks.at(-1).released")


@pytest.mark.parametrize("side", ["left", "right"])
def test_a_dialog_keeps_clear_of_the_notch(loaded, side):
    session = loaded.context.new_cdp_session(loaded.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {side: 59, "bottom": 21}})
    loaded.resize((568, 320)).follow(LINK).tap("menu", "challenge")
    box = loaded.page.locator(".dialog").bounding_box()
    assert (box["x"] if side == "left" else 568 - box["x"] - box["width"]) >= 59
    assert box["y"] + box["height"] <= 320 - 21
    session.detach()
