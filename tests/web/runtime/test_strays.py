"""What comes by a timer or a skip takes no stray tap, and waits for a player who is away."""

import pytest

from carnival.core.thinking import finish
from carnival.games.grand.ui.routes import Retry
from carnival.registry import think
from carnival.web import routes
from carnival.web.actions import Open
from carnival.web.play.situation import Commit
from carnival.web.runtime.bounce import CALM, Guard
from tests.games.clue.ui.helpers import follow_the_hand, play_to, sit, stage
from tests.web.fake import Visitor
from tests.web.games import PAIR, SOLO, played, seated

GAPS = (0.1, 0.35, 0.7)
AWAY = Open(routes.Settings())


class Finger:
    """Taps in real time, through the guard, as the browser's edge does."""

    def __init__(self, visitor):
        self.visitor, self.guard, self.arrivals = visitor, Guard(), 0
        visitor.app.on_arrival = self._arrived

    def _arrived(self):
        self.arrivals += 1
        self.guard.rise(self.visitor.device.time * 1000)

    def wait(self, seconds):
        until = self.visitor.device.time + seconds
        self.visitor.settle(seconds)
        self.visitor.device.time = until

    def tap(self, act=None):
        """Whatever leads onward happens to be under it."""
        if not self.guard.stops(self.visitor.device.time * 1000):
            self.visitor.tap(*([act] if act else self.visitor.forward()[:1]))

    def drum(self, gap, taps=5):
        for _ in range(taps):
            self.wait(gap)
            self.tap()


def walking(**options):
    visitor = sit("clue-clever", **options)
    visitor.tap("roll")
    finger = Finger(visitor)
    follow_the_hand(visitor)
    return visitor, finger


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.parametrize("how", ["skip", "timer", "no walk"])
def test_the_cover_stays_until_the_taps_pause(how, gap):
    visitor, finger = walking(reduced_motion=how == "no walk")
    if how == "skip":
        finger.tap("arrive")
    while stage(visitor) != "cover":
        visitor.step()
    finger.drum(gap)
    assert stage(visitor) == "cover"
    finger.wait(CALM / 1000 + 0.01)
    finger.tap()
    assert stage(visitor) == "note"


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.parametrize("first", [0.2, 3.4, 3.6, 4.6])
def test_the_guesses_wait_however_all_guess_is_tapped(first, gap):
    visitor = play_to(sit(), "call", at_random=False)
    finger = Finger(visitor)
    finger.wait(first)
    finger.drum(gap, round(6 / gap))
    finger.wait(60)
    assert stage(visitor) == "seen"


@pytest.mark.parametrize("game", ["clue-team", "clue-simple", "clue-clever"])
def test_every_stage_that_a_timer_brings_is_guarded(game):
    visitor = sit(game, ("", "medium", ""), story=True)
    finger, timed = Finger(visitor), set()
    while visitor.screen == "play":
        before, arrivals = stage(visitor), finger.arrivals
        waited = (before in ("story", "call") and visitor.step()) or not follow_the_hand(visitor)
        if waited and stage(visitor) != before:
            timed.add(stage(visitor))
            assert finger.arrivals > arrivals
    assert timed >= ({"note"} if game == "clue-team" else {"cover", "seen"})


def test_moves_at_the_grand_table_never_raise_the_guard_but_its_result_does():
    ada, ben = PAIR.seats
    visitor = seated(PAIR._replace(seats=(ada, ben._replace(bot="random"))))
    visitor.do(visitor.fx.nav.close)
    finger = Finger(visitor)
    while visitor.screen == "play":
        assert not finger.arrivals
        match = visitor.model.match
        if match.seat == 0:
            visitor.send(Commit(finish(think(match, "random"))))
        else:
            visitor.step()
    assert finger.arrivals == 1
    visitor.settle()
    assert finger.arrivals == 2  # the end of the count


def test_a_menu_that_the_player_opens_and_closes_raises_no_guard():
    visitor = play_to(sit(), "cover")
    finger = Finger(visitor)
    visitor.tap("menu", "close")
    assert not finger.arrivals


def last_move(visitor):
    visitor.do(visitor.fx.nav.close)
    while not visitor.model.match.over:
        visitor.send(Commit(finish(think(visitor.model.match, "random"))))
    visitor.tap("menu")
    visitor.settle(30)
    visitor.send(AWAY)
    visitor.settle(30)
    assert visitor.screen == "settings" and not visitor.frame.dialog
    visitor.back()
    visitor.settle(30)
    return visitor


def test_an_ending_waits_behind_another_screen():
    assert last_move(seated()).screen == "result"


def test_a_retry_shows_its_dialog_over_its_own_screen():
    visitor = last_move(Visitor().open(Retry(played(SOLO).record, 0)))
    visitor.tap("leave")
    assert visitor.screen == "home"


@pytest.mark.parametrize(
    ("leave", "come_back"),
    [
        (lambda visitor: visitor.send(AWAY), Visitor.back),
        (lambda visitor: visitor.tap("menu"), Visitor.back),
        (Visitor.hide, lambda visitor: visitor.app.shown()),
    ],
    ids=["another screen", "a dialog", "another tab"],
)
def test_a_show_waits_for_its_audience(leave, come_back):
    visitor = sit(story=True)
    finger, first_page = Finger(visitor), visitor.text
    finger.wait(1)
    leave(visitor)
    finger.wait(60)
    come_back(visitor)
    finger.wait(4)
    assert visitor.text == first_page
    finger.wait(3)
    assert visitor.text != first_page


def test_a_dialog_that_forward_brings_back_starts_its_camera_again():
    visitor = Visitor()
    visitor.tap("more", "paste", "scan")
    visitor.back()
    visitor.device.camera = None
    visitor.go_forward()
    assert visitor.device.camera
