"""Measure how often a team wins each level of the Team Game, or search for the thief's steps."""

import argparse
from collections.abc import Iterator
from functools import partial
from statistics import fmean

from carnival import registry
from carnival.cli.parallel import in_order
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.games.clue import about
from carnival.games.clue.commands.figures import Figure, add_flags, mean, print_figure, seeds_from
from carnival.games.clue.rules.editions import EDITIONS, LEVELS
from carnival.games.clue.rules.game import MOST
from carnival.games.clue.rules.state import Thief

GAME = "clue-team"
EDITION = about.editions(GAME)[-1]
TARGETS = dict(zip(LEVELS, (95, 75, 55), strict=True))
LEEWAY = 5  # points
CLEARLY_LESS = 25
TEAMS = range(1, MOST + 1)
STEPS = range(9, 20)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_flags(parser)
    parser.add_argument("--search", action="store_true", help="print the best steps instead")


def run(args: argparse.Namespace) -> int:
    seeds, missed = seeds_from(args), False
    for players in TEAMS:
        if args.search:
            print(_search(players, seeds, args.jobs), flush=True)
            continue
        for figure in _figures(players, seeds, args.jobs):
            missed |= not figure.met
            print_figure(GAME, figure, args.json)
    return int(missed)


def won(bot: str, players: int, level: str | int, seed: int) -> float:
    """100 or 0, at a level or with so many steps. Even `random` rolls for as long as it may."""
    options = about.Options(level if isinstance(level, str) else "")
    match = registry.begin(Setup(GAME, seed, seats_for(*[bot] * players), options, EDITION))
    if isinstance(level, int):
        match = match._replace(states=(match.state._replace(thief=Thief(0, level)),))
    while not match.over:
        thinker = "easy" if match.state.phase == "roll" else bot
        match = match.play(*finish(registry.think(match, thinker)))
    return 100.0 * bool(match.result().winners)


def _wins(bot: str, players: int, level: str | int, seeds: range, jobs: int | None) -> list[float]:
    return list(in_order(partial(won, bot, players, level), seeds, len(seeds), jobs))


def _figures(players: int, seeds: range, jobs: int | None) -> Iterator[Figure]:
    for level, target in TARGETS.items():
        steps = EDITIONS[EDITION].mean_steps(level, players)
        ranges = {
            "hard": (target - LEEWAY, target + LEEWAY),
            "medium": (0, 100),
            "random": (0, target - CLEARLY_LESS),
        }
        for bot, (least, most) in ranges.items():
            name = f"% of {level} games ({steps:g} steps) won by {players} {bot}"
            yield mean(name, _wins(bot, players, level, seeds, jobs), least, most)


def _search(players: int, seeds: range, jobs: int | None) -> str:
    """Each level lies between two whole numbers of steps, in proportion to their rates."""
    found: dict[str, float] = {}
    before = 0.0
    for steps in STEPS:
        rate = fmean(_wins("hard", players, steps, seeds, jobs))
        for level, target in TARGETS.items():
            if level not in found and rate >= target:
                found[level] = steps - (rate - target) / (rate - before)
        if len(found) == len(TARGETS):
            break
        before = rate
    return f"team of {players}: " + ", ".join(f"{level} {n:.1f}" for level, n in found.items())
