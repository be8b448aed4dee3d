"""Bots, undo and the end of a game, on a table that draws nothing."""

from types import SimpleNamespace
from typing import NamedTuple

import pytest

from carnival import registry
from carnival.core.setup import Seat
from carnival.web import routes
from carnival.web.actions import Refreshed
from carnival.web.html import NOTHING
from carnival.web.play import session
from carnival.web.play.session import Finished, Session, open_session
from carnival.web.play.situation import Undo
from carnival.web.values import Action
from tests.web.fake import Visitor
from tests.web.games import ADA, CLUE, PAIR, SOLO, move


class Bare:
    held = False

    def __init__(self):
        self.painted = set()

    def view(self, now):
        self.painted.add(len(now.match.moves))
        return NOTHING

    def update(self, action, now, fx):
        return self if isinstance(action, Refreshed) else None

    def changed(self, before, now, fx):
        return self

    def holding(self, now):
        return self.held

    def narrate(self, before, now):
        return f"move {len(now.match.moves)}"

    def pause(self, before, now, calm):
        return 0.7

    def keys(self, now):
        return {}

    def back(self, now):
        return None


class Jump(Action):
    match: object


class Watched(NamedTuple):
    session: Session
    endings: int = 0
    route = routes.Front()

    @property
    def match(self):
        return self.session.match

    def view(self):
        return self.session.page("play", "")

    def update(self, action, fx):
        if isinstance(action, Finished):
            return self._replace(endings=self.endings + 1)
        if isinstance(action, Jump):
            return self._replace(session=self.session.jump(action.match, fx))
        changed = self.session.update(action, fx)
        return changed and self._replace(session=changed)


@pytest.fixture(autouse=True)
def bare_tables(monkeypatch):
    ui = SimpleNamespace(open_table=lambda *_: Bare(), can_stop=lambda _: True)
    monkeypatch.setattr(session, "play_ui", lambda _: ui)


def sit(setup):
    visitor = Visitor()
    opened = open_session(registry.begin(setup), visitor.fx)
    visitor.show(Watched(opened)).send(Refreshed())
    return visitor, opened.table


def now(visitor):
    return visitor.model.session.now


BOTS = CLUE._replace(seats=(Seat("A", "red", "easy"), Seat("B", "blue", "random")))


def test_every_move_of_a_bot_is_painted_and_announced_and_the_game_ends_once():
    visitor, table = sit(BOTS)
    visitor.settle()
    count = len(now(visitor).match.moves)
    assert now(visitor).match.over and visitor.model.endings == 1
    assert table.painted == set(range(count + 1))
    assert visitor.device.announced == [f"move {n + 1}" for n in range(count)]


def test_bots_wait_while_the_table_holds():
    visitor, table = sit(BOTS)
    table.held = True
    visitor.settle()
    assert not now(visitor).match.moves
    table.held = False
    visitor.send(Refreshed())
    visitor.settle()
    assert now(visitor).match.over


def test_a_person_cannot_move_for_a_bot():
    visitor, table = sit(BOTS)
    move(visitor)
    assert not now(visitor).match.moves


def test_undo_stops_at_the_last_reveal():
    visitor, table = sit(SOLO)
    undone = 0
    while not now(visitor).match.over:
        match = now(visitor).match
        assert now(visitor).can_undo == (match.undo_floor() < len(match.moves))
        while now(visitor).can_undo:
            visitor.send(Undo())
            undone += 1
        assert len(now(visitor).match.moves) == match.undo_floor()
        visitor.send(Jump(match))
        move(visitor, place=-1)
    assert undone and not now(visitor).can_undo


def test_undo_while_a_bot_thinks_drops_its_plan():
    visitor, table = sit(PAIR._replace(seats=(ADA, Seat("B", "blue", "random"))))
    while not (now(visitor).bot and now(visitor).can_undo):
        move(visitor, place=-1) if now(visitor).can_play else visitor.step()
    visitor.send(Undo())
    match = now(visitor).match
    visitor.settle()
    assert now(visitor).can_play and now(visitor).match is match
