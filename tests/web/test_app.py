"""The loop and its navigation, on screens made for the purpose."""

import subprocess
import sys

import pytest
from carnival.web.screen import Screen

from carnival.core.errors import IllegalMove
from carnival.web import first_paint
from carnival.web.html.widgets import button, dialog
from tests.web.fake import FakeDevice, Visitor
from tests.web.games import SOLO, played, stored


class Probe(Screen):
    name = "probe"

    def __init__(self, host):
        super().__init__(host)
        self.log = []

    def view(self):
        return "".join(button(act, act) for act in ("ask", "refuse", "open settings", "back"))

    def on_ask(self, _):
        self.host.open_dialog(lambda: dialog("Question", ""))

    def on_refuse(self, _):
        raise IllegalMove("Not there.")

    def conceal(self):
        self.log.append("concealed")


@pytest.fixture
def visitor():
    visitor = Visitor()
    visitor.do(lambda: visitor.app.push(Probe(visitor.app)))
    return visitor


def test_back_closes_the_dialog_then_the_screen_and_only_then_leaves(visitor):
    visitor.tap("ask")
    assert visitor.acts() == ["close"] and "inert" in visitor.html
    visitor.back()
    assert (visitor.screen, visitor.frame.dialog) == ("probe", "")
    visitor.back()
    assert (visitor.screen, visitor.device.left) == ("home", False)
    visitor.back()
    assert visitor.device.left


def test_escape_closes_a_dialog_but_never_a_screen(visitor):
    visitor.tap("ask")
    visitor.press("Escape")
    visitor.press("Escape")
    assert (visitor.screen, visitor.frame.dialog) == ("probe", "")


def test_a_refusal_is_shown_and_announced_and_passes(visitor):
    visitor.tap("refuse")
    assert "Not there." in visitor.text and visitor.device.announced == ["Not there."]
    visitor.settle()
    assert "Not there." not in visitor.text


def test_a_timer_waits_while_its_screen_is_covered_and_ends_with_it(visitor):
    probe = visitor.app.screen
    visitor.app.later(1, lambda: probe.log.append("soon"))
    visitor.app.later(5000, lambda: probe.log.append("late"))
    visitor.tap("open settings")
    visitor.settle()
    assert probe.log == ["concealed"]
    visitor.tap("back")
    visitor.settle()
    visitor.tap("back")
    visitor.settle(10_000)
    assert probe.log == ["concealed", "soon"]


def test_work_runs_in_slices_with_taps_between(visitor):
    def work():
        yield from [None] * 1000
        return "answer"

    answers = []
    visitor.do(lambda: visitor.app.run(work(), answers.append))
    visitor.step()
    visitor.tap("ask")
    assert visitor.frame.dialog and not answers
    visitor.settle()
    assert answers == ["answer"]


def test_mute_and_theme_are_remembered(visitor):
    visitor.tap("open settings", "mute", "theme dark")
    visitor.reload()
    assert (visitor.screen, visitor.frame.theme) == ("settings", "dark")
    visitor.app.sound("fanfare")
    visitor.app.speak("Hello")
    assert not visitor.device.sounds and not visitor.device.spoken
    visitor.tap("mute")
    assert visitor.device.sounds


def test_a_file_over_the_limit_is_refused_by_name(visitor):
    taken = []
    visitor.app.pick_file(1 << 20, lambda *file: taken.append(file))
    visitor.give_file("big.json", bytes((1 << 20) + 1))
    assert "big.json is too large: the limit is 1 MB." in visitor.text and not taken


def test_the_first_paint_offers_what_a_newcomers_home_does():
    from tests.web.fake import Markup

    assert Markup(first_paint.markup()).values("data-act") == Visitor().acts()


def test_home_reads_none_of_a_thousand_finished_games():
    class Watched(FakeDevice):
        def read(self, key):
            assert not key.startswith("carnival/finished/old")
            return super().read(key)

    items = stored(played(SOLO, 3))
    for number in range(1000):
        items[f"carnival/finished/old{number}"] = "never read"
    assert Visitor(Watched(items)).forward() == ["open game a1"]


def test_home_loads_neither_game():
    script = (
        "import sys; from tests.web.fake import Visitor;"
        f"assert Visitor(items={stored(played(SOLO, 3))!r}).forward(); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert b"carnival.web.app" in loaded
    assert not [word for word in (b".grand", b".clue", b".bots", b"segno") if word in loaded]


def test_an_update_is_offered_at_home():
    visitor = Visitor()
    assert "update" not in visitor.acts()
    visitor.device.has_update = True
    visitor.do(lambda: None)
    visitor.tap("update")
    assert visitor.device.updated


def test_safari_is_explained_once_there_is_something_to_lose():
    device = FakeDevice()
    device.safari = True
    assert "seven days" not in Visitor(device).text
    device.items.update(stored(played(SOLO, 3)))
    visitor = Visitor(device)
    assert "seven days" in visitor.text
    visitor.tap("understood")
    visitor.reload()
    assert "seven days" not in visitor.text
