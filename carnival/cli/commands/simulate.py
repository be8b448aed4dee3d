"""Let bots play whole games, one bot a seat, with seeds S, S+1, …"""

import argparse
import json
from statistics import fmean, median
from typing import Any

from rich.console import Console
from rich.table import Table

from carnival import registry
from carnival.cli.flags import id_list, whole
from carnival.cli.parallel import add_jobs_flag, in_order
from carnival.cli.reports import report
from carnival.cli.setup_flags import add_setup_flags, setup_from
from carnival.core.chance import SPAN
from carnival.core.errors import BadSetup
from carnival.core.setup import BOTS, Setup, seats_for

MOST_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_setup_flags(parser, "0")
    add = parser.add_argument
    bots = f"{', '.join(BOTS)} (default: medium, in as few seats as the game allows)"
    add("--bots", type=id_list, metavar="NAME,…", help=bots)
    add("--games", type=whole(1, MOST_GAMES), default=1, metavar="N", help="default: 1")
    add("--json", action="store_true", help="print each game's result as a line of JSON")
    add_jobs_flag(parser)


def _seated(args: argparse.Namespace) -> Setup:
    setup = setup_from(args, 0)
    game = registry.rules(setup.game)
    if setup.seed + args.games > SPAN:
        raise BadSetup(f"--games: the seeds would pass the largest one, {SPAN - 1}.")
    fewest = ("medium",) * (1 if game.has_solo(setup) else 2)
    bots = fewest if args.bots is None else args.bots
    return registry.checked(setup._replace(seats=seats_for(*bots)))


def _play(setup: Setup) -> dict[str, Any]:
    return report(registry.play_out(registry.begin(setup)))


def run(args: argparse.Namespace) -> int:
    setup = _seated(args)
    deals = (setup._replace(seed=setup.seed + n) for n in range(args.games))
    results = []
    for played in in_order(_play, deals, args.games, args.jobs):
        if args.json:
            print(json.dumps(played))
        else:
            results.append({key: played[key] for key in ("players", "winners")})
    if results:
        Console().print(_summary(setup, results))
    return 0


def _summary(setup: Setup, results: list[dict[str, Any]]) -> Table:
    judged = "solo" in results[0]["players"][0]
    last = "Median solo score" if judged else "Wins, shared ones split"
    table = Table("Seat", "Bot", "Games", "Mean total", last)
    for index, seat in enumerate(setup.seats):
        own = [result["players"][index] for result in results]
        if judged:
            figure = f"{median(player['solo']['score'] for player in own):g}"
        else:
            wins = [1 / len(r["winners"]) if index in r["winners"] else 0 for r in results]
            figure = f"{fmean(wins):.1%}"
        mean = fmean(player["total"] for player in own)
        table.add_row(str(index), seat.bot, str(len(own)), f"{mean:.1f}", figure)
    return table
