"""The loop and its navigation, on screens made for the purpose."""

import subprocess
import sys
from importlib import import_module
from typing import NamedTuple

import pytest

from carnival import registry
from carnival.core.errors import IllegalMove
from carnival.web import routes
from carnival.web.actions import Back, Concealed, Language, Open
from carnival.web.html import fragment
from carnival.web.html.widgets import button, dialog
from carnival.web.runtime.app import App
from carnival.web.runtime.history import place_text, read_place
from carnival.web.runtime.screen import Page
from carnival.web.screens import first_paint
from carnival.web.values import Action, Route
from tests.web.fake import FakeDevice, Visitor
from tests.web.games import SOLO, played, stored


class Probing(Route):
    _screen = f"{__name__}:open_probe"
    log: tuple = ()


class Ask(Action):
    pass


class Answer(Action):
    pass


class Refuse(Action):
    pass


class Log(Action):
    entry: object


class Late(Log):
    pass


class Probe(NamedTuple):
    log: tuple

    @property
    def route(self):
        return Probing(self.log)

    def view(self):
        offered = (Ask(), Refuse(), Log("tap"), Open(routes.Settings()), Back())
        return Page("probe", fragment(button(str(action), action) for action in offered))

    def update(self, action, fx):
        match action:
            case Ask():
                fx.nav.show(dialog("Question", ""))
            case Answer():
                fx.nav.close()
            case Refuse():
                raise IllegalMove("Not there.")
            case Log(entry):
                return Probe((*self.log, entry))
            case Concealed():
                return Probe((*self.log, "concealed"))
            case _:
                return None
        return self


def open_probe(route, fx):
    return Probe(route.log)


@pytest.fixture
def visitor():
    return Visitor().open(Probing())


def test_back_closes_the_dialog_then_the_screen_and_only_then_leaves(visitor):
    visitor.tap("ask")
    assert visitor.acts() == ["close"] and "inert" in visitor.html
    visitor.back()
    assert visitor.screen == "probe" and not visitor.frame.dialog
    visitor.back()
    assert (visitor.screen, visitor.device.left) == ("home", False)
    visitor.back()
    assert visitor.device.left


def test_escape_does_what_back_does_but_never_leaves_a_game(visitor):
    visitor.tap("ask")
    visitor.press("Escape")
    assert visitor.screen == "probe" and not visitor.frame.dialog
    visitor.press("Escape")
    assert visitor.screen == "home"
    seated = Visitor(items=stored(played(SOLO, 0))).open(routes.Game("a1"))
    for _ in range(3):
        seated.press("Escape")
    assert seated.screen == "play"


def test_forward_brings_back_each_screen_with_its_work_and_then_its_dialog(visitor):
    visitor.tap("log tap", "open settings")
    visitor.back()
    visitor.back()
    visitor.reload()
    assert visitor.screen == "home"
    visitor.go_forward()
    assert visitor.model.log[0] == "tap"
    visitor.go_forward()
    assert visitor.screen == "settings"
    visitor.tap("back", "ask")
    visitor.back()
    visitor.go_forward()
    assert visitor.screen == "probe" and "Question" in visitor.text


def test_forward_brings_back_no_dialog_that_was_answered_or_has_been_played_past(visitor):
    visitor.tap("ask", "close", "log tap")
    visitor.go_forward()
    assert not visitor.frame.dialog and visitor.device.depth == 1
    visitor.tap("ask")
    visitor.app.send(Answer())
    visitor.go_forward()
    assert not visitor.frame.dialog and visitor.device.depth == 1


def test_a_home_that_cannot_be_opened_is_trouble_and_no_endless_loop(monkeypatch):
    def refuse(route, fx):
        raise IllegalMove("Not here.")

    module, _, function = routes.Front._screen.partition(":")
    monkeypatch.setattr(import_module(module), function, refuse)
    app = App(FakeDevice())
    app.boot()
    assert isinstance(app.nav.front.route, routes.Trouble)


def test_a_language_that_arrives_late_does_not_undo_a_later_choice(visitor):
    answers = []
    visitor.device.words = {"de": ""}
    visitor.device.fetch_words = lambda language, done: answers.append(done)
    visitor.app.send(Language().holding("de"))
    visitor.app.send(Language().holding("en"))
    shown = visitor.frame
    answers[0]("the German catalogue")
    assert visitor.frame == shown


def test_a_reload_keeps_the_work_and_the_screens_beneath(visitor):
    visitor.tap("log tap", "open settings")
    visitor.reload()
    assert visitor.screen == "settings"
    visitor.tap("back", "ask")
    visitor.reload()
    assert visitor.model.log == ("tap", "concealed") and visitor.device.depth == 1


def test_a_place_keeps_its_types_and_what_is_no_longer_known_is_dropped():
    kept = [routes.Front(), Probing((SOLO, frozenset("a"), {"b": [1, None]}, Log(True)))]
    text = place_text(kept)
    assert read_place(text) == kept
    assert read_place(text.replace("Probing", "Gone")) == kept[:1]
    assert read_place(text[:-3]) == read_place("") == []


def test_every_route_names_a_screen():
    for game in registry.GAMES:
        registry.part(game, "ui.routes")
    for route in Route.__subclasses__():
        module, _, function = route._screen.partition(":")
        assert callable(getattr(import_module(module), function))


def test_a_tap_on_a_control_that_has_gone_does_nothing(visitor):
    visitor.tap("ask")
    visitor.app.tapped("log tap")
    assert visitor.model.log == ()


def test_a_refusal_is_shown_and_announced_and_passes(visitor):
    visitor.tap("refuse")
    assert "Not there." in visitor.text and visitor.device.announced == ["Not there."]
    visitor.settle()
    assert "Not there." not in visitor.text


def test_a_timer_waits_while_its_screen_is_covered_and_ends_with_it(visitor):
    layer = visitor.app.nav.front
    visitor.do(lambda: visitor.fx.tasks.later(1, Log("soon")))
    visitor.do(lambda: visitor.fx.tasks.later(5000, Late("late")))
    visitor.tap("open settings")
    visitor.settle()
    assert layer.screen.log == ("concealed",)
    visitor.tap("back")
    visitor.settle()
    visitor.tap("back")
    visitor.settle(10_000)
    assert layer.screen.log == ("concealed", "soon")


def test_work_runs_in_slices_with_taps_between(visitor):
    def work():
        yield from [None] * 1000
        return "answer"

    visitor.do(lambda: visitor.fx.tasks.run(work(), Log))
    visitor.step()
    visitor.tap("ask")
    assert visitor.frame.dialog and not visitor.model.log
    visitor.settle()
    assert visitor.model.log == ("answer",)


def test_mute_and_theme_are_remembered(visitor):
    visitor.tap("open settings", "mute", "theme dark")
    visitor.reload()
    assert (visitor.screen, visitor.frame.theme) == ("settings", "dark")
    visitor.fx.audio.sound("fanfare")
    visitor.fx.audio.speak("Hello")
    assert not visitor.device.sounds and not visitor.device.spoken
    visitor.tap("mute")
    assert visitor.device.sounds


def test_a_file_over_the_limit_is_refused_by_name(visitor):
    visitor.fx.files.pick(1 << 20, lambda *file: Log(file))
    visitor.give_file("big.json", bytes((1 << 20) + 1))
    assert "big.json is too large: the limit is 1 MB." in visitor.text and not visitor.model.log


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
    assert b"carnival.web.runtime.app" in loaded
    assert not [word for word in (b".rules", b".model", b".bots", b"segno") if word in loaded]


def test_an_update_is_offered_at_home():
    visitor = Visitor()
    assert "update" not in visitor.acts()
    visitor.device.has_update = True
    visitor.app.refresh()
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


def test_a_screen_behind_another_goes_nowhere_until_it_is_in_front(visitor):
    behind = visitor.app.nav.front
    visitor.tap("open settings")
    visitor.app.deliver(behind, Ask())
    assert not visitor.frame.dialog
    visitor.back()
    assert visitor.screen == "probe" and "Question" in visitor.text


def test_an_update_that_reshapes_a_game_s_work_still_returns_to_the_game():
    text = place_text([routes.Front(), routes.Game("a1", 3, Probing(("old",)))])
    assert read_place(text.replace("Probing", "Gone")) == [routes.Front(), routes.Game("a1", 3)]
