"""Your games: export, import, delete and statistics, and the readers under random damage."""

import json
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnival import registry
from carnival.core.errors import CarnivalError
from carnival.core.setup import Seat
from carnival.formats.exports import LARGEST, SavedGame, game_json, read_export, write_export
from carnival.web.actions import Home
from carnival.web.storage.transfer import everything
from tests.web.fake import Visitor
from tests.web.games import CLUE, PAIR, SOLO, move, played, saved_moves, stored

FIXTURES = Path(__file__).parents[2] / "fixtures"


def at_history(items=None):
    visitor = Visitor(items=items)
    visitor.tap("more", "open games")
    return visitor


def load(visitor, data):
    visitor.tap("import")
    visitor.give_file("games.json", data)
    visitor.settle(2)
    report = visitor.text
    if "close-report" in visitor.acts():
        visitor.tap("close-report")
    return report


def binned(visitor, verb="bring-back"):
    (act,) = (act for act in visitor.acts() if act.startswith(verb))
    return act


def export_of(*matches, game_id="a1"):
    return write_export([game_json(SavedGame(match.record, game_id)) for match in matches])


def test_everything_moves_to_a_new_device_and_importing_twice_adds_nothing():
    old = at_history(stored(played(SOLO, 4), "a", rival="x") | stored(played(CLUE), "b"))
    old.fx.profile.items("packs").put("Zoë’s box", {"tiles": [1, 2]})
    old.tap("export-all")
    new = at_history()
    assert "2 games added" in load(new, old.device.downloads[0][1])
    assert new.device.items == old.device.items
    assert "2 games already here" in load(new, old.device.downloads[0][1])
    assert new.device.items == old.device.items


def test_import_never_overwrites():
    visitor = at_history(stored(played(SOLO, 4)))
    visitor.fx.profile.items("packs").put("box", "mine")
    before = dict(visitor.device.items)
    other = Visitor(items=stored(played(SOLO._replace(seed=8), 9)))
    other.fx.profile.items("packs").put("box", "theirs")
    for _ in range(2):
        report = load(visitor, *everything(other.fx.profile.games))
        assert "Different on this device: Components" in report
    load(visitor, export_of(played(SOLO, 2)))
    assert before.items() <= visitor.device.items.items()
    assert sorted(map(len, saved_moves(visitor.device.items).values())) == [4, 9]


def differing(name, key, ours, theirs):
    """A device with our item, that has twice imported a file with theirs."""
    visitor, other = at_history(), Visitor()
    visitor.fx.profile.items(name).put(key, ours)
    other.fx.profile.items(name).put(key, theirs)
    report = load(visitor, *everything(other.fx.profile.games))
    once = dict(visitor.device.items)
    load(visitor, *everything(other.fx.profile.games))
    assert visitor.device.items == once
    return visitor, report


def test_a_setting_that_differs_is_kept_beside_ours_and_can_be_swapped_in():
    visitor, report = differing("settings", "theme", "light", "dark")
    assert "Different on this device: Settings" in report and visitor.frame.theme == "light"
    visitor.tap(binned(visitor, "forget"), "toast-action")
    assert visitor.frame.theme == "dark"
    visitor.reload()
    for theme in ("light", "dark"):
        visitor.tap(binned(visitor))
        assert visitor.frame.theme == theme


def test_an_imported_language_takes_effect_at_once():
    other, visitor = Visitor(), at_history()
    other.fx.profile.settings.change("language", "de")
    visitor.device.words = {"de": "words"}
    with patch("carnival.web.runtime.app.use_words") as use_words:
        load(visitor, *everything(other.fx.profile.games))
    use_words.assert_called_once_with(visitor.fx, "words")


def test_a_lost_team_game_is_not_listed_by_its_totals():
    match = played(CLUE._replace(game="clue-team", seats=PAIR.seats))
    text = at_history(stored(match)).text
    assert not match.result().winners and "Ada Ben" in text and "got away" in text


def test_a_pack_that_differs_comes_in_beside_ours():
    visitor, report = differing("packs", "1f", {"name": "Box", "a": 1}, {"name": "Box", "a": 2})
    packs = visitor.fx.profile.items("packs")
    kept = {pack["name"]: pack["a"] for pack in map(packs.get, packs.keys())}
    assert "Also added: Components" in report and kept == {"Box": 1, "Box 2": 2}


def test_two_lists_of_players_become_one():
    visitor, _ = differing("settings", "players", ["Ada", "Ben"], ["ben", "Cy"])
    assert visitor.fx.profile.players.names == ["Ada", "Ben", "Cy"]


def test_with_storage_blocked_nothing_is_called_added():
    visitor = at_history()
    visitor.device.blocked = True
    visitor.reload()
    report = load(visitor, export_of(played(CLUE)))
    assert "0 games added" in report and "only until you close the page" in report
    assert "open game a1" in visitor.acts()


def test_one_bad_game_does_not_stop_the_rest():
    document = json.loads(export_of(played(SOLO, 4), played(CLUE), game_id=""))
    document["games"][0]["moves"][2] = "cheat"
    report = load(at_history(), json.dumps(document).encode())
    assert "1 game added" in report and "Game 1: Move 3 ('cheat')" in report


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "games.json: The file is empty."),
        (b'{"format": "carnival-export/4"}', "newer version"),
        (write_export([]), "games.json: The file is empty."),
        (b"[" * 200_000, "nested more than 20 deep"),
        (b'{"players": []}', "This is a position"),
        (b'{"gmaes": []}', "Did you mean 'games'?"),
        (export_of(played(SOLO, 2))[:-9], "cut short"),
        (b" " * (LARGEST + 1), "games.json is too large: the limit is 64 MB."),
    ],
    ids=["empty", "newer", "no-games", "deep", "position", "typo", "cut", "large"],
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    visitor = at_history()
    assert cause in load(visitor, data) and not visitor.device.items


def test_one_game_exports_alone():
    visitor = at_history(stored(played(SOLO, 4), "a") | stored(played(CLUE), "b"))
    visitor.tap("export b")
    assert read_export(visitor.device.downloads[0][1]) == [played(CLUE).record._replace(id="b")]


@pytest.mark.parametrize("reload", [False, True])
def test_deleting_can_be_undone_at_once_or_from_the_bin(reload):
    items = stored(played(CLUE))
    visitor = at_history(dict(items))
    visitor.tap("delete a1")
    assert not saved_moves(visitor.device.items)
    if reload:
        visitor.reload()
    visitor.tap(binned(visitor) if reload else "toast-action")
    assert visitor.device.items == items


def test_the_bin_gives_up_its_oldest_for_a_move_and_nothing_for_what_cannot_fit():
    items = stored(played(SOLO), "old") | stored(played(PAIR), "new")
    visitor = at_history(items | stored(played(SOLO, 2)))
    for game_id in ("old", "new"):
        visitor.tap(f"delete {game_id}")
        visitor.settle(20)
    visitor.device.quota = sum(len(key) + len(text) for key, text in visitor.device.items.items())
    assert not visitor.fx.profile.store.exchange({"huge": "x" * 10**6}, [])
    assert len(visitor.fx.profile.bin.listed()) == 2
    visitor.tap("open game a1")
    move(visitor, 2)
    visitor.reload()
    assert [[*gone.texts] for gone in visitor.fx.profile.bin.listed()] == [["new"]]
    assert "Storage is full" not in visitor.text


def test_an_import_cut_short_by_a_reload_says_so():
    visitor = at_history()
    visitor.tap("import")
    visitor.give_file("games.json", export_of(*[played(SOLO)] * 300, game_id=""))
    visitor.step()
    visitor.reload()
    assert "The import of games.json was cut short" in visitor.text
    visitor.tap("close-report")
    visitor.reload()
    assert "cut short" not in visitor.text


def test_a_long_history_comes_a_page_at_a_time_newest_first():
    items = {}
    for number in range(45):
        items |= stored(played(CLUE), f"g{number}", number)
    visitor = at_history(items)
    opened = [act for act in visitor.acts() if act.startswith("open game ")]
    assert opened == [f"open game g{number}" for number in range(44, 24, -1)]
    visitor.tap("more finished", "open game g0")
    assert visitor.screen == "result"


def test_statistics_add_up():
    solo, pair = played(SOLO).result(), played(PAIR).result()
    items = stored(played(SOLO), "a") | stored(played(PAIR), "b") | stored(played(PAIR, 3), "c")
    visitor = at_history(items)
    visitor.tap("open statistics")
    visitor.settle()
    text, ada = visitor.text.replace("−", "-"), solo.players[0]
    assert "2 games finished" in text
    assert f"Tulsa {ada.solo.title} 1 {ada.total} {ada.total}" in text
    assert f"Ada 2 1 {int(0 in pair.winners)} Ben 1 1 {int(1 in pair.winners)}" in text


@pytest.mark.parametrize("total", [0, 1])
def test_statistics_count_a_tie_as_won_unless_nobody_scored(total):
    ((key, text),) = stored(played(CLUE)).items()
    tie = {"result": {"totals": [total, total], "winners": [0, 1]}}
    visitor = at_history({key: json.dumps(json.loads(text) | tie)})
    visitor.tap("open statistics")
    visitor.settle()
    assert f"With others Won Ada 1 1 {total}" in visitor.text


def test_statistics_know_one_person_and_the_best_title():
    items = {}
    for number, (name, score) in enumerate([("ada  l", -1), ("ADA L", 0), ("Ada L", -5)]):
        match = played(SOLO._replace(seats=(Seat(name, "red"),)))
        ((key, text),) = stored(match, f"g{number}", number).items()
        save = json.loads(text)
        items[key] = json.dumps(save | {"result": save["result"] | {"solo_score": score}})
    visitor = at_history(items | stored(played(PAIR), "far", away="0"))
    visitor.fx.profile.items("daily").put("2026-12-25", {})
    visitor.tap("open statistics")
    visitor.settle()
    assert "Ada L 3 0 0 Ben 1 1" in visitor.text and "Tulsa Legendary Promoter" in visitor.text
    assert "1 daily challenge 1 day in a row" in visitor.text


def test_the_first_export_format_still_opens():
    data = (FIXTURES / "export-1.json").read_bytes()
    assert [registry.replay(record).over for record in read_export(data)] == [False, True]
    visitor = at_history()
    assert "2 games added" in load(visitor, data)
    assert visitor.fx.profile.players.me == "Zoë"


def test_the_first_save_format_still_opens():
    text = (FIXTURES / "save-1.json").read_text("utf-8")
    visitor = Visitor(items={"carnival/playing/a1": text})
    visitor.tap("open game a1")
    assert visitor.frame.moves == len(json.loads(text)["moves"]) > 0


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=30)
    | st.sampled_from(["grand", "red", "hard", "daily", "pad", "\ud800", "<b>", 10**40, -1]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


@st.composite
def damaged(draw, text):
    """The JSON with one value replaced, one key dropped, or some characters changed."""
    if draw(st.integers(0, 3)) == 0:
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(st.text(max_size=4)) + text[start + draw(st.integers(0, 40)) :]
    holder = document = json.loads(text)
    while True:
        key = draw(st.sampled_from(list(holder if type(holder) is dict else range(len(holder)))))
        if not (type(holder[key]) in (dict, list) and holder[key] and draw(st.integers(0, 4))):
            break
        holder = holder[key]
    holder[key] = draw(VALUES)
    if draw(st.integers(0, 5)) == 0:
        del holder[key]
    return json.dumps(document)


def look_at_everything(visitor):
    """Any fault would raise, as the visitor is not tolerant."""
    visitor.send(Home())
    visitor.tap("open daily", "back", "more", "open games", "open statistics")
    visitor.settle(0.2)
    visitor.tap("back", "export-all")
    for act in [act for act in visitor.acts() if act.startswith("open game ")]:
        visitor.tap(act)
        visitor.html.encode()
        visitor.send(Home())
        visitor.tap("more", "open games")


SAVES = [
    *stored(played(CLUE), rival="#r1", **{"from": "daily", "daily": "2026-12-25"}).items(),
    *stored(played(SOLO, 2)).items(),
]


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.data())
def test_any_damaged_save_opens_or_is_set_aside_whole(data):
    key, text = data.draw(st.sampled_from(SAVES))
    text = data.draw(damaged(text))
    visitor = Visitor(items={key: text})
    look_at_everything(visitor)
    assert key in visitor.device.items or text in visitor.device.items.values()


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.data())
def test_any_damaged_export_imports_or_gives_a_typed_error(data):
    text = data.draw(damaged((FIXTURES / "export-1.json").read_text("utf-8")))
    try:
        readable = [registry.replay(record).record for record in read_export(text.encode())]
    except CarnivalError:
        readable = None
    visitor = at_history()
    load(visitor, text.encode())
    if readable is not None:
        assert len(saved_moves(visitor.device.items)) == len(readable)
    look_at_everything(visitor)
