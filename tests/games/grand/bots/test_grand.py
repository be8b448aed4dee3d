"""The Grand Carnival's bots: at home everywhere, fair, repeatable, and better than greed."""

import random
from functools import cache

import pytest

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.setup import BOTS, Setup, seats_for
from carnival.core.thinking import finish
from carnival.games.grand import bots
from carnival.games.grand.about import Options
from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation import features, network
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.evaluation.weights import ANY, HIDDEN, built_in
from carnival.games.grand.bots.rows import line_names
from carnival.games.grand.bots.search.levels import LEVELS, Level
from carnival.games.grand.cities import CITIES, city_named
from carnival.games.grand.formats.packfile import BUILT_IN, differences
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules import game
from carnival.registry import play_out, think


@cache
def played(city, *bots, seed=1, **options):
    return play_out(
        registry.begin(Setup("grand", seed, seats_for(*bots), Options(city, **options)))
    )


def total(match, seat=0):
    return match.result().players[seat].total


def turn_starts(match):
    return [n for n, state in enumerate(match.states) if state.phase == Phase.NUMBER]


@pytest.mark.parametrize("city", CITIES)
def test_medium_beats_random_in_every_city_with_every_module(city):
    match = played(city, "random", "medium", modules=MODULES)
    assert total(match, 1) > total(match, 0) + 20


@pytest.mark.parametrize("seed", range(12))
def test_a_bot_takes_over_in_any_phase_of_any_mix(seed):
    chance = random.Random(seed)
    city = list(CITIES.values())[seed % len(CITIES)]
    modules = {*city.required, *chance.sample(MODULES, chance.randrange(len(MODULES)))}
    modules |= {"peanuts"} if "enormous-attractions" in modules else set()
    seats = ["random"] * chance.randint(1 if city.solo else 2, 4)
    match = played(city.id, *seats, seed=seed, modules=tuple(sorted(modules)))
    by_phase = {state.phase: n for n, state in enumerate(match.states[:-1])}
    for count in by_phase.values():
        before = match.rewound(count)
        after = before.play(*finish(think(before, BOTS[1 + seed % 3])))
        assert after.undo_floor() in (before.undo_floor(), len(after.moves))
        assert {state.seat for state in after.states[count:-1]} == {before.seat}


@pytest.mark.parametrize("level", BOTS[1:])
def test_reordering_the_stack_never_changes_a_move(level):
    match, chance = played("des-moines", "medium"), random.Random(0)
    for count in turn_starts(match)[:20:4]:
        before = match.rewound(count)
        stack = before.state.stack
        other = before.state._replace(stack=tuple(chance.sample(stack, len(stack))))
        assert other.stack != stack
        shuffled = before._replace(states=(*before.states[:-1], other))
        assert finish(think(shuffled, level)) == finish(think(before, level))


def test_thinking_comes_in_slices_and_two_searches_do_not_disturb_each_other():
    match = played("erie", "medium")
    early, late = (match.rewound(turn_starts(match)[n]) for n in (5, 20))
    first, second, slices = think(early, "hard"), think(late, "hard"), 0
    for slices, _ in enumerate(zip(first, second, strict=False)):
        if slices == 20:
            break
    assert slices == 20
    assert finish(second) == finish(think(late, "hard"))
    assert finish(first) == finish(think(early, "hard"))


def test_each_level_outscores_the_one_below(monkeypatch):
    """`carnival ladder` measures wins. Solo points part the levels far sooner."""
    monkeypatch.setitem(LEVELS, "hard", Level((6, 4), 4))  # for speed
    totals = [sum(total(played("base", bot, seed=seed)) for seed in range(4)) for bot in BOTS]
    assert totals == sorted(set(totals))


def test_hard_meets_an_easy_card():
    verdict = played("tulsa", "hard", difficulty="easy").result().players[0].solo
    assert verdict.score == 0


def test_a_bot_aimed_at_one_row_scores_more_in_it():
    def clowns(aim, seed):
        match = registry.begin(Setup("grand", seed, seats_for("medium"), Options("hartford")))
        while not match.over:
            match = match.play(*finish(bots.plan(match.view(0), "medium", Stream(seed), aim)))
        return match.result().players[0].lines["clowns"]

    assert sum(clowns("clowns", n) for n in range(3)) > sum(clowns("guests", n) for n in range(3))


def test_a_bot_plays_with_an_owners_shapes():
    few = tuple(s._replace(copies=12) for s in BUILT_IN.attractions if s.squares.bit_count() != 4)
    line = next(s for s in BUILT_IN.attractions if s.name == "Little Railway")._replace(copies=12)
    pack = differences(BUILT_IN._replace(attractions=(line, *few[:8], *few[-3:])))
    assert total(played("tulsa", "medium", pack=pack)) > 15


@pytest.mark.parametrize("city", CITIES)
def test_the_kept_sums_equal_the_inputs_that_tuning_sees(city):
    match = played(city, "random", "medium", modules=MODULES)
    evaluation = Evaluation(Context(game.view(match.states[turn_starts(match)[1]], 1), Stream(0)))
    rows = evaluation.network.inputs + [
        row for line in evaluation.network.line_inputs for row in line
    ]
    assert len(rows) == len(features.NAMES) + len(features.OF_LINE) * len(
        line_names(city_named(city))
    )
    for count in turn_starts(match)[:-2]:
        node = evaluation.context.node(match.states[count])
        plain = network.weighed(rows, evaluation.accumulator.inputs(node))
        assert evaluation.accumulator.summed(node)[0] == plain


def test_the_packed_network_equals_plain_arithmetic():
    chance = random.Random(0)
    name, line = features.NAMES[3], "sets"
    first, second = ([chance.randint(-900, 900) for _ in range(HIDDEN)] for _ in range(2))
    direct = [0, 0, 0, -77] + [0] * (len(features.NAMES) - 4)
    weights = {f"in * {name}": first, "out * * points": second, "direct * sets points": direct}
    net = network.Network(weights, "nowhere", [line], [])
    for value in (-9, 0, 13):
        hidden = sum(max(value * a, 0) * b for a, b in zip(first, second, strict=True))
        assert [*net.outputs(value * net.inputs[3])] == [hidden - 77 * value * network.SECOND_UNIT]


def test_a_city_that_was_never_tuned_is_played_from_the_shared_weights(monkeypatch):
    shared = {key: row for key, row in built_in().items() if key.split()[1] == ANY}
    lines = line_names(CITIES["erie"])
    stranger = network.Network(shared, "erie", lines, ())
    monkeypatch.setattr(
        "carnival.games.grand.bots.evaluation.value.network_for", lambda *_: stranger
    )
    match = play_out(
        registry.begin(Setup("grand", 2, seats_for("medium", "random"), Options("erie")))
    )
    assert total(match, 0) > total(match, 1) + 20
