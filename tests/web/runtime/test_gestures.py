import pytest

from carnival.web.actions import Drag
from carnival.web.runtime.gestures import Fingers, neighbour


@pytest.fixture
def sent():
    return []


@pytest.fixture
def fingers(sent):
    """One finger is down on "a", the first of four spots in a row, each 50 pixels wide."""
    fingers = Fingers(lambda x, y: "abcd"[int(x // 50)] if x < 200 else "", sent.append)
    fingers.down(1, True, (45, 0), "a")
    return fingers


def test_a_finger_that_wobbles_over_an_edge_is_a_tap(fingers, sent):
    fingers.move(1, (52, 0))
    fingers.up(1, (52, 0))
    assert fingers.tap_allowed and not sent


def test_a_fast_stroke_misses_no_spot_and_is_no_tap(fingers, sent):
    fingers.up(1, (190, 0))
    assert sent == [Drag("move", tuple("abcd")), Drag("end", tuple("abcd"))]
    assert not fingers.tap_allowed


@pytest.mark.parametrize(
    "interrupt",
    [Fingers.cancel, lambda f: f.down(2, False, (160, 0), "d"), lambda f: f.up(1, (300, 0))],
    ids=["the system", "a second finger", "a lift outside"],
)
def test_an_interrupted_drag_is_cancelled_once_and_never_ends(fingers, sent, interrupt):
    fingers.move(1, (75, 0))
    interrupt(fingers)
    for finger in (1, 2):
        fingers.move(finger, (125, 0))
        fingers.up(finger, (125, 0))
    assert [drag.phase for drag in sent if drag.phase != "move"] == ["cancel"]
    assert sent[-1].phase == "cancel" and not fingers.tap_allowed


def test_a_second_finger_spoils_a_tap_but_not_the_next(fingers):
    fingers.down(2, False, (160, 0), "")
    assert not fingers.tap_allowed
    fingers.down(3, True, (10, 0), "")
    assert fingers.tap_allowed


def test_arrows_keep_to_the_row_and_stop_at_the_edge():
    centres = [(0, 0), (200, 0), (50, 50), (0, 50)]
    assert neighbour(centres, (0, 0), "ArrowRight") == 1
    assert neighbour(centres, (0, 0), "ArrowDown") == 3
    assert neighbour(centres, (0, 0), "ArrowUp") is None
