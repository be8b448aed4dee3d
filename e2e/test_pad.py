"""The score pad, by touch and by keyboard."""

import json
import time
from pathlib import Path

import pytest

from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.ui.pad.sheet_link import sheet_link
from carnival.games.grand.ui.pad.worksheet import Worksheet
from e2e.driver import DESKTOP, LANDSCAPE, PHONE, PORTRAIT
from tests.games.grand.ui.pad.touches import table_touches

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures" / "positions"
TABLES = [FIXTURES / f"{name}.json" for name in ("duluth", "des-moines", "knoxville")]

SMALLEST = ((320, 480), (568, 340))
IN_SIGHT = """() => {
    const box = document.querySelector(".tally-box[aria-pressed=true]");
    const { x, y, width, height } = box.getBoundingClientRect();
    return box.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
MIDDLES = """() => Object.fromEntries([...document.querySelectorAll("[data-spot]")].map(spot => {
    const box = spot.getBoundingClientRect();
    return [spot.dataset.spot, { x: box.x + box.width / 2, y: box.y + box.height / 2 }];
}))"""


@pytest.fixture
def pad(loaded):
    """A new pad on the page that is already loaded."""
    loaded.go_home().page.evaluate("localStorage.clear()")
    return loaded.resize(LANDSCAPE).tap("more", "open pad")


def touch(pad, touches):
    session, middles = pad.context.new_cdp_session(pad.page), {}
    for one in touches:
        if isinstance(one, str) and not one.startswith("square "):
            pad.tap(one)
            continue
        middles = middles or pad.page.evaluate(MIDDLES)
        first, *rest = [one.split()[1]] if isinstance(one, str) else one
        events = [("touchStart", [middles[first]]), *(("touchMove", [middles[s]]) for s in rest)]
        for kind, points in [*events, ("touchEnd", [])]:
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.detach()


def open_file(pad, path):
    with pad.page.expect_file_chooser() as chooser:
        pad.tap("open-file")
    chooser.value.set_files(path)
    pad.wait_for(".sheet")


def shown_lines(pad):
    rows = pad.page.eval_on_selector_all(
        ".sheet-lines > li[id]",
        "rows => rows.map(row => [row.id, row.querySelector('.sheet-points').textContent])",
    )
    return {row.removeprefix("sheet-"): int(points.replace("−", "-")) for row, points in rows}


@pytest.mark.parametrize("path", TABLES, ids=lambda path: path.stem)
def test_a_table_copied_by_touch_gets_its_known_result(pad, path):
    players = json.loads(path.with_suffix(".result").read_bytes())["players"]
    touch(pad, table_touches(read_position(path.read_bytes()), drag_pieces=True))
    for seat, player in enumerate(players):
        if len(players) > 1:
            pad.tap(f"sheet-seat {seat}")
        assert shown_lines(pad) == player["lines"]
        assert "solo" not in player or player["solo"]["title"] in pad.text


def test_the_keyboard_alone_copies_a_board_and_a_reload_keeps_it(pad):
    pad.tap("step copying")
    pad.page.focus("#pad-a8")
    for key in ("2", "Enter", "ArrowRight", "Enter", "6", "Space", "ArrowDown", "Enter"):
        pad.page.keyboard.press(key)
    assert "A ticket must be on an attraction, but b7 is a walkway." in pad.text
    assert pad.reload().page.get_attribute("#pad-b8", "aria-label").endswith("size 2, ticket")


def test_a_number_tapped_twice_fills_one_box(pad):
    key = pad.tap("add-player", "step counting").control("enter 7").bounding_box()
    pad.tap("range 0").page.wait_for_timeout(1000)
    pad.page.evaluate("window.hasty = true")
    session = pad.context.new_cdp_session(pad.page)
    now, point = time.time(), {"x": key["x"] + 9, "y": key["y"] + 9}
    for when in (now, now + 0.1):
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": when}
            session.send("Input.dispatchTouchEvent", event)
    pad.page.evaluate("window.hasty = false")
    assert pad.page.locator(".tally tfoot b").all_inner_texts() == ["7", "0"]


def test_files_links_and_paper(pad):
    path = FIXTURES / "savannah.json"
    open_file(pad, path)
    with pad.page.expect_download() as download:
        pad.tap("save")
    assert read_position(Path(download.value.path()).read_bytes()) == read_position(
        path.read_bytes()
    )
    pad.page.emulate_media(media="print")
    printed = pad.text
    pad.page.emulate_media(media="screen")
    assert "106" in printed and "105" in printed and "Save file" not in printed
    pad.follow(sheet_link(Worksheet(read_position((FIXTURES / "tulsa.json").read_bytes()))))
    assert "Revered Promoter" in pad.text


@pytest.mark.parametrize(("name", "line"), [("knoxville", "size-bonus"), ("duluth", "clowns")])
def test_each_step_fits_and_is_accessible(pad, name, line):
    open_file(pad, FIXTURES / f"{name}.json")
    pad.tap(f"sheet-line {line}")
    pad.page.emulate_media(color_scheme="dark" if name == "duluth" else "light")
    for step in ("copying", "options", "counting", ""):
        pad.check_layout((LANDSCAPE, PORTRAIT, DESKTOP), may_scroll=step != "options")
        pad.check_layout((PHONE, *SMALLEST), may_scroll=True, ignore="[data-spot]")
        pad.check_axe()
        pad.tap(*[f"step {step}"] * bool(step))


@pytest.mark.parametrize("size", SMALLEST)
def test_the_keys_stay_put_and_the_box_in_hand_stays_in_sight(pad, size):
    pad.tap("pick-city erie", "add-player", "add-player", "add-player", "step counting").resize(
        size
    )
    key = pad.control("enter 3").bounding_box()
    for _ in range(28):
        assert pad.page.evaluate(IN_SIGHT) and pad.control("enter 3").bounding_box() == key
        pad.page.touchscreen.tap(key["x"] + key["width"] / 2, key["y"] + key["height"] / 2)
    pad.tap("step sheet").check_layout((size,), may_scroll=True)
    assert "share the win with 33 points" in pad.text
    pad.check_axe()
    assert pad.back().screen == "home"
