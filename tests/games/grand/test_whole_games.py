"""What holds at every moment of random whole games."""

from collections import Counter
from itertools import combinations

import pytest

from carnival.core.chance import Stream
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.modules import ENORMOUS, MODULES, PEANUTS
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules import game
from carnival.games.grand.rules.actions import paths
from carnival.games.grand.rules.phases import DECISIONS
from tests.games.grand import reference
from tests.games.grand.staging import dealt

MIXES = [
    mix
    for count in range(len(MODULES) + 1)
    for mix in combinations(MODULES, count)
    if PEANUTS in mix or ENORMOUS not in mix
]
TABLES = [(city, n) for city in CITIES for n in (1, 2, 3, 4) if n > 1 or CITIES[city].solo]


def lively_move(state, chance):
    """A random kind of move that is rarely a pass, so that boards fill and goals are met."""
    moves = game.moves(state)
    verbs = list(dict.fromkeys(move.verb for move in moves))
    verb = chance.choice([v for v in verbs for _ in range(1 if v in ("pass", "spend") else 8)])
    return chance.choice([move for move in moves if move.verb == verb])


def states(state, seed):
    chance = Stream(seed, "test")
    yield state
    while game.seat(state) is not None:
        yield (state := game.play(state, lively_move(state, chance)))


def check_ground(ground):
    layers = [ground.walkways, ground.sites, *ground.attractions]
    assert sum(layers) == grid.union(layers)
    assert all(ground.empty & plot in (0, plot) for plot in grid.PLOTS)
    assert not (ground.tickets | ground.golden | ground.clowns) & ~ground.built
    assert not (ground.guests | ground.barkers) & ~ground.walkways
    assert not ground.minis & ~(ground.walkways | ground.sites)
    assert not ground.tickets & ground.golden
    assert not ground.guests & ground.barkers
    assert 0 <= ground.entry <= 2
    assert min(ground.peanuts, ground.spare_minis) >= 0


def check_pieces(state):
    pack, seats = state.deal.pack, len(state.grounds)
    for left in ("guests", "barkers", "minis", "golden", "clowns", "peanuts"):
        assert getattr(supplies, left)(state) >= 0
    if state.phase != Phase.DOUBLE:
        laid = sum(16 - g.large_mallets for g in state.grounds) - 2 * len(state.deal.doubles)
        loose = state.stack + state.discards + state.railyard + state.turn.tiles
        assert laid + len(loose) == sum(copies for _, copies in pack.foundations)
        assert not Counter(loose) - Counter(dict(pack.foundations))
    out = [a for ground in state.grounds for a in ground.attractions]
    out += filter(None, [state.turn.shape, *(hand.reserved for hand in state.hands)])
    used = Counter(map(grid.canonical, out))
    for shape, left, boxed in zip(pack.attractions, state.supply, state.box, strict=True):
        assert min(left, boxed) >= 0
        assert used[shape.squares] + left + boxed == shape.copies
    claimed = [finale for hand in state.hands for finale in hand.finales]
    assert len(set(claimed)) == len(claimed) <= (seats if seats > 1 else 6)


def check_game(first, seed):
    before = first
    for state in states(first, seed):
        check_ground(state.grounds[before.seat])
        assert bool(game.moves(state)) == (state.phase != Phase.OVER)
        for seat, (was, now) in enumerate(zip(before.grounds, state.grounds, strict=True)):
            assert seat == before.seat or was == now
            assert now.barkers & was.barkers == was.barkers
            assert now.bigtop + now.guests.bit_count() >= was.bigtop + was.guests.bit_count()
            assert now.tricks[: len(was.tricks)] == was.tricks
        if state.phase in (Phase.NUMBER, Phase.GIFT, Phase.OVER):
            check_pieces(state)
        before = state
    assert before.round == 7
    assert not any(hand.numbers for hand in before.hands)


@pytest.mark.parametrize(("city", "players"), TABLES)
def test_every_city_and_seat_count(city, players):
    check_game(dealt(players, seed=players, city=city), players)


def test_every_module_mix():
    for seed, mix in enumerate(MIXES):
        cities = [c.id for c in CITIES.values() if set(c.required) <= set(mix)]
        city = cities[seed % len(cities)]
        check_game(dealt(1 if CITIES[city].solo else 2, seed, city=city, modules=mix), seed)


def gifted(seed, city):
    """A game whose players start with a random half of all the abilities."""
    state = dealt(1 if CITIES[city].solo else 2, seed, city=city, modules=MODULES)
    tricks = Stream(seed).shuffled(TRICKS)[:12]
    return state._replace(grounds=tuple(g._replace(tricks=tricks) for g in state.grounds))


@pytest.mark.parametrize("seed", range(12))
def test_mask_moves_equal_the_plain_reference(seed):
    compared = 0
    for state in states(gifted(seed, "hartford") if seed % 3 else dealt(1, seed), seed):
        if (expected := reference.legal_moves(state)) is not None:
            assert sorted(map(str, game.moves(state))) == sorted(expected)
            compared += 1
    assert compared > 60


def test_games_full_of_abilities_hold_together_and_use_every_kind_of_decision():
    seen = set()
    for seed in range(36):
        first = gifted(seed, ("knoxville", "des-moines", "duluth")[seed % 3])
        check_game(first, seed)
        seen |= {state.phase for state in states(first, seed)}
    # The rest need a trick, finale or size 5 to be earned; the rule tests stage those.
    staged = {Phase.RESERVE, Phase.FINALE, Phase.GIFT, Phase.GIFT_MINI, Phase.GIFT_BUILD}
    assert seen | staged == set(DECISIONS)


def test_every_walk_has_a_route_of_neighbouring_squares():
    walks = 0
    for seed in range(12):
        for state in states(gifted(seed, "base"), seed):
            ground, start = state.ground, state.turn.guest
            for move in game.moves(state) if state.phase == Phase.WALK else ():
                steps = paths.steps_allowed(ground, state.turn.number)
                route = [start, *paths.route(ground, start, move.squares, steps)]
                assert route[-1] & (move.squares or grid.ROWS[7])
                assert sum(not s & ground.barkers for s in route[1:]) + (not move.squares) <= steps
                for here, there in zip(route, route[1:], strict=False):
                    near = grid.beside(here) | grid.diagonal(here) if here else grid.ROWS[0]
                    assert there & near
                walks += 1
    assert walks > 200
