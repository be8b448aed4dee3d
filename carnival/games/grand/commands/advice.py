"""Test the coach: play out its advice against each turn that it criticised.

A bot stands in for the person. Deals take the cities in turn, alone and with a rival by turns,
with seeds S, S+1, …. Both turns are played on to the end with the same reshuffled stacks, by a bot
that takes the best-looking turn. Advice is better if it ends on more points on average, or with a
solo card on more rows, points settling a tie.
"""

import argparse
from functools import reduce
from statistics import fmean
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

from carnival import registry
from carnival.cli.flags import whole
from carnival.cli.parallel import in_order
from carnival.core.chance import Stream
from carnival.core.setup import BOTS, Setup, seats_for
from carnival.core.thinking import finish
from carnival.formats.jsonfile import folded
from carnival.games.grand.about import Options
from carnival.games.grand.bots.coach.costs import reshuffled
from carnival.games.grand.bots.coach.review import review
from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.planner import merit
from carnival.games.grand.bots.player import Moves, Player
from carnival.games.grand.bots.search.levels import Level
from carnival.games.grand.cities import CITIES
from carnival.games.grand.commands.deals import add_deal_flags, share_interval
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import game
from carnival.games.grand.rules.phases import apply

_STEADY = Level((), 3)
_POINTS, _GOAL, _EXACT = "Points", "A goal", "Exact"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--bot", type=folded, choices=BOTS, default="easy", help="the person (default: easy)")
    add("--play-outs", type=whole(1, 1000), default=24, metavar="N", help="of each turn (24)")
    add_deal_flags(parser, "--games", 22)


def _ending(start: State, moves: Moves, stream: Stream) -> tuple[int, int]:
    """The seat's solo score and total, once the game is played on from these moves."""
    state = reduce(apply, moves, reshuffled(start, stream))
    while state.phase != Phase.OVER:
        evaluation = Evaluation(Context(game.view(state, state.seat), stream))
        state = reduce(apply, finish(Player(evaluation, _STEADY, stream).turn()), state)
    return merit(state, start.seat)


class _Case(NamedTuple):
    kind: str
    claimed: int
    better: bool
    found: float  # points


def _cases(task: tuple[Setup, int]) -> list[_Case]:
    setup, count = task
    match, cases = registry.play_out(registry.begin(setup)), []
    for moment in finish(review(match, 0)).mistakes:
        sums = []
        for moves in moment.better, moment.played:
            streams = [Stream(setup.seed, "play-out", n) for n in range(count)]
            endings = [_ending(match.states[moment.start], moves, one) for one in streams]
            sums.append([sum(column) for column in zip(*endings, strict=True)])
        gain = (sums[0][1] - sums[1][1]) / count
        kind = _EXACT if moment.exact else _POINTS if moment.points else _GOAL
        cases.append(_Case(kind, moment.points, sums[0] > sums[1], gain))
    return cases


def run(args: argparse.Namespace) -> int:
    cities, tasks = list(CITIES.values()), []
    for n in range(args.games):
        city = cities[n % len(cities)]
        seats = seats_for(*[args.bot] * (1 if city.solo and n % 2 else 2))
        tasks.append((Setup("grand", args.seed + n, seats, Options(city.id)), args.play_outs))
    cases = [case for some in in_order(_cases, tasks, len(tasks), args.jobs) for case in some]
    table = Table("Cost given as", "Cases", "Advice better (95% interval)", "Claimed", "Found")
    for kind in _POINTS, _GOAL, _EXACT, "All":
        if some := [case for case in cases if kind in (case.kind, "All")]:
            _, claimed, better, found = zip(*some, strict=True)
            means = [f"{fmean(claimed):.1f}", f"{fmean(found):.1f}"] if kind == _POINTS else []
            table.add_row(kind, str(len(some)), share_interval(sum(better), len(some)), *means)
    Console().print(table if cases else "The coach criticised no turn.")
    return 0
