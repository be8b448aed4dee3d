"""Play each bot of The Grand Carnival against the one below it, in every city.

Each deal is played twice with the seats swapped. Deals take the cities in turn, with seeds
S, S+1, …, so `carnival simulate` repeats any one of the games. A shared win counts half.
With --against, each bot plays its namesake in another checkout instead, such as an earlier release.
"""

import argparse
import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

from rich.console import Console
from rich.table import Table

from carnival import registry
from carnival.cli.parallel import in_order
from carnival.cli.setup_flags import add_edition_flag, edition_from
from carnival.core.errors import BadFile
from carnival.core.match import Match
from carnival.core.setup import BOTS, Setup, seats_for
from carnival.core.thinking import finish
from carnival.formats.jsonfile import folded
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.commands.deals import add_deal_flags, share_interval

# Runs on the other checkout's code. It hears the moves made since its last answer.
_ANSWERER = """
import json, sys
from carnival import api
from carnival.core.thinking import finish
from carnival.registry import think
seed, city, edition, seats = json.loads(sys.argv[1])
seats = tuple(api.Seat(*seat) for seat in seats)
game = api.new_game(api.Setup("grand", seed, seats, city, edition=edition))
for line in sys.stdin:
    for move in json.loads(line):
        game = game.play(move)
    moves = finish(think(game._match, seats[game.seat].bot))
    print(json.dumps([str(move) for move in moves]), flush=True)
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--bot", type=folded, choices=BOTS[1:], help="play only this bot's rung")
    add("--against", type=Path, metavar="FOLDER", help="a checkout whose bots to play")
    add_edition_flag(parser)
    add_deal_flags(parser, "--deals", 100)


def _against(match: Match, own_seat: int, checkout: Path) -> Match:
    """Our bot takes one seat, and the checkout's, in a process of its own, the others."""
    if not (checkout / "carnival" / "api.py").is_file():
        raise BadFile(f"{checkout}: Not a checkout of Carnival, as it has no carnival/api.py.")
    setup, told, pipe = match.setup, 0, subprocess.PIPE
    seats = [seat[:3] for seat in setup.seats]
    deal = json.dumps([setup.seed, setup.options.city, setup.edition, seats])
    command = [sys.executable, "-c", _ANSWERER, deal]
    with subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True) as other:
        assert other.stdin and other.stdout
        while (seat := match.seat) is not None:
            if seat == own_seat:
                match = match.play(*finish(registry.think(match, setup.seats[seat].bot)))
                continue
            moves = match.record.moves
            try:
                print(json.dumps(moves[told:]), file=other.stdin, flush=True)
                answer = json.loads(other.stdout.readline())
            except (BrokenPipeError, ValueError):
                raise BadFile(f"{checkout}: Its bot stopped, for the reason above.") from None
            match, told = match.play(*map(match.game.parse, answer)), len(moves)
    return match


def _play(task: tuple[Setup, int, Path | None]) -> tuple[float, int]:
    """One seat's share of the win, and its lead."""
    setup, seat, checkout = task
    match = registry.begin(setup)
    result = (_against(match, seat, checkout) if checkout else registry.play_out(match)).result()
    lead = result.players[seat].total - result.players[1 - seat].total
    return (seat in result.winners) / len(result.winners), lead


def run(args: argparse.Namespace) -> int:
    table = Table("Bot", "Against", "Games", "Wins (95% interval)", "Mean lead")
    cities, edition = list(CITIES), edition_from(args, "grand")
    for lower, upper in pairwise(BOTS):
        if args.bot not in (None, upper):
            continue
        lower = upper if args.against else lower
        tasks = []
        for n in range(args.deals):
            options = Options(cities[n % len(cities)])
            for seat, bots in enumerate([(upper, lower), (lower, upper)]):
                setup = Setup("grand", args.seed + n, seats_for(*bots), options, edition)
                tasks.append((setup, seat, args.against))
        wins, leads = zip(*in_order(_play, tasks, len(tasks), args.jobs), strict=True)
        share = share_interval(sum(wins), len(tasks))
        rival = f"the other {lower}" if args.against else lower
        table.add_row(upper, rival, str(len(tasks)), share, f"{sum(leads) / len(tasks):.1f}")
    Console().print(table)
    return 0
