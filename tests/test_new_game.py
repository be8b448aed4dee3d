"""A game is a folder and a line, and mypy checks what its screens send."""

import re
import subprocess
import sys

from carnival import api, registry
from carnival.site.project import ROOT
from tests.web.fake import Visitor

MISSPELT = """
from carnival.web import actions, routes
from carnival.web.html.widgets import button

button("Fine", actions.Open(routes.Game("a1")))
button("A", actions.Bakc())
button("B", actions.Open(routes.Setings()))
button("C", "open settings")
button("D", actions.Open(routes.Game(1)))
"""


def test_a_made_up_game_is_set_up_saved_linked_and_played_to_its_result(monkeypatch):
    monkeypatch.setitem(registry.GAMES, "tiny", "tests.tiny")
    visitor = Visitor()
    visitor.tap("open new-game tiny", "start", "commit (2,)")
    visitor.settle()
    visitor.revisit()
    assert (visitor.screen, visitor.frame.moves) == ("play", 2)
    visitor.play_on()
    (link,) = visitor.values("data-share")
    game = api.open_link(link)
    assert visitor.values("data-total") == [str(seat.total) for seat in game.result().players]

    friend = Visitor(link=game.challenge_link())
    assert (friend.screen, friend.frame.title) == ("play", "Matchsticks")
    friend.play_on()
    assert "The last match is taken." in friend.text


def test_a_misspelt_action_or_route_fails_mypy(tmp_path):
    (screen := tmp_path / "screen.py").write_text(MISSPELT)
    command = [sys.executable, "-m", "mypy", screen]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    faulty = {int(line) for line in re.findall(r"screen.py:(\d+): error", said)}
    assert faulty == {6, 7, 8, 9}
