import json
from pathlib import Path

import pytest

from carnival.core.chance import Stream
from carnival.core.errors import TooLarge
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.formats.positions import position_file, position_from_json, read_position
from carnival.games.grand.lines import packing
from carnival.games.grand.model.editions import FIRST, NEWEST
from carnival.games.grand.model.grid import NAMES
from carnival.games.grand.scoring import scorer
from carnival.games.grand.scoring.doubts import doubts
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.campaign.visits import read_visits
from carnival.games.grand.ui.packs import stored
from carnival.games.grand.ui.pad.copying import asked
from carnival.games.grand.ui.pad.sheet_link import sheet_link
from carnival.games.grand.ui.pad.worksheet import BLANK, Worksheet
from tests.games.grand.cities.boards import at, random_table
from tests.games.grand.ui.pad.touches import board_touches, table_touches
from tests.web.fake import FakeDevice, Visitor

ROOT = Path(__file__).parents[5]
FIXTURES = ROOT / "tests" / "fixtures" / "positions"
OURS = sorted(FIXTURES.glob("*.json"))
SAMPLES = OURS + sorted(ROOT.glob("../shared/positions/*.json"))


def pad(*acts, device=None):
    visitor = Visitor(device)
    visitor.open(routes.Pad())
    visitor.tap(*acts)
    return visitor


def copying(city="base"):
    return pad(f"pick-city {city}", "step copying")


def table(visitor):
    return visitor.model.sheet.position


def ground(visitor):
    return table(visitor).grounds[0]


def opened(name):
    visitor = pad("open-file")
    visitor.give_file("mine.json", (FIXTURES / f"{name}.json").read_bytes())
    return visitor


def lines(position):
    return [(player.lines, player.solo) for player in scorer.result(position).players]


@pytest.mark.parametrize("path", OURS, ids=lambda path: path.stem)
def test_a_table_copied_by_touch_scores_as_its_file_does(path):
    position, visitor = read_position(path.read_bytes())._replace(edition=NEWEST), pad()
    for touch in table_touches(position):
        visitor.tap(touch) if isinstance(touch, str) else visitor.drag(*touch)
    visitor.tap("save")
    assert lines(read_position(visitor.device.downloads[0][1])) == lines(position)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_full_board_takes_under_100_touches(path):
    position = read_position(path.read_bytes())
    for seat in range(len(position.grounds)):
        assert len(board_touches(position, seat, drag_pieces=True)) < 100
        assert path not in OURS or len(board_touches(position, seat)) < 100


def test_a_board_full_of_pieces_is_copied_exactly_in_under_100_touches():
    tables = [random_table(seed, "utica") for seed in range(6)]
    position = max(tables, key=lambda t: t.grounds[0].all_tickets.bit_count())
    full, visitor = position.grounds[0], copying("utica")
    touches = board_touches(position, 0, drag_pieces=True)
    for touch in touches:
        visitor.tap(touch) if isinstance(touch, str) else visitor.drag(*touch)
    assert full.all_tickets.bit_count() >= 25 and len(touches) < 100
    assert ground(visitor)._replace(tricks=()) == full._replace(tricks=())


@pytest.mark.parametrize("city", CITIES)
def test_it_asks_for_what_can_change_the_score_and_nothing_else(city):
    optional, mattered = ("guests", "barkers", "entry", "peanuts", "tricks"), set()
    for seed in range(25):
        position = random_table(seed, city)._replace(modules=CITIES[city].modules)
        for key in optional:
            bare = [g._replace(**{key: getattr(BLANK, key)}) for g in position.grounds]
            if key == "tricks":
                told = [("tall-tale",) * ("tall-tale" in g.tricks) for g in position.grounds]
                bare = [g._replace(tricks=t) for g, t in zip(bare, told, strict=True)]
            if key not in mattered and scorer.points(position) != scorer.points(
                position._replace(grounds=tuple(bare))
            ):
                mattered.add(key)
    assert mattered == asked(position) & set(optional)


def test_only_those_tools_are_offered():
    tools = {act[5:] for act in copying("birmingham").acts() if act.startswith("tool ")}
    assert tools == {"attraction", "grow", "site", "empty", "walkway", "tickets", "golden"}


@pytest.mark.parametrize(
    ("tool", "path", "why"),
    [
        ("tickets", ["c3"], "A ticket must be on an attraction, but c3 is a walkway."),
        ("barkers", ["a1"], "A barker must be on a walkway, but a1 is an attraction."),
        ("attraction", ["a2", "b2", "c2", "d2", "e2", "f2"], "at most 5 squares, or 6 with"),
        ("attraction", ["c3", "d4"], "must join side to side"),
    ],
)
def test_a_misfit_is_pointed_out_on_the_spot(tool, path, why):
    visitor = copying()
    visitor.tap("square a1", f"tool {tool}")
    before = table(visitor)
    visitor.drag(*path) if len(path) > 1 else visitor.tap(f"square {path[0]}")
    assert why in visitor.text and why in visitor.device.announced[-1]
    assert "mark-wrong" in visitor.html and table(visitor) == before
    visitor.tap("tool site")
    assert "mark-wrong" not in visitor.html


def test_a_cancelled_stroke_leaves_nothing():
    visitor = copying()
    before = visitor.html
    visitor.drag("a1", "b1", ending="cancel")
    assert visitor.html == before


def test_a_keyboard_can_draw_any_shape():
    visitor = copying()
    visitor.press("2")
    visitor.tap("square b1", "square b2", "square a2", "square c2", "square h8")
    assert ground(visitor).attractions == (at("b1 b2 a2 c2"), at("h8"))
    visitor.press("z")
    assert len(ground(visitor).attractions) == 1


def test_painting_over_takes_what_stood_there():
    visitor = copying("utica")
    visitor.drag("a1", "b1", "c1")
    visitor.tap("tool tickets")
    visitor.drag("a1", "b1", "c1", "d1")
    visitor.tap("tool golden", "square c1", "tool site", "square b1")
    assert ground(visitor)[1:5] == (at("b1"), (at("a1"), at("c1")), at("a1"), at("c1"))
    visitor.tap("tool empty", "square a2")
    assert (ground(visitor).empty, ground(visitor).tickets) == (at("a1 b1 a2 b2"), 0)
    visitor.tap("tool attraction", "square a1", "square c1")
    assert (ground(visitor).empty, ground(visitor).built, ground(visitor).golden) == (
        0,
        at("a1"),
        0,
    )


def test_undo_returns_to_the_board_that_changed():
    visitor = pad("add-player", "step copying", "square a1", "seat 1", "undo")
    assert (ground(visitor), visitor.model.edits.seat) == (BLANK, 0)
    visitor.tap("redo")
    assert ground(visitor).attractions == (at("a1"),)


def test_a_reload_and_a_new_visit_lose_nothing():
    visitor = pad("pick-city duluth", "add-player")
    visitor.type("name 0", "Ada")
    visitor.tap("step copying", "seat 1", "square a1", "square bigtop")
    before = table(visitor)
    visitor.reload()
    assert table(visitor) == before and visitor.model.edits.seat == 1
    assert table(pad(device=FakeDevice(visitor.device.items))) == before


def test_a_damaged_draft_is_set_aside():
    visitor = copying()
    (key,) = [key for key in visitor.device.items if key.endswith("pad/draft")]
    visitor.device.items[key] = visitor.device.items[key].replace('"base"', '"paris"')
    visitor.reload()
    assert "set aside" in visitor.text
    visitor.tap("pick-city erie")
    assert any("paris" in value for value in visitor.device.items.values())


def test_pieces_outlast_a_change_of_city_and_go_only_with_their_module():
    visitor = opened("duluth")
    before = ground(visitor)
    visitor.tap("step copying", "step options")
    visitor.tap("pick-city tulsa")
    assert ground(visitor) == before
    visitor.tap("module golden-tickets")
    assert ground(visitor).tickets == before.all_tickets and "Taken off" in visitor.text
    visitor.tap("undo", "module mini-foundations")
    assert ground(visitor) == before and "mini-foundations" in table(visitor).modules


def test_each_knoxville_value_goes_to_one_player():
    visitor = pad(
        "pick-city knoxville", "add-player", "step copying", "bonus size 2", "bonus size 7"
    )
    visitor.tap("seat 1", "bonus size 7")
    assert "Player 1 has claimed that 7" in visitor.text
    assert [g.bonuses.size for g in table(visitor).grounds] == [(7,), ()]


def test_a_bad_file_says_why_and_keeps_the_table():
    visitor = pad("pick-city erie", "open-file")
    visitor.give_file("mine.json", b'{"city": "eerie"}')
    assert "mine.json: city: There is no city 'eerie'. Did you mean 'erie'?" in visitor.text
    assert table(visitor).city == "erie"


def test_a_shared_link_shows_the_sheet_and_leaves_ones_own_pad_alone():
    sender = opened("savannah")
    sender.tap("print", "share")
    link = sheet_link(sender.model.sheet)
    assert sender.device.printed == 1 and link in sender.html
    friend = pad("pick-city erie", "back")
    before = dict(friend.device.items)
    friend.follow(link)
    friend.reload()
    assert "Ada wins with 106 points." in friend.text and friend.device.items == before
    friend.tap("copy")
    assert table(friend).names == ("Ada", "Björn")
    friend.tap("undo")
    assert table(friend).city == "erie"


def test_a_released_link_to_boards_alone_still_opens():
    visitor = Visitor(link=(FIXTURES / "savannah.link").read_text())
    assert "Ada wins with 106 points." in visitor.text and "rules of edition 1" in visitor.text


def test_names_stay_text():
    document = json.loads((FIXTURES / "savannah.json").read_bytes())
    document["players"][0]["name"] = '"><img src=x onerror=alert(1)>'
    visitor = pad("open-file")
    visitor.give_file("mine.json", json.dumps(document).encode())
    for step in ("copying", "options", "counting", "sheet"):
        visitor.tap(f"step {step}")
        assert "onerror" in visitor.html and not visitor.values("onerror")


def test_a_replaced_table_can_be_had_back_after_a_reload():
    visitor = opened("savannah")
    visitor.tap("clear")
    visitor.reload()
    assert table(visitor).grounds == (BLANK, BLANK)
    visitor.tap("reopen")
    assert "Ada wins with 106 points." in visitor.text


def test_another_tabs_work_is_picked_up():
    first = copying()
    pad("square a1", device=FakeDevice(first.device.items))
    first.app.refresh()
    first.tap("square h8")
    assert ground(first).attractions == (at("a1"), at("h8"))


def test_a_result_enters_the_campaign_once():
    visitor = opened("savannah")
    visitor.tap("campaign", "campaign")
    assert [(v.city, v.totals) for v in read_visits(visitor.fx.profile).values()] == [
        ("savannah", [106, 105])
    ]


def test_the_pack_in_use_scores_the_table_and_travels_with_it():
    visitor = opened("tulsa")
    visitor.tap("step copying", "step options")
    visitor.tap("open packs")
    box = stored.add(visitor.fx.profile, 1, "Mine", BUILT_IN._replace(tulsa=(9, 9, 9, 9, 9)))
    stored.use(visitor.fx.profile, box.key)
    visitor.tap("back", "step copying", "step sheet", "save")
    friend = pad("open-file")
    friend.give_file(*visitor.device.downloads[0])
    friend.reload()
    assert lines(table(friend))[0][0]["sizes"] == 36
    friend.tap("step copying", "step options", "use-chosen-pack")
    assert lines(table(friend))[0][0]["sizes"] == 16


def test_whatever_is_tapped_the_table_stays_a_position():
    visitor, stream = pad("pick-city knoxville", "add-player"), Stream(1)
    leaving = ("back", "open", "campaign", "share", "reopen", "enter")
    for _ in range(250):
        acts = [act for act in visitor.acts() if not act.startswith(leaving)]
        verb = stream.choice(sorted({act.split()[0] for act in acts}) + ["square", "square"])
        if choices := [act for act in acts if act.split()[0] == verb]:
            visitor.tap(stream.choice(choices))
        if not stream.below(6) and "square a1" in visitor.acts():
            visitor.drag("c3", "c4", "d4", "d5", "e5", "e6")
        assert lines(read_position(position_file(table(visitor)))) == lines(table(visitor))


def test_a_table_that_no_game_could_reach_is_scored_with_a_warning():
    assert "No game could" not in opened("savannah").text
    visitor = pad("pick-city hartford", "step counting", "cell finale 0", "enter 2", "step sheet")
    assert "Player 1 has 2 grand finales" in visitor.text and "16" in visitor.text
    visitor = pad("pick-city erie", "step counting", "cell peanuts 0", "enter 4", "step sheet")
    assert "No game could" not in visitor.text


@pytest.mark.parametrize(
    ("city", "players", "warning"),
    [
        ("savannah", [{}], "Savannah has no solo game"),
        ("erie", [{"peanuts": 2}], "Player 1 has peanuts, but no food stand"),
        ("hartford", [{}, {"finales": 2}], "Player 2 has 2 grand finales"),
        (
            "base",
            [{"tricks": ["encore", "tall-tale"]}, {"tricks": ["bright-lights", "master-builder"]}],
            "4 different tricks are met",
        ),
        ("knoxville", [{"bonuses": {"ticket": [10]}}] * 2, "only one player can win it"),
        ("knoxville", [{"bigtop": 1, "bonuses": {"bigtop": [2]}}, {}], "nobody has the 10"),
        ("knoxville", [{"bonuses": {"bigtop": [10]}}, {}], "than guests in the Bigtop"),
        ("knoxville", [{"bonuses": {"size": [7]}}, {}], "different sizes"),
    ],
)
def test_each_unreachable_case_is_warned_of(city, players, warning):
    seats = [{"ground": ["." * 8] * 8, **player} for player in players]
    data = json.dumps({"city": city, "players": seats}).encode()
    visitor = pad("open-file")
    visitor.give_file("mine.json", data)
    (doubt,) = map(str, doubts(read_position(data)))
    assert warning in doubt and doubt in visitor.text
    assert visitor.model.step == "sheet"


def test_a_sheet_of_entered_numbers_counts_nothing_on_its_blank_board():
    visitor = pad("pick-city erie", "step counting", "cell peanuts 0", "enter 4", "step sheet")
    assert "goals met" in visitor.text and "Nearest missed goal" not in visitor.text


def test_a_board_too_hard_to_score_is_refused_as_a_file_or_a_link(monkeypatch):
    monkeypatch.setattr(packing, "MOST_STEPS", 12_000)  # as in a browser
    rows = [a * 2 + b * 2 + c * 2 + d * 2 for a, b, c, d in ("ABCD", "EFGH") * 2 for _ in "12"]
    shapes = {"###./..##": 10, ".#./###/.#.": 22, "####/#..#": 23, "#.../####/...#": 10}
    pack = {"clown_shapes": [{"shape": shape, "points": n} for shape, n in shapes.items()]}
    player = {"ground": rows, "tickets": [*NAMES], "clowns": [*NAMES]}
    slow = position_from_json({"city": "duluth", "players": [player], "pack": pack})
    with pytest.raises(TooLarge) as refusal:
        scorer.score(slow)
    visitor = pad("open-file")
    visitor.give_file("slow.json", position_file(slow))
    assert str(refusal.value) in visitor.text and table(visitor).city == "base"
    visitor.follow(sheet_link(Worksheet(slow)))
    assert visitor.screen == "bad-link" and str(refusal.value) in visitor.text


def test_a_pad_stored_by_the_first_release_opens_as_it_was():
    visitor = pad(device=FakeDevice(json.loads((FIXTURES / "stored-pad.items").read_text())))
    position = read_position((FIXTURES / "savannah.json").read_bytes())
    assert table(visitor) == position._replace(edition=FIRST)
    assert (visitor.model.step, visitor.model.edits.seat) == ("copying", 1)
    visitor.tap("step options", "reopen")
    assert "Revered Promoter" in visitor.text
