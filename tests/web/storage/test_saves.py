"""A game is never lost: reloads, kills, blocked, full and damaged storage, and two tabs."""

import json

import pytest

from carnival.formats.exports import read_export
from carnival.formats.links import challenge_link
from carnival.web import routes
from tests.web.fake import FakeDevice, Visitor
from tests.web.games import CLUE, SOLO, move, play_to_the_end, played, saved_moves, seated, stored


def only_save(items):
    (moves,) = saved_moves(items).values()
    return moves


def test_no_move_is_painted_before_it_is_stored():
    class Strict(FakeDevice):
        def paint(self, frame):
            assert frame.moves is None or frame.moves == len(only_save(self.items))
            super().paint(frame)

    visitor = Visitor(Strict(link=challenge_link(CLUE)))
    visitor.play_on()
    assert visitor.screen == "result" and visitor.device.persisted


def test_a_kill_between_any_two_writes_leaves_the_game_whole():
    moments = []

    class Filmed(FakeDevice):
        def write(self, key, value):
            super().write(key, value)
            moments.append((dict(self.items), self.frame and self.frame.moves))

    visitor = seated(device=Filmed())
    play_to_the_end(visitor)
    assert any(len(saved_moves(items)) == 2 for items, _ in moments)
    moments = [moment for moment in moments if saved_moves(moment[0])]
    for items, shown in moments[:3] + moments[-3:]:
        after = Visitor(items=items)
        (game,) = after.fx.profile.games.playing() + after.fx.profile.games.finished()
        assert game.moves >= (shown or 0)


@pytest.mark.parametrize("same_tab", [True, False])
def test_the_challenge_link_leads_back_to_the_game(same_tab):
    link = challenge_link(SOLO)
    visitor = Visitor(link=link)
    move(visitor, 3)
    assert visitor.device.address == link
    visitor.reload() if same_tab else visitor.revisit(link)
    assert (visitor.screen, visitor.frame.moves) == ("play", 3)
    assert len(only_save(visitor.device.items)) == 3


def test_a_new_visit_goes_on_with_the_game_unless_it_was_left():
    visitor = seated()
    move(visitor, 2)
    assert Visitor(items=dict(visitor.device.items)).frame.moves == 2
    visitor.back()
    later = Visitor(items=visitor.device.items)
    assert later.screen == "home"
    later.tap(*later.forward())
    assert later.frame.moves == 2


def test_blocked_storage_plays_and_says_so():
    device = FakeDevice()
    device.blocked = True
    visitor = seated(device=device)
    move(visitor, 3)
    assert "not being saved" in visitor.text
    visitor.back()
    visitor.tap(*visitor.forward(), "export-all")
    assert visitor.frame.moves == 3 and not device.items
    assert len(read_export(device.downloads[0][1])[0].moves) == 3


def fill(device):
    device.items["ballast"] = "x" * 9000
    device.quota = sum(len(key) + len(value) for key, value in device.items.items())


def test_full_storage_keeps_the_last_good_save_and_exports_the_newest_moves():
    visitor = seated()
    move(visitor, 2)
    fill(visitor.device)
    move(visitor, 3)
    assert "Storage is full" in visitor.text and visitor.frame.moves == 5
    assert len(only_save(visitor.device.items)) == 2
    visitor.tap("export-all")
    assert len(read_export(visitor.device.downloads[0][1])[0].moves) == 5
    del visitor.device.items["ballast"]
    move(visitor)
    assert "Storage is full" not in visitor.text and len(only_save(visitor.device.items)) == 6


def test_a_game_that_ends_on_full_storage_is_written_once_there_is_room():
    visitor = seated(items=stored(played(CLUE), "old") | stored(played(SOLO), "older"))
    move(visitor, 2)
    fill(visitor.device)
    play_to_the_end(visitor)
    assert visitor.screen == "result"
    assert [len(m) for k, m in saved_moves(visitor.device.items).items() if "playing" in k] == [2]
    visitor.back()
    visitor.tap("more", "open games", "delete old", "delete older")
    assert "Storage is full" not in visitor.text
    assert len(Visitor(items=visitor.device.items).fx.profile.games.finished()) == 1


def test_the_loaders_picture_gives_way_to_a_save():
    visitor = seated(items={"carnival-picture": "x" * 5000})
    fill(visitor.device)
    move(visitor, 3)
    assert len(only_save(visitor.device.items)) == 3


def altered(match, game_id, **changes):
    ((key, text),) = stored(match, game_id).items()
    return {key: json.dumps({**json.loads(text), **changes})}


def test_a_damaged_save_is_set_aside_and_still_exports():
    items = stored(played(SOLO, 3), "good") | {"carnival/playing/bad": '{"format":"carn'}
    visitor = Visitor(items=items)
    assert visitor.forward() == ["open game good"] and "1 damaged save" in visitor.text
    visitor.tap("more", "open games")
    visitor.tap(*[act for act in visitor.acts() if act.startswith("export damaged")])
    assert visitor.device.downloads[0][1] == b'{"format":"carn'


def test_a_save_that_does_not_replay_is_set_aside_when_opened():
    visitor = Visitor(items=altered(played(SOLO, 3), "bad", moves=["fly to the moon"]))
    visitor.tap("open game bad")
    assert visitor.screen == "home" and "set aside" in visitor.text and not visitor.forward()
    assert any("fly to the moon" in text for text in visitor.device.items.values())


@pytest.mark.parametrize(
    "changes", [{"format": "carnival-save/3", "setup": 0}, {"setup": {"edition": 99}}]
)
def test_a_save_from_a_newer_version_is_left_untouched(changes):
    newer = altered(played(SOLO, 3), "new", **changes)
    visitor = Visitor(items=dict(newer)).open(routes.Game("new"))
    assert "newer version" in visitor.text
    visitor.tap("more", "open games", "export-all")
    assert "1 game from a newer version" in visitor.text
    assert newer.items() <= visitor.device.items.items()
    assert json.loads(visitor.device.downloads[0][1])["set_aside"] == list(newer.values())


def two_tabs():
    first = seated()
    return first, Visitor(items=first.device.items, seed=2)


def test_a_stale_tab_catches_up_instead_of_overwriting():
    first, second = two_tabs()
    move(first, 3)
    move(second, place=-1)
    assert only_save(first.device.items) == list(first.model.match.record.moves)
    assert second.frame.moves == 3 and "another tab" in second.text
    move(second)
    first.app.refresh()
    assert first.frame.moves == 4


def test_moves_made_in_two_tabs_at_the_same_instant_both_survive():
    first, second = two_tabs()
    before = dict(first.device.items)
    move(first)
    first.device.items.update(before)  # as the second tab's process still sees the storage
    move(second, place=-1)
    first.app.refresh()
    kept = sorted(saved_moves(first.device.items).values())
    assert kept == sorted(list(tab.model.match.record.moves) for tab in (first, second))
    assert kept[0] != kept[1] and "as a copy" in first.text


def test_a_game_deleted_in_another_tab_is_saved_again_by_its_next_move():
    first, second = two_tabs()
    second.fx.profile.bin.delete_game(first.model.save.id)
    first.tap("menu")
    assert "Every move is saved" not in first.text
    first.tap("close")
    move(first)
    first.tap("menu")
    assert "Every move is saved" in first.text
    assert len(only_save(first.device.items)) == 1


def test_a_game_finished_in_another_tab_shows_its_result():
    first, second = two_tabs()
    play_to_the_end(first)
    second.app.refresh()
    second.settle(5)
    assert second.values("data-total") == first.values("data-total") != []


def test_an_unexpected_error_keeps_the_game_and_offers_its_record():
    visitor = seated(tolerant=True)
    move(visitor, 3)
    visitor.do(lambda: 1 / 0)
    assert visitor.screen == "error" and "ZeroDivisionError" in visitor.device.reports[0]
    visitor.tap("record", "retry")
    assert read_export(visitor.device.downloads[0][1]) == [visitor.model.match.record]
    assert (visitor.screen, visitor.frame.moves) == ("play", 3)


def test_items_hide_and_spare_what_a_later_version_wrote():
    fx = Visitor().fx
    fx.profile.items("packs", 2).put("new", {"a": 1})
    items = fx.profile.items("packs")
    assert items.put("old", [1])
    assert not items.put("new", "overwritten")
    items.remove("new")
    assert (items.keys(), items.get("new")) == (["old"], None)
    assert fx.profile.items("packs", 2).get("new") == {"a": 1}


def test_an_item_that_does_not_fit_is_not_called_stored():
    visitor = Visitor()
    fill(visitor.device)
    assert not visitor.fx.profile.items("packs").put("box", {"name": "Ours"})


@pytest.mark.parametrize("key", ["playing/a1", "finished/a1", "shelf/settings/name"])
def test_deep_brackets_in_storage_never_reach_the_parser(key, monkeypatch):
    def guarded(text, parse=json.loads, **options):
        assert "[" * 100 not in text
        return parse(text, **options)

    monkeypatch.setattr(json, "loads", guarded)
    visitor = Visitor(items={f"carnival/{key}": "[" * 100_000})
    visitor.tap("more", "open games", "export-all", "back", "more", "open settings")
    assert "[" * 100_000 in visitor.device.items.values()
