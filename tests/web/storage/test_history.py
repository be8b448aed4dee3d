"""A long history: its pages, old saves moving onto them, and long imports."""

import json
from pathlib import Path

import pytest

from carnival.benchmark.scenes import hartford, long_history
from carnival.core.errors import BadFile
from carnival.formats import exports
from carnival.formats.exports import SavedGame, game_json, read_export, write_export
from carnival.formats.links import open_link
from carnival.formats.notes import Notes
from carnival.web import routes
from carnival.web.storage.history_pages import PAGE, Entry, page_item
from carnival.web.storage.open_save import open_save, save_text
from carnival.web.storage.transfer import everything
from tests.web.fake import NOON, FakeDevice, Visitor
from tests.web.games import CLUE, played
from tests.web.storage.test_transfer import at_history, load

FIXTURES = Path(__file__).parents[2] / "fixtures"
RELEASED = json.loads((FIXTURES / "storage-1.json").read_text("utf-8"))


def size(items):
    return sum(len(key) + len(text) for key, text in items.items())


def ids(items):
    """Of the finished games that a new visit finds."""
    return [game.id for game in Visitor(items=dict(items)).fx.profile.games.finished()]


def undo(visitor, game_id):
    (name,) = (gone.name for gone in visitor.fx.profile.bin.listed() if game_id in gone.texts)
    return f"bring-back {name}"


def long_export(count):
    record = played(CLUE).record
    return write_export([game_json(SavedGame(record, f"g{n}", NOON - n)) for n in range(count)])


def released_history(count):
    """The released app's storage, with one of its saves many times over."""
    text = RELEASED["storage"]["carnival/finished/c1"]
    copies = {f"carnival/finished/x{n}": text.replace('"c1"', f'"x{n}"') for n in range(count)}
    return RELEASED["storage"] | copies


def test_what_the_release_stored_shows_as_it_did():
    visitor = Visitor(items=dict(RELEASED["storage"]))
    visitor.tap("open daily", "copy", "back", "more", "open games")
    title = RELEASED["summary"].split("\n")[1].partition(" ")[2]
    now, then = (text.partition("#") for text in (*visitor.device.copied, RELEASED["summary"]))
    assert now[0] == then[0] and open_link(now[2]) == open_link(then[2]) and title in visitor.text
    assert visitor.fx.profile.players.me == "Zoë" and len(ids(visitor.device.items)) == 3


@pytest.mark.parametrize("full", [False, True])
def test_released_saves_move_onto_pages_whole(full):
    items = released_history(90)
    before, device = dict(items), FakeDevice(items)
    device.quota = size(items) if full else None
    Visitor(device).settle()
    assert size(items) < size(before) / 3 and ids(items) == ids(before)
    old, new = (Visitor(items=each).fx.profile.games for each in (before, items))
    assert all(open_save(new, each).game == open_save(old, each).game for each in ids(before)[::7])


def test_a_kill_at_any_moment_of_the_move_loses_nothing():
    moments = []

    class Filmed(FakeDevice):
        def remove(self, key):
            moments.append(dict(self.items))
            super().remove(key)

    before = released_history(45)
    Visitor(Filmed(dict(before))).settle()
    assert len(moments) > 20
    for items in moments[::9]:
        Visitor(items=items).settle()
        assert ids(items) == ids(before)


def test_ten_thousand_of_the_longest_games_fit_in_five_megabytes_of_utf_16():
    matches = [played(hartford(4, seed)) for seed in range(PAGE // 4)]
    games = [
        SavedGame(m.record, f"{n * 7**14 % 16**12:x}", NOON + n * 9973)
        for n, m in enumerate(matches)
    ]
    key, text = page_item(
        [
            Entry(g.updated, g.id, save_text(g, m, 470, packed=True))
            for g, m in zip(games, matches, strict=True)
        ]
    )
    assert 2 * len(key + text) / len(games) * 10_000 < 4_500_000


def test_home_and_your_games_read_no_more_with_a_longer_history():
    def characters_read(count):
        read = []

        class Counting(FakeDevice):
            def read(self, key):
                read.append(len(text := super().read(key) or ""))
                return text or None

        visitor = Visitor(Counting(long_history([played(CLUE)], count)))
        visitor.tap("more", "open games")
        assert f"({count - 20:,} left)" in visitor.text
        return sum(read)

    assert characters_read(10_000) < 1.1 * characters_read(100)


def test_a_paged_game_opens_takes_a_note_and_stays_one_game():
    items = long_history([played(CLUE)], 100)
    visitor, before = Visitor(items=items).open(routes.Game(f"{3:012x}")), ids(items)
    games, save = visitor.fx.profile.games, open_save(visitor.fx.profile.games, f"{3:012x}")
    assert visitor.screen == "result" and save.match.moves == played(CLUE).moves
    save.saved(games, save.match, Notes(league="new"))
    assert ids(items) == before and games.finished_count() == 100
    assert open_save(games, save.id).notes == Notes(league="new")


def test_a_damaged_page_is_set_aside_and_a_newer_one_is_left_alone():
    items = long_history([played(CLUE)], 100) | {"carnival/history/2/x": "later"}
    key = min(key for key in items if "history/1/" in key)
    items[key] = cut = items[key][:-9]
    visitor = at_history(items)
    visitor.tap("export-all")
    assert json.loads(visitor.device.downloads[0][1])["set_aside"] == [cut, "later"]
    assert len(ids(items)) == 100 - PAGE and items["carnival/history/2/x"] == "later"


def test_the_first_pages_and_the_second_export_format_still_open():
    items = json.loads((FIXTURES / "history-1.json").read_text("utf-8"))
    games = Visitor(items=items).fx.profile.games
    saves = [open_save(games, game.id) for game in games.finished()]
    totals = [[player.total for player in save.match.result().players] for save in saves]
    assert totals == [list(game.totals) for game in games.finished()] and len(saves) == 3
    assert read_export((FIXTURES / "export-2.json").read_bytes()) == [s.match.record for s in saves]
    with pytest.raises(BadFile, match=r"games\[0\]: There is no city"):
        read_export((FIXTURES / "export-2.json").read_bytes().replace(b"tulsa", b"paris"))


def test_packed_moves_are_refused_under_another_set_up():
    data = (FIXTURES / "export-2.json").read_bytes().replace(b'"seed": "7"', b'"seed": "8"', 1)
    report = load(at_history(), data)
    assert "2 games added" in report and "Game 1: games[0].packed: This is damaged" in report


def test_an_export_past_the_readers_limits_comes_in_parts_that_all_import(monkeypatch):
    monkeypatch.setattr(exports, "MOST_GAMES", 40)
    old, new = Visitor(items=long_history([played(CLUE)], 100)), at_history()
    parts = everything(old.fx.profile.games)
    assert len(parts) == 4 and all("25 games added" in load(new, part) for part in parts)
    assert ids(new.device.items) == ids(old.device.items)


def test_a_long_file_reads_as_a_short_one_however_it_was_saved():
    document = json.loads(long_export(150))
    document["games"][7]["notes"] = {"odd": '"}] {['}
    data = json.dumps(document, indent=2).replace("\n", "\r\n").encode("utf-16")
    assert read_export(data) == [played(CLUE).record._replace(id=f"g{n}") for n in range(150)]
    assert "cut short" in load(at_history(), data[:-900])


def test_a_long_import_shows_progress_stops_and_goes_on():
    visitor, data = at_history(), long_export(200)
    visitor.device.clock = lambda tick=visitor.device.clock: max(tick() for _ in range(20))
    visitor.reload()
    visitor.tap("import")
    visitor.give_file("games.json", data)
    while "Checking game" not in visitor.text or not ids(visitor.device.items):
        visitor.step()
    visitor.tap("stop-import")
    visitor.settle(1)
    count = len(ids(visitor.device.items))
    assert f"{count} games added" in visitor.text and f"from number {count + 1} " in visitor.text
    visitor.tap("import")
    visitor.give_file("games.json", data)
    visitor.settle()
    assert f"{200 - count} games added. {count} games already here" in visitor.text


def test_an_import_that_fills_the_disk_says_which_games_are_left_and_undo_still_works():
    visitor = at_history()
    visitor.device.quota = 21_000
    report, kept = load(visitor, long_export(400)), ids(visitor.device.items)
    assert 0 < len(kept) < 400 and f"{len(kept)} games added" in report
    assert f"{400 - len(kept)} games were not imported: from number {len(kept) + 1} " in report
    visitor.device.quota = size(visitor.device.items)
    visitor.tap(*(f"delete g{n}" for n in range(8)))
    assert ids(visitor.device.items) == kept[8:]
    visitor.tap(*(undo(visitor, f"g{n}") for n in reversed(range(8))))
    assert ids(visitor.device.items) == kept


def test_an_undo_with_no_room_says_so_offers_the_game_and_stays_on_offer():
    visitor = at_history(dict(RELEASED["storage"]))
    visitor.tap("delete c1")
    for key in [key for key in visitor.device.items if key.startswith("carnival/bin/")]:
        del visitor.device.items[key]  # as when its room was needed
    visitor.device.quota = size(visitor.device.items)
    visitor.tap(undo(visitor, "c1"))
    assert "no room" in visitor.toast and "open game c1" not in visitor.acts()
    visitor.tap("toast-action", "delete p1")
    visitor.tap(undo(visitor, "p1"))
    assert read_export(visitor.device.downloads[0][1])[0].setup.game == "clue-simple"
    visitor.device.quota = None
    visitor.tap(undo(visitor, "c1"))
    assert "c1" in ids(visitor.device.items)
