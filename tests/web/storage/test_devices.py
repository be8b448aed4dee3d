"""Three devices play, rename, share, export, import and delete in any order.

Each game and each person is on each device once, at the furthest move that it has seen.
"""

import pytest

from carnival.core.chance import Stream
from carnival.core.setup import Seat
from carnival.core.thinking import finish
from carnival.formats import links
from carnival.formats.notes import ByLink, Notes
from carnival.web import routes
from carnival.web.actions import ExportAll, Home
from carnival.web.play.starting import new_game
from carnival.web.screens.history.bin import BringBack
from carnival.web.screens.history.listing import Delete, Export
from carnival.web.screens.history.statistics import by_person
from carnival.web.storage.open_save import open_save
from tests.playing import play_on
from tests.web.fake import Visitor
from tests.web.games import PAIR, SOLO
from tests.web.storage.test_transfer import load


class Device(Visitor):
    """With what it ought to hold: moves by game, and in each league the games by their players."""

    def __init__(self, owner, seed):
        super().__init__(seed=seed)
        self.owner, self.seen, self.binned, self.results = owner, {}, {}, {}

    @property
    def games(self):
        return self.fx.profile.games

    def at_history(self):
        self.send(Home())
        return self.open(routes.Games())

    def sees(self, moves):
        self.seen |= {game: max(count, self.seen.get(game, 0)) for game, count in moves.items()}


class Friends:
    """Ada has a phone and a tablet, and Ben a phone. On each, a guest called Sam may sit down."""

    def __init__(self, seed):
        self.chance, self.furthest, self.players, self.renames = Stream(seed, "events"), {}, {}, 0
        self.devices = [Device(name, 3 * seed + n) for n, name in enumerate(("Ada", "Ada", "Ben"))]
        phone, tablet, bens = self.devices
        for device in (phone, bens):
            device.fx.profile.players.set_me(device.owner)
            device.fx.profile.players.seated(Seat("Sam", "red"))
        self.export_everything(phone, tablet)

    def pick(self, here, wanted=lambda game: True):
        games = [game for game in here.games.playing() + here.games.finished() if wanted(game)]
        return games and self.chance.choice(sorted(game.id for game in games))

    def begin(self, here, _):
        me, notes = Seat(here.fx.profile.players.me, "red"), Notes()
        setup, players = SOLO._replace(seats=(me,)), {here.owner}
        if kind := self.chance.below(3):
            setup = PAIR._replace(seats=(me, Seat("Sam" if kind == 1 else "Player 2", "blue")))
            players |= {f"{here.owner}'s Sam"} if kind == 1 else set()
            notes = notes if kind == 1 else Notes(link=ByLink(frozenset({1})))
        game = new_game(here.fx, setup, notes).id
        here.seen[game], self.furthest[game], self.players[game] = 0, 0, players

    def play(self, here, _):
        """Only from a game's furthest move: playing on in two places makes two lines of it."""
        if game := self.pick(here, lambda g: not g.over and g.moves == self.furthest[g.id]):
            save = open_save(here.games, game)
            stop = len(save.match.moves) + self.chance.choice((2, 9, 5 if save.notes.link else 999))
            match = play_on(save.match, lambda m: len(m.moves) >= stop, stream=self.chance)
            save.saved(here.games, match, save.notes)
            here.seen[game] = self.furthest[game] = len(match.moves)

    def rename(self, here, _):
        self.renames += 1
        here.send(Home())
        here.open(routes.Settings()).type("name", f"{here.owner} {self.renames}")

    def send_turn(self, here, there):
        if game := self.pick(here, lambda game: game.by_link):
            save = open_save(here.games, game)
            there.follow(links.turn_link(save.match, save.notes.link.tag))
            there.sees({game: here.seen[game]})

    def share_result(self, here, there):
        if game := self.pick(here, lambda game: game.over and len(game.seats) == 1):
            there.send(Home())
            there.open(routes.League(link=links.result_link(open_save(here.games, game).match)))
            there.settle(5)
            rows = there.model.rows
            assert [row.entry.match.id for row in rows].count(game) == 1
            assert len({row.entry.match.id for row in rows}) == len(rows)
            for owner in ("Ada", "Ben"):
                own = [row for row in rows if self.players[row.entry.match.id] == {owner}]
                assert len({row.entry.player.name for row in own}) <= 1
                assert len({row.attempt for row in own}) == len(own)

    def export_one(self, here, there):
        if game := self.pick(here):
            here.at_history().send(Export(game))
            load(there.at_history(), here.device.downloads[-1][1])
            there.sees({game: here.seen[game]})

    def export_everything(self, here, there):
        here.at_history().send(ExportAll())
        load(there.at_history(), here.device.downloads[-1][1])
        there.sees(here.seen)

    def delete(self, here, _):
        if game := self.pick(here):
            here.at_history().send(Delete(game))
            here.binned[here.app.toaster.shown.action.name] = {game: here.seen.pop(game)}

    def bring_back(self, here, _):
        if here.binned:
            here.at_history().send(BringBack(name := self.chance.choice(sorted(here.binned))))
            here.sees(here.binned.pop(name))

    def reload(self, here, _):
        here.reload()

    def check(self, device):
        profile = Visitor(items=dict(device.device.items)).fx.profile
        games = profile.games.playing() + profile.games.finished()
        assert sorted((game.id, game.moves) for game in games) == sorted(device.seen.items())
        people = {person for game in games if game.people for person in self.players[game.id]}
        assert len(finish(by_person(games, profile.players.roster))) == len(people)
        assert profile.players.me.startswith(device.owner)


EVENTS = (
    *("play", "play", "begin", "export_one", "share_result", "send_turn") * 2,
    *("rename", "export_everything", "delete", "bring_back", "reload"),
)
SEEDS = [*range(3), *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(3, 20))]


@pytest.mark.parametrize("seed", SEEDS)
def test_each_game_and_each_person_is_on_each_device_once(seed):
    friends = Friends(seed)
    for _ in range(70):
        here = friends.chance.choice(friends.devices)
        there = friends.chance.choice([other for other in friends.devices if other is not here])
        getattr(friends, friends.chance.choice(EVENTS))(here, there)
        friends.check(here)
        friends.check(there)
    assert all(device.seen for device in friends.devices)
