"""Set-up, the campaign, the rules and the pack editor, at every size and by keyboard."""

import pytest

from e2e import keys
from e2e.driver import LANDSCAPE, SIZES
from e2e.grand import hidden_below

# The taps from home to each screen.
SCREENS = {
    "set-up": ("open new-game grand", "seat-remove 1", "pick-city hartford", "finales severe"),
    "campaign": ("open campaign", "pick-city knoxville"),
    "rules": ("open campaign", "rules tulsa", "read"),
    "city rules": ("open campaign", "pick-city duluth", "rules duluth"),
    "doubles": ("more", "open packs", "copy", "section doubles", "drop-double 0", "drop-double 0"),
    "sketch": ("more", "open packs", "copy", "section attractions", "attraction 775"),
    "packs": (
        "more",
        "open packs",
    ),
}


@pytest.fixture
def at_home(loaded):
    return loaded.resize(LANDSCAPE).go_home()


@pytest.mark.parametrize("taps", SCREENS.values(), ids=SCREENS)
def test_a_screen_fits_every_size_and_passes_axe_in_both_themes(at_home, taps):
    at_home.tap(*taps)
    at_home.check_layout(SIZES, may_scroll=True)
    for scheme in ("dark", "light"):
        at_home.page.emulate_media(color_scheme=scheme)
        at_home.check_axe()


def test_a_shape_is_drawn_by_keyboard_alone(at_home):
    keys.press(at_home, "more", "open packs", "copy", "section clown_shapes", "clowns", "square 24")
    for key in ("ArrowRight", "ArrowDown", "ArrowRight"):
        at_home.page.keyboard.press(key)
        at_home.page.keyboard.press("Space")
    keys.press(at_home, "sketch-keep")
    assert "clowns 774" in at_home.acts()  # a Z: ##. over .##


def test_the_campaign_is_started_by_keyboard_alone(at_home):
    keys.press(at_home, "open campaign", "pick-city erie", "play", "start")
    at_home.wait_screen("play")
    assert "Erie" in at_home.text


@pytest.mark.parametrize(
    "taps",
    [("pick-city tulsa", "finales severe"), ("pick-city savannah",), ("seat-add",) * 3],
    ids=["alone", "needing an opponent", "four"],
)
def test_set_up_does_not_scroll_on_a_tablet(at_home, taps):
    at_home.tap("open new-game grand")
    while "seat-remove 1" in at_home.acts():
        at_home.tap("seat-remove 1")
    assert not hidden_below(at_home.tap(*taps))
