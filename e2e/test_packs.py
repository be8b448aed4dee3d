"""An owner's components, from a file and a finger to a friend's tablet."""

from pathlib import Path

from carnival.formats import links
from carnival.games.grand.formats.packfile import read_pack
from carnival.games.grand.model.grid import canonical, drawn

FIXTURE = Path(__file__).parents[1] / "tests/fixtures/packs/attic-box.json"


def test_a_game_under_a_changed_pack_is_played_and_then_replayed_in_a_fresh_profile(new_tablet):
    owner = new_tablet().open().tap("more", "open packs")
    with owner.page.expect_file_chooser() as chooser:
        owner.tap("import")
    chooser.value.set_files(FIXTURE)
    owner.page.get_by_role("button", name="Edit Grand-mère's box").tap()
    owner.tap("tile 0 3", "section tulsa", "tulsa 0 2", "section attractions", "attraction")
    owner.drag("[data-spot='8']", "[data-spot='10']")
    owner.page.locator("#field-shape-name").fill("Rifle Range")
    owner.tap("sketch-keep")
    with owner.page.expect_download() as download:
        owner.tap("export")
    pack = read_pack(download.value.path().read_bytes())
    assert (pack.foundations[0], pack.tulsa) == ((0, 3), (2, 2, 5, 9, 14))
    assert ("Rifle Range", canonical(drawn(["###"])), 1) in pack.attractions

    owner.tap("use", "back", "open new-game grand", "seat-remove 1", "pick-city tulsa", "start")
    owner.play(seed=2)
    match = links.open_link(owner.share_link)
    assert match.state.deal.pack == pack
    assert owner.totals == [match.result().players[0].total]

    friend = new_tablet().open(owner.share_link)
    friend.wait_screen("result")
    assert (friend.totals, friend.share_link) == (owner.totals, owner.share_link)
    friend.follow(links.challenge_link(match.setup)).wait_screen("play")
    names = " ".join(friend.attributes("aria-label"))
    assert "Crêpe Stand" in names
    assert "Food Stand" not in names


def test_the_tap_after_a_quick_drag_is_never_spent_on_stopping_a_fling(tablet):
    tablet.open().tap("more", "open packs", "copy", "section attractions")
    for _ in range(5):
        tablet.tap("attraction").drag("[data-spot='8']", "[data-spot='10']")
        assert "as Skittle Alley" in tablet.text
        assert not tablet.tap("close").page.inner_text("#dialog")
