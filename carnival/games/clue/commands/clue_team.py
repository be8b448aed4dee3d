"""Measure how often a team wins each level of the Team Game, or search for the thief's steps."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from statistics import fmean

from carnival import registry
from carnival.cli.parallel import in_order
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.games.clue import about
from carnival.games.clue.commands.figures import Figure, add_flags, mean, print_figures, seeds_from
from carnival.games.clue.rules.game import MOST
from carnival.games.clue.rules.state import Thief
from carnival.games.clue.rules.variants import EDITIONS

GAME = "clue-team"
EDITION = about.editions(GAME)[-1]
CHILD, PLANNER = "medium", "hard"  # one heads for the nearest clue, and the other looks ahead
# Whose play each level is measured by, and the share of games that it should win.
TARGETS = {"easy": (CHILD, 95), "normal": (PLANNER, 75), "hard": (PLANNER, 55)}
LEEWAY = 5  # points
CLEARLY_LESS = 25
TEAMS = range(1, MOST + 1)
STEPS = range(9, 30)
Wins = Callable[[list[str], str | int], list[float]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_flags(parser)
    parser.add_argument("--level", choices=TARGETS, help="only this level")
    parser.add_argument("--search", action="store_true", help="print the best steps instead")


def run(args: argparse.Namespace) -> int:
    wins, missed = partial(_wins, seeds_from(args), args.jobs), False
    for players, level in product(TEAMS, [args.level] if args.level else TARGETS):
        if args.search:
            print(f"team of {players}, {level}: {_search(players, level, wins):.1f}", flush=True)
        else:
            missed |= print_figures(GAME, _figures(players, level, wins), args.json)
    return int(missed)


def won(bots: list[str], level: str | int, seed: int) -> float:
    """100 or 0, at a level or with so many steps. Even `random` rolls for as long as it may."""
    options = about.Options(level if isinstance(level, str) else "")
    match = registry.begin(Setup(GAME, seed, seats_for(*bots), options, EDITION))
    if isinstance(level, int):
        match = match._replace(states=(match.state._replace(thief=Thief(0, level)),))
    while not match.over:
        thinker = "easy" if match.state.phase == "roll" else bots[match.state.seat]
        match = match.play(*finish(registry.think(match, thinker)))
    return 100.0 * bool(match.result().winners)


def _wins(seeds: range, jobs: int | None, bots: list[str], level: str | int) -> list[float]:
    return list(in_order(partial(won, bots, level), seeds, len(seeds), jobs))


def _figures(players: int, level: str, wins: Wins) -> Iterator[Figure]:
    judge, target = TARGETS[level]
    games = f"% of {level} games ({EDITIONS[EDITION].mean_steps(level, players):g} steps) won by"
    ranges = {PLANNER: (0, 100), CHILD: (0, 100), "random": (0, target - CLEARLY_LESS)}
    for bot, limits in (ranges | {judge: (target - LEEWAY, target + LEEWAY)}).items():
        yield mean(f"{games} {players} {bot}", wins([bot] * players, level), *limits)
    if judge == CHILD and players > 1:
        helped = wins([CHILD] * (players - 1) + [PLANNER], level)
        yield mean(f"{games} {players}, one planning", helped, target - LEEWAY)


def _search(players: int, level: str, wins: Wins) -> float:
    """A level lies between two whole numbers of steps, in proportion to their rates."""
    (judge, target), before = TARGETS[level], 0.0
    for steps in STEPS:
        if (rate := fmean(wins([judge] * players, steps))) >= target:
            return steps - (rate - target) / (rate - before)
        before = rate
    return STEPS[-1]
