"""Test the guide: a player takes one of its offers at random, every turn.

Alone it shows the goals met. With --against it plays first against that bot. Seeds are S, S+1, ….
"""

import argparse
import time
from statistics import fmean, median, quantiles
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

from carnival import registry
from carnival.cli.flags import id_list
from carnival.cli.parallel import in_order
from carnival.core.chance import Stream
from carnival.core.result import Result
from carnival.core.setup import BOTS, Setup, seats_for
from carnival.core.thinking import finish
from carnival.formats.jsonfile import folded
from carnival.games.grand.about import Options
from carnival.games.grand.bots.coach.guide import guide
from carnival.games.grand.cities import CITIES, city_named
from carnival.games.grand.commands.deals import add_deal_flags
from carnival.games.grand.model.state import Phase


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--cities", type=id_list, default=tuple(CITIES), metavar="ID,…", help="default: all")
    add("--against", type=folded, choices=BOTS, help="a rival (default: none, where allowed)")
    add_deal_flags(parser, "--games", 10, "in each city")


class _Game(NamedTuple):
    result: Result
    offers: list[int]  # at the start of each turn
    seconds: list[float]


def _guided(setup: Setup) -> _Game:
    match, stream = registry.begin(setup), Stream(setup.seed, "chooser")
    counts, seconds = [], []
    while not (match := registry.play_out(match)).over:
        start = time.process_time()
        offers = finish(guide(match.view(0))).offers
        if match.state.phase == Phase.NUMBER:
            seconds.append(time.process_time() - start)
            counts.append(len(offers))
        match = match.play(*stream.choice(offers).moves)
    return _Game(match.result(), counts, seconds)


def run(args: argparse.Namespace) -> int:
    table = Table("City", "Goals or wins", "Fewest", "Median points", "Offers", "ms (95%)")
    for city in map(city_named, args.cities):
        rival = args.against or ("" if city.solo else "medium")
        seats = seats_for("", rival) if rival else seats_for("")
        deals = [Setup("grand", args.seed + n, seats, Options(city.id)) for n in range(args.games)]
        games = list(in_order(_guided, deals, len(deals), args.jobs))
        own, rows = [game.result.players[0] for game in games], len(city.thresholds)
        outcome = "", ""
        if rival:
            outcome = f"{sum(0 in game.result.winners for game in games)} of {len(games)} won", ""
        elif met := [rows - len(one.solo.missed) for one in own if one.solo]:
            outcome = f"{fmean(met):.1f} of {rows} goals", str(min(met))
        offers = fmean(count for game in games for count in game.offers)
        slow = quantiles([taken for game in games for taken in game.seconds], n=20)[-1]
        points = median(one.total for one in own)
        table.add_row(city.id, *outcome, f"{points:g}", f"{offers:.1f}", f"{1000 * slow:.0f}")
    Console().print(table)
    return 0
