"""Inside another app's browser."""

from carnival.formats.links import challenge_link
from tests.web.fake import FakeDevice, Visitor
from tests.web.games import CLUE, SOLO, move


def guest(setup):
    device = FakeDevice(link=challenge_link(setup))
    device.guest = True
    return Visitor(device)


def test_it_is_said_once_and_the_game_goes_on_in_the_real_browser():
    visitor = guest(SOLO)
    move(visitor, 1)
    assert visitor.toast == "Games played here stay in this app."
    visitor.reload()
    move(visitor, 5)
    assert not visitor.toast
    visitor.tap("menu", "carry-on", "copy-game")
    real = Visitor(link=visitor.device.copied[0])
    assert real.frame.moves == visitor.frame.moves
    real.play_on()
    assert real.screen == "result" and "carry-on" not in real.acts()


def test_a_game_with_secrets_is_carried_by_its_export():
    visitor = guest(CLUE)
    visitor.tap("menu", "carry-on")
    assert "Export this game" in visitor.text and "copy-game" not in visitor.acts()
