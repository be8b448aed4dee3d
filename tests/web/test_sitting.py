"""Bots, undo and the end of a game, on a table that draws nothing."""

from carnival import registry
from carnival.core.setup import Seat
from carnival.web.sitting import Sitting
from carnival.web.table import Table
from tests.web.fake import Visitor
from tests.web.games import ADA, CLUE, PAIR, SOLO, move


class Bare(Table):
    held = False

    def view(self):
        self.sitting.painted.add(len(self.match.moves))
        return ""

    def holding(self):
        return self.held

    def narrate(self, before):
        return f"move {len(self.match.moves)}"


class Watched(Sitting):
    def open_table(self):
        self.painted, self.endings = set(), 0
        return Bare(self)

    def finish(self):
        self.endings += 1


def sit(setup):
    visitor = Visitor()
    sitting = Watched(visitor.app, registry.begin(setup))
    visitor.do(lambda: visitor.app.push(sitting))
    return visitor, sitting


BOTS = CLUE._replace(seats=(Seat("A", "red", "easy"), Seat("B", "blue", "random")))


def test_every_move_of_a_bot_is_painted_and_announced_and_the_game_ends_once():
    visitor, sitting = sit(BOTS)
    visitor.settle()
    count = len(sitting.match.moves)
    assert sitting.match.over and sitting.endings == 1
    assert sitting.painted == set(range(count + 1))
    assert visitor.device.announced == [f"move {n + 1}" for n in range(count)]


def test_bots_wait_while_the_table_holds():
    visitor, sitting = sit(BOTS)
    sitting.table.held = True
    visitor.settle()
    assert not sitting.match.moves
    sitting.table.held = False
    visitor.do(lambda: None)
    visitor.settle()
    assert sitting.match.over


def test_a_person_cannot_move_for_a_bot():
    visitor, sitting = sit(BOTS)
    move(visitor)
    assert not sitting.match.moves


def test_undo_stops_at_the_last_reveal():
    visitor, sitting = sit(SOLO)
    undone = 0
    while not sitting.match.over:
        match = sitting.match
        assert sitting.can_undo == (match.undo_floor() < len(match.moves))
        while sitting.can_undo:
            visitor.do(sitting.on_undo)
            undone += 1
        assert len(sitting.match.moves) == match.undo_floor()
        sitting.jump(match)
        move(visitor, place=-1)
    assert undone and not sitting.can_undo


def test_undo_while_a_bot_thinks_drops_its_plan():
    visitor, sitting = sit(PAIR._replace(seats=(ADA, Seat("B", "blue", "random"))))
    while not (sitting.bot and sitting.can_undo):
        move(visitor, place=-1) if sitting.can_play else visitor.step()
    visitor.do(sitting.on_undo)
    match = sitting.match
    visitor.settle()
    assert sitting.can_play and sitting.match is match
