"""The search learns what a move does from the rules, so it plays any trick untaught."""

from functools import reduce

import pytest

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.games.grand.about import Options
from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.player import Player
from carnival.games.grand.bots.search import beam
from carnival.games.grand.bots.search.generator import TurnGenerator
from carnival.games.grand.bots.search.levels import LEVELS
from carnival.games.grand.cards.abilities import Abilities
from carnival.games.grand.cards.goals import HOUSE, Goal
from carnival.games.grand.cards.tricks import TRICKS, Trick, abilities
from carnival.games.grand.formats.packfile import differences
from carnival.games.grand.model.editions import FIRST
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.moves import BIGTOP, SKIP
from carnival.games.grand.model.state import Hand, Phase
from carnival.games.grand.rules import game
from carnival.games.grand.rules.actions import paths
from carnival.text import msg
from tests.games.grand.bots.test_grand import played, turn_starts
from tests.games.grand.staging import ground, staged

STILTS = Trick(
    msg("Stilts"),
    Goal(msg("Build 2 attractions."), "", HOUSE, 2, lambda ground, _: len(ground.attractions)),
    Abilities(extra_steps=4, crosses_sites=True, crosses_guests=True),
    msg("Your guests stride 4 steps further, over sites and guests."),
    msg("4 more steps"),
    HOUSE,
)


def options(state):
    context = Context(game.view(state, state.seat), Stream(0))
    player = Player(Evaluation(context), LEVELS["hard"], Stream(0))
    generator = TurnGenerator(context, context.node(state), 2)
    return player, finish(beam.options(player.evaluation, generator, 0))


def pieces(ground):
    """All but the squares that a player may choose afterwards."""
    counted = ("tickets", "golden", "clowns", "barkers")
    return ground._replace(**{name: getattr(ground, name).bit_count() for name in counted})


def with_most_taken(state):
    """The rest of an action, declining nothing."""
    while state.phase not in (Phase.NUMBER, Phase.AFTER, Phase.OVER):
        moves = [move for move in game.moves(state) if move != SKIP]
        state = game.play(state, max(moves, key=lambda move: move.squares.bit_count()))
    return state


@pytest.mark.parametrize("trick", TRICKS)
def test_each_turn_that_the_search_tries_ends_as_the_rules_say(trick):
    match = played("base", "medium", modules=MODULES)
    for count in turn_starts(match)[8:32:6]:
        state = match.states[count]
        state = state._replace(
            deal=state.deal._replace(tricks=(), finales=()),
            grounds=(state.ground._replace(tricks=(trick,)),),
        )
        player, found = options(state)
        for option in found:
            begun = reduce(game.play, player.spelt(state, option.action), state)
            assert pieces(with_most_taken(begun).ground) == pieces(option.node.ground)


def test_with_gather_round_a_bot_walks_through_a_barker():
    board = ground(".", "b", "g", *["-"] * 5, tricks=("gather-round",), entry=0)
    state = staged(board, round=7, turns_taken=4, hands=(Hand((1,)),))
    assert BIGTOP in finish(options(state)[0].turn())


@pytest.fixture
def with_stilts(monkeypatch):
    monkeypatch.setitem(TRICKS, "stilts", STILTS)
    yield differences(FIRST.pack._replace(tricks=("stilts", "encore", "turntable")))
    abilities.cache_clear()


def test_bots_meet_a_made_up_trick_and_use_it(with_stilts):
    setup = Setup("grand", 1, seats_for("easy", "medium"), Options("base", pack=with_stilts))
    match, strides = registry.play_out(registry.begin(setup)), 0
    for state, move in zip(match.states, match.moves, strict=False):
        if move.verb == "walk":
            plain = state.ground._replace(tricks=())
            ends, _ = paths.reach(
                plain, state.turn.guest, paths.steps_allowed(plain, state.turn.number)
            )
            strides += not ends & move.squares
    assert strides > 3
