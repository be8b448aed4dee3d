"""Whatever the app has called saved is there after a reload, in any order of events."""

import re

import pytest

from carnival.core.chance import Stream
from carnival.formats.exports import SavedGame, game_json, write_export
from carnival.web import routes
from carnival.web.actions import Home
from carnival.web.play.starting import start_game
from carnival.web.screens.history.bin import BringBack
from carnival.web.screens.history.listing import Delete
from tests.web.fake import NOON, FakeDevice, Visitor
from tests.web.games import CLUE, SOLO, move, play_to_the_end, played


class Household:
    """Two tabs on one storage. `promised` is how many moves of each game were called saved."""

    def __init__(self, seed):
        self.chance, self.items, self.promised, self.imports = Stream(seed, "events"), {}, {}, 0
        self.tabs = [Visitor(FakeDevice(self.items, seed=2 * seed + n)) for n in range(2)]
        self.deleted = {}

    @property
    def tab(self):
        return self.tabs[0]

    def at_history(self):
        self.tab.send(Home())
        return self.tab.open(routes.Games())

    def play(self):
        tab = self.tab
        if begun := tab.fx.profile.games.playing()[: self.chance.below(3)]:
            tab.open(routes.Game(begun[-1].id))
        else:
            tab.do(lambda: start_game(tab.fx, SOLO))
        game_id = tab.model.save.id
        move(tab, 2) if self.chance.below(5) else play_to_the_end(tab)
        if not tab.frame.banner:
            self.promised[game_id] = tab.frame.moves

    def bring_in(self):
        self.imports += 1
        names = [f"i{self.imports}x{n}" for n in range(self.chance.choice((3, 18, 18, 70)))]
        record, tab = played(CLUE).record, self.at_history()
        times = [NOON - self.chance.below(10**6) for _ in names]
        games = [game_json(SavedGame(record, *game)) for game in zip(names, times, strict=True)]
        tab.tap("import")
        tab.give_file("games.json", write_export(games))
        tab.settle(2)
        added = int(re.search(r"(\d+) games? added", tab.text)[1])
        assert added == len(names) or f"number {added + 1}" in tab.text
        self.promised |= dict.fromkeys(names[:added], len(record.moves))
        tab.tap("close-report")

    def delete(self):
        if self.promised:
            game_id = self.chance.choice(sorted(self.promised))
            self.at_history().send(Delete(game_id))
            if self.tab.fx.profile.games.text(game_id) is None:
                self.deleted[game_id] = self.promised.pop(game_id)

    def undo(self):
        if offered := self.tab.fx.profile.bin.listed():
            (game_id,) = (gone := self.chance.choice(offered)).texts
            self.at_history().send(BringBack(gone.name))
            if self.tab.toast.endswith("is back."):
                self.promised.setdefault(game_id, self.deleted[game_id])

    def fill(self):
        used = sum(len(key) + len(text) for key, text in self.items.items())
        room = self.chance.choice((0, 40, 900, 21_000, 10**6, 10**6))
        for tab in self.tabs:
            tab.device.quota = used + room

    def change_tab(self):
        self.tabs.reverse()
        self.tab.app.refresh()

    def reload(self):
        self.tab.reload()

    def rest_at_home(self):
        self.tab.send(Home())
        for _ in range(self.chance.choice((1, 2, 50))):
            self.tab.step()

    def check(self):
        games = Visitor(items=dict(self.items)).fx.profile.games
        found = {game.id: game.moves for game in games.playing() + games.finished()}
        assert [each for each, moves in self.promised.items() if found.get(each, -1) < moves] == []
        assert not games.damaged()


EVENTS = (
    *("play", "delete", "undo") * 2,
    *("bring_in", "fill", "change_tab", "reload", "rest_at_home"),
)
SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(4, 40))]


@pytest.mark.parametrize("seed", SEEDS)
def test_what_was_called_saved_is_there_after_a_reload(seed):
    household = Household(seed)
    for _ in range(50):
        getattr(household, household.chance.choice(EVENTS))()
        household.check()
    assert household.promised or household.deleted
