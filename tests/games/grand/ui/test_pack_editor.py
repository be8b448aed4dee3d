import pytest

from carnival.core.chance import Stream
from carnival.games.grand.formats.packfile import BUILT_IN, differences, read_named_pack
from carnival.games.grand.model.grid import canonical, drawn
from carnival.games.grand.ui.packs import stored
from carnival.games.grand.ui.packs.stored import chosen_pack
from carnival.games.grand.ui.routes import PackEditor
from carnival.web.routes import NewGame
from tests.games.grand.test_packs import ATTIC, FIXTURE
from tests.web.fake import FakeDevice, Visitor


@pytest.fixture
def visitor():
    visitor = Visitor()
    visitor.tap("more", "open packs", "copy")
    return visitor


def saved(visitor):
    (own,) = stored.everything(visitor.fx.profile)
    return own


def started(visitor):
    visitor.tap("start")
    return visitor.model.match.setup.options.pack


def imported(name, data):
    visitor = Visitor()
    visitor.tap("more", "open packs", "import")
    visitor.give_file(name, data)
    return visitor


def test_each_change_is_saved_at_once_and_the_editor_returns_after_a_reload(visitor):
    visitor.type("pack-name", "  Zoë's <box>\n")
    visitor.tap("tile 0 1", "section doubles", "face 0 1 3", "section tulsa", "tulsa 1 3")
    visitor.tap("section tricks", "card encore", "section finales", "card sold-out")
    visitor.reload()
    assert visitor.screen == "pack-editor"
    _, name, pack = saved(visitor)
    assert (name, pack.foundations[0], pack.tulsa[1]) == ("Zoë's <box>", (0, 1), 3)
    assert pack.doubles[0][1] == BUILT_IN.doubles[0][1] ^ 8
    assert {*BUILT_IN.tricks, *BUILT_IN.finales} - {*pack.tricks, *pack.finales} == {
        "encore",
        "sold-out",
    }


def test_undo_goes_to_the_section_that_it_changes_and_reset_restores_one(visitor):
    visitor.tap("tile 0 1", "section tulsa", "tulsa 1 3", "reset")
    assert saved(visitor).pack.tulsa == BUILT_IN.tulsa
    visitor.tap("undo", "undo", "undo")
    assert saved(visitor).pack == BUILT_IN
    assert "tile 0 1" in visitor.acts()


def test_a_shape_is_drawn_by_drag_and_tap_and_a_cancelled_drag_leaves_nothing(visitor):
    visitor.tap("section attractions", "attraction")
    visitor.drag("0", "1", "2", "3", "4")
    assert "already, as Human Cannonball" in visitor.text
    visitor.tap("sketch-keep")
    assert visitor.model.own.pack == BUILT_IN
    visitor.drag("24", "25", ending="cancel")
    visitor.tap("square 10")
    visitor.type("shape-name", "Lighthouse")
    visitor.tap("sketch-keep")
    added = set(saved(visitor).pack.attractions) - set(BUILT_IN.attractions)
    assert added == {("Lighthouse", canonical(drawn(["..#..", "#####"])), 1)}


def test_an_unplayable_pack_is_kept_but_never_used(visitor):
    visitor.tap("section attractions", "attraction 1", "sketch-remove", "section tulsa", "use")
    assert "It takes 8 attractions of size 1" in visitor.toast
    assert saved(visitor).problems.keys() == {"attractions"}
    visitor.tap("back")
    assert "Not playable yet" in visitor.text
    assert chosen_pack(visitor.fx.profile, 1) == BUILT_IN


def test_whatever_is_tapped_the_stored_pack_reads_back_as_the_one_on_screen(visitor):
    stream = Stream(5, "editor")
    visitor.type("pack-name", "Mine")
    for _ in range(250):
        acts = [act for act in visitor.acts() if act not in ("back", "use", "export")]
        verb = stream.choice(sorted({act.split()[0] for act in acts}))
        visitor.tap(stream.choice([act for act in acts if act.split()[0] == verb]))
        assert saved(visitor).pack == visitor.model.own.pack
    assert visitor.model.own.pack != BUILT_IN


def test_an_imported_pack_is_used_by_set_up_and_exports_as_it_came():
    visitor = imported("box.json", FIXTURE)
    visitor.tap("import")
    visitor.give_file("again.json", FIXTURE)
    key = saved(visitor).key
    visitor.tap(f"export {key}")
    ((file_name, data),) = visitor.device.downloads
    assert (file_name, read_named_pack(data)) == ("grand-mère-s-box.json", read_named_pack(FIXTURE))
    visitor.open(NewGame("grand"))
    assert started(visitor) == differences(ATTIC)
    visitor.open(NewGame("grand")).tap("components", "pick-pack built-in", "close")
    assert started(visitor) == ""


def test_a_bad_file_is_refused_in_words_that_stay():
    visitor = imported("<box>.json", b'{"tulsa": [1, 2]}')
    visitor.settle()
    assert "<box>.json was not imported. tulsa: This must list 5 numbers" in visitor.text
    assert stored.everything(visitor.fx.profile) == []


def test_deleting_can_be_undone():
    visitor = imported("box.json", FIXTURE)
    visitor.tap(f"delete {saved(visitor).key}")
    assert chosen_pack(visitor.fx.profile, 1) == BUILT_IN
    visitor.tap(visitor.acts()[-1])
    assert chosen_pack(visitor.fx.profile, 1) == ATTIC


def test_a_damaged_stored_pack_is_passed_over_and_left_alone():
    visitor = Visitor()
    visitor.fx.profile.items(stored.ITEMS).put("bad", {"tulsa": "?"})
    stored.use(visitor.fx.profile, "bad")
    visitor.tap("more", "open packs")
    assert (stored.everything(visitor.fx.profile), chosen_pack(visitor.fx.profile, 1)) == (
        [],
        BUILT_IN,
    )
    assert visitor.fx.profile.items(stored.ITEMS).keys() == ["bad"]


def test_a_deleted_pack_can_be_brought_back_another_day():
    visitor = imported("box.json", FIXTURE)
    key = saved(visitor).key
    visitor.tap(f"delete {key}")
    visitor.revisit()
    visitor.tap("more", "open packs")
    (gone,) = visitor.fx.profile.bin.listed()
    visitor.tap(f"bring-back {gone.name}")
    assert saved(visitor).pack == ATTIC
    visitor.tap(f"delete {key}", f"forget {gone.name}")
    assert not [name for name in visitor.device.items if key in name or gone.name in name]
    visitor.tap("toast-action")
    assert saved(visitor).pack == ATTIC


def test_looking_at_the_editor_leaves_no_pack(visitor):
    visitor.tap("section doubles")
    visitor.reload()
    assert "add-double" in visitor.acts()
    visitor.back()
    assert stored.everything(visitor.fx.profile) == []


def test_two_tabs_add_up_and_a_stale_undo_changes_nothing(visitor):
    visitor.tap("tile 0 1")
    other = Visitor(FakeDevice(visitor.device.items)).open(PackEditor(saved(visitor).key))
    other.tap("tile 0 2", "section tulsa", "tulsa 1 3")
    visitor.type("pack-name", "Ours")
    visitor.tap("section tricks", "card encore", "undo", "undo")
    assert "Another tab" in visitor.toast and "undo" not in visitor.acts()
    _, name, pack = saved(visitor)
    assert (name, pack.foundations[0], pack.tulsa[1]) == ("Ours", (0, 2), 3)
    assert pack.tricks == BUILT_IN.tricks


def test_a_reload_keeps_a_half_drawn_shape(visitor):
    visitor.tap("section attractions", "attraction", "square 0", "square 1")
    visitor.reload()
    assert "already, as" in visitor.text
    visitor.tap("close")
    visitor.reload()
    assert "sketch-keep" not in visitor.acts()


def test_a_pack_that_finds_no_room_is_not_called_imported():
    visitor = Visitor()
    visitor.device.quota = 0
    visitor.tap("more", "open packs", "import")
    visitor.give_file("box.json", FIXTURE)
    assert "could not save" in visitor.text and "Imported" not in visitor.text
