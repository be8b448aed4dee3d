"""Games for the tests of saves and links, made without tapping."""

import json
from functools import cache

from carnival import registry
from carnival.core.setup import Seat, Setup
from carnival.core.thinking import finish
from carnival.formats.exports import SavedGame
from carnival.formats.notes import read_notes
from carnival.games.grand.about import Options
from carnival.registry import think
from carnival.web.play.situation import Commit
from carnival.web.play.starting import start_game
from carnival.web.storage.open_save import save_text
from tests.playing import play_on
from tests.web.fake import NOON, Visitor

ADA = Seat("Ada", "red")
SOLO = Setup("grand", 7, (ADA,), Options("tulsa"))
PAIR = Setup("grand", 7, (ADA, Seat("Ben", "blue")), Options("base"))
CLUE = Setup("clue-simple", 7, (ADA, Seat("Bolt", "blue", "easy")))


@cache
def played(setup, moves=None):
    """The match after so many random moves, or at its end."""
    return play_on(registry.begin(setup), lambda match: len(match.moves) == moves)


def stored(match, game_id="a1", updated=NOON, **notes):
    """The storage that holds this match."""
    game = SavedGame(match.record, game_id, updated, read_notes(notes))
    folder = "finished" if match.over else "playing"
    return {f"carnival/{folder}/{game_id}": save_text(game, match, 1)}


def saved_moves(items):
    """Each stored game's moves, by its key."""
    folders = ("carnival/playing/", "carnival/finished/")
    return {k: json.loads(text)["moves"] for k, text in items.items() if k.startswith(folders)}


def seated(setup=SOLO, **options):
    visitor = Visitor(**options)
    visitor.do(lambda: start_game(visitor.fx, setup))
    return visitor


def move(visitor, count=1, place=0):
    """Make a person's next moves, each the one at this place among the legal ones."""
    for _ in range(count):
        visitor.send(Commit((visitor.model.match.legal_moves()[place],)))


def play_to_the_end(visitor):
    """Alone at The Grand Carnival."""
    while not visitor.model.match.over:
        visitor.send(Commit(finish(think(visitor.model.match, "random"))))
    visitor.settle(60)
