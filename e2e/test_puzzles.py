"""Puzzles, on a phone."""

from carnival.games.grand.puzzles import ladder
from e2e.driver import LANDSCAPE, PORTRAIT
from e2e.grand import SMALLEST

PHONE = (390, 664)
SIZES = (PHONE, (320, 568), (568, 340), LANDSCAPE, PORTRAIT)


def check(tablet):
    tablet.check_layout(SIZES, may_scroll=True, smallest=SMALLEST, ignore="[data-spot]")
    tablet.check_axe()


def test_a_puzzle_is_played_from_the_ladder_with_its_nudges_and_its_answer(new_tablet):
    phone = new_tablet(size=PHONE).open().tap("more", "open puzzles", "play 1")
    phone.wait_screen("play")
    check(phone)
    check(phone.tap("help"))
    phone.tap("close", "menu", "watch")
    phone.wait_for(".puzzle-idea")
    check(phone)
    check(phone.tap("again").play(seed=1))
    assert phone.totals[0] <= ladder.rungs()[0].best
    check(phone.reload().tap("ladder"))
    assert "up next" in phone.text.lower()


def test_the_last_puzzles_link_is_played_to_its_result_without_a_network(new_tablet):
    phone, rung = new_tablet(size=PHONE).open(), ladder.rungs()[-1]
    phone.wait_offline()
    phone.context.set_offline(True)
    phone.open(rung.link).wait_screen("play")
    assert str(rung.best) in phone.text
    phone.play(seed=2)
    assert phone.share_link.startswith("#r") and len(phone.totals) == 1
