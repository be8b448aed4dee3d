"""Measure how often a team wins each level of the Team Game, or search for the thief's steps."""

import argparse
from collections.abc import Iterator
from functools import partial
from statistics import fmean

from carnival import registry
from carnival.cli.parallel import in_order
from carnival.core.setup import COLOURS, Seat, Setup
from carnival.core.thinking import finish
from carnival.games.clue import about
from carnival.games.clue.commands.figures import Figure, add_flags, mean, print_figure, seeds_from
from carnival.games.clue.rules.editions import EDITIONS, LEVELS
from carnival.games.clue.rules.game import MOST
from carnival.games.clue.rules.state import Thief

GAME = "clue-team"
EDITION = about.editions(GAME)[-1]
TARGETS = dict(zip(LEVELS, (95, 75, 55), strict=True))
LEEWAY = 6  # points; one more step for the thief adds up to 20
CLEARLY_LESS = 25
TEAMS = range(1, MOST + 1)
STEPS = range(10, 17)  # ten cards take ten turns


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


def won(bot: str, players: int, steps: int, seed: int) -> float:
    """100 or 0. Seats rotate over the starts, and even `random` rolls for as long as it may."""
    seats = tuple(Seat(bot, COLOURS[(n + seed) % len(COLOURS)], bot) for n in range(players))
    match = registry.begin(Setup(GAME, seed, seats, edition=EDITION))
    match = match._replace(states=(match.state._replace(thief=Thief(0, steps)),))
    while not match.over:
        level = "easy" if match.state.phase == "roll" else bot
        match = match.play(*finish(registry.think(match, level)))
    return 100.0 * bool(match.result().winners)


def _wins(bot: str, players: int, steps: int, seeds: range, jobs: int | None) -> list[float]:
    return list(in_order(partial(won, bot, players, steps), seeds, len(seeds), jobs))


def _figures(players: int, seeds: range, jobs: int | None) -> Iterator[Figure]:
    for level, target in TARGETS.items():
        steps = EDITIONS[EDITION].steps_to_gate(level, players)
        ranges = {
            "hard": (target - LEEWAY, min(target + LEEWAY, 100)),
            "medium": (0, 100),
            "random": (0, target - CLEARLY_LESS),
        }
        for bot, (least, most) in ranges.items():
            name = f"% of {level} games ({steps} steps) won by {players} {bot}"
            yield mean(name, _wins(bot, players, steps, seeds, jobs), least, most)


def _search(players: int, seeds: range, jobs: int | None) -> str:
    rates = {steps: fmean(_wins("hard", players, steps, seeds, jobs)) for steps in STEPS}

    def nearest(target: int) -> int:
        return min(rates, key=lambda steps: abs(rates[steps] - target))

    chosen = ", ".join(f"{level} {nearest(target)}" for level, target in TARGETS.items())
    measured = ", ".join(f"{steps}: {rate:.1f}%" for steps, rate in rates.items())
    return f"team of {players}: {chosen} ({measured})"
