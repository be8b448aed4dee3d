"""Play each bot of The Grand Carnival against the one below it, in every city.

Each deal is played twice with the seats swapped. Deals take the cities in turn, with seeds
S, S+1, …, so `carnival simulate` repeats any one of the games. A shared win counts half.
With --against, each bot plays its namesake in another checkout instead, such as an earlier release.
"""

import argparse
from itertools import pairwise
from pathlib import Path

from rich.console import Console
from rich.table import Table

from carnival import registry
from carnival.cli import intervals
from carnival.cli.flags import whole
from carnival.cli.parallel import add_jobs_flag, in_order
from carnival.cli.setup_flags import add_edition_flag, edition_from
from carnival.core.setup import BOTS, Setup, seats_for
from carnival.formats.jsonfile import folded
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.commands import other_release
from carnival.registry import play_out

MOST_DEALS = 100_000
LAST_SEED = 10**9  # far below the seeds that `carnival tune` learns from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--deals", type=whole(1, MOST_DEALS), default=100, metavar="N", help="default: 100")
    add("--seed", type=whole(0, LAST_SEED), default=0, metavar="S", help="default: 0")
    add("--bot", type=folded, choices=BOTS[1:], help="play only this bot's rung")
    add("--against", type=Path, metavar="FOLDER", help="a checkout whose bots to play")
    add_edition_flag(parser)
    add_jobs_flag(parser)


def _play(task: tuple[Setup, int, Path | None]) -> tuple[float, int]:
    """One seat's share of the win, and its lead."""
    setup, seat, checkout = task
    if checkout:
        result = other_release.play_out(setup, seat, checkout).result()
    else:
        result = play_out(registry.begin(setup)).result()
    lead = result.players[seat].total - result.players[1 - seat].total
    return (seat in result.winners) / len(result.winners), lead


def run(args: argparse.Namespace) -> int:
    table = Table("Bot", "Against", "Games", "Wins (95% interval)", "Mean lead")
    cities, edition = list(CITIES), edition_from(args, "grand")
    for lower, upper in pairwise(BOTS):
        if args.bot not in (None, upper):
            continue
        lower = upper if args.against else lower
        tasks = [
            (
                Setup(
                    "grand",
                    args.seed + n,
                    seats_for(*bots),
                    Options(cities[n % len(cities)]),
                    edition,
                ),
                seat,
                args.against,
            )
            for n in range(args.deals)
            for seat, bots in enumerate([(upper, lower), (lower, upper)])
        ]
        wins, leads = zip(*in_order(_play, tasks, len(tasks), args.jobs), strict=True)
        share = intervals.share(sum(wins), len(tasks))
        rival = f"the other {lower}" if args.against else lower
        table.add_row(upper, rival, str(len(tasks)), share, f"{sum(leads) / len(tasks):.1f}")
    Console().print(table)
    return 0
