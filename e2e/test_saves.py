"""A game is never lost: each storage fault, in a real browser."""

import json
import re

from carnival.benchmark.scenes import long_history
from carnival.formats.exports import LARGEST, read_export
from carnival.formats.links import challenge_link
from tests.web.games import CLUE, SOLO, played, saved_moves, stored

BLOCK = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
        get() { throw new DOMException("Access is denied.", "SecurityError"); },
    });
}"""
FILL = """() => {
    localStorage.removeItem("carnival-picture");
    let ballast = "";
    for (let size = 1 << 22; size; size >>= 1) {
        try {
            localStorage.setItem("ballast", ballast + "x".repeat(size));
            ballast += "x".repeat(size);
        } catch (error) {}
    }
}"""
SAFARI = """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
navigator.storage.persist = async () => { window.askedToPersist = true; return false; };
"""


def download(tablet, act):
    with tablet.page.expect_download() as started:
        tablet.tap(act)
    return started.value.path().read_bytes()


def upload(tablet, data):
    with tablet.page.expect_file_chooser() as chooser:
        tablet.tap("import")
    chooser.value.set_files({"name": "games.json", "mimeType": "application/json", "buffer": data})


def only_save(tablet):
    (moves,) = saved_moves(tablet.storage()).values()
    return moves


def test_a_reload_returns_to_the_game_while_the_address_is_still_its_link(tablet):
    link = challenge_link(SOLO)
    moves = tablet.open(link).play(moves=5).moves
    assert tablet.page.url.endswith(link)
    assert (tablet.reload().screen, tablet.moves) == ("play", moves)
    assert (tablet.open(link).screen, tablet.moves) == ("play", moves)
    tablet.back()
    tablet.wait_screen("home")
    assert "#" not in tablet.page.url
    tablet.page.tap("[data-forward]")
    assert tablet.moves == len(only_save(tablet)) == moves


def test_blocked_storage_plays_and_says_so(tablet):
    tablet.context.add_init_script(BLOCK)
    moves = tablet.open(challenge_link(SOLO)).play(moves=4).moves
    assert "not being saved" in tablet.page.inner_text("[role=alert]:visible")
    assert len(read_export(download(tablet, "export-all"))[0].moves) == moves


def test_full_storage_keeps_the_last_good_save_and_offers_an_export(tablet):
    kept = tablet.open(challenge_link(SOLO)).play(moves=3).moves
    tablet.page.wait_for_function("() => localStorage['carnival-picture']")
    tablet.page.evaluate(FILL)
    moves = tablet.play(moves=kept + 4).moves
    assert "Storage is full" in tablet.text and len(only_save(tablet)) == kept
    assert len(read_export(download(tablet, "export-all"))[0].moves) == moves
    tablet.page.evaluate("localStorage.removeItem('ballast')")
    assert tablet.play(moves=moves + 1).moves == len(only_save(tablet))
    assert "Storage is full" not in tablet.text


def test_two_tabs_never_overwrite_each_other(tablet):
    tablet.open(challenge_link(SOLO))
    other = tablet.second_tab()
    # This tab hears of no change, as when a browser has frozen it in the background.
    other.page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    other.open()
    moves = tablet.play(seed=1, moves=4).moves
    first = only_save(tablet)
    other.play(seed=2, moves=1)
    assert "another tab" in other.text and (other.moves, only_save(other)) == (moves, first)
    later = other.play(seed=2, moves=moves + 2).moves
    tablet.wait_for(f'main[data-moves="{later}"]')
    assert only_save(tablet)[:moves] == first


def test_damaged_and_newer_saves_export_import_and_delete(tablet, tmp_path):
    newer = {"carnival/playing/new": '{"format":"carnival-save/3"}'}
    damaged = {"carnival/playing/bad": '{"format":"carnival-save/1","se'}
    tablet.open(storage=stored(played(SOLO, 4)) | stored(played(CLUE), "b2") | newer | damaged)
    assert "1 damaged save" in tablet.text
    tablet.tap("more", "open games")
    assert "1 game from a newer version" in tablet.text
    everything = download(tablet, "export-all")
    assert sorted(json.loads(everything)["set_aside"]) == sorted((newer | damaged).values())

    tablet.tap("delete a1", "toast-action", "delete b2")
    assert [act for act in tablet.acts() if act.startswith("open game ")] == ["open game a1"]
    upload(tablet, everything)
    tablet.wait_for("main >> text=1 game added")
    tablet.tap("close-report")
    with open(large := tmp_path / "large.json", "wb") as file:
        file.truncate(LARGEST + 1)
    with tablet.page.expect_file_chooser() as chooser:
        tablet.tap("import")
    chooser.value.set_files(large)
    tablet.wait_for(".toast >> text=the limit is 64 MB")
    assert tablet.tap("open game b2").totals == [p.total for p in played(CLUE).result().players]
    assert newer.items() <= tablet.storage().items()


def test_ten_thousand_games_go_out_and_a_long_import_can_be_stopped(tablet):
    tablet.open(storage=long_history([played(SOLO), played(CLUE)], 10_000)).tap(
        "more", "open games"
    )
    assert "(9,980 left)" in tablet.text
    everything = download(tablet, "export-all")
    tablet.page.evaluate("localStorage.clear()")
    upload(tablet.reload(), everything)
    tablet.page.wait_for_function("() => document.querySelector('main progress')?.value > 70")
    tablet.tap("stop-import").wait_for("text=You stopped the import")
    added = int(re.search(r"(\d+) games added", tablet.text)[1])
    assert f"({added - 20} left)" in tablet.reload().text


def test_safari_is_told_once_and_an_error_keeps_the_game(tablet):
    tablet.context.add_init_script(SAFARI)
    moves = tablet.open(challenge_link(SOLO)).play(moves=3).moves
    assert tablet.page.evaluate("askedToPersist")

    tablet.python("from carnival.web.screens.play import Play; Play.menu = lambda *_: 1 / 0")
    tablet.tap("menu")
    assert tablet.screen == "error" and "Your game is kept" in tablet.text
    assert "ZeroDivisionError" in tablet.errors.pop()
    assert len(read_export(download(tablet, "record"))[0].moves) == moves
    assert tablet.tap("retry").moves == moves

    tablet.back()
    tablet.wait_screen("home")
    assert "Add to Home Screen" in tablet.text and "once while you are online" in tablet.text
    assert "Add to Home Screen" not in tablet.tap("understood").reload().text
