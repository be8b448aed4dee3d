"""Tabulate how often a lone bot meets each row of the solo cards.

The games are those of `carnival simulate`, with seeds S, S+1, … in each city and difficulty.
With --aim the bot plays for one row alone, which tells a weak bot from a hard row.
With --planner it knows the stack's order and plans the whole game, which tests the components:
whatever it meets, the deal allows.
"""

import argparse

from rich.console import Console
from rich.table import Table

from carnival import registry
from carnival.cli.files import read_file
from carnival.cli.flags import whole
from carnival.cli.parallel import in_order
from carnival.cli.setup_flags import add_edition_flag, edition_from
from carnival.core.errors import BadSetup
from carnival.core.result import SoloResult
from carnival.core.setup import BOTS, Setup, seats_for
from carnival.core.thinking import finish
from carnival.formats.jsonfile import folded
from carnival.games.grand import bots
from carnival.games.grand.about import Options
from carnival.games.grand.bots import planner
from carnival.games.grand.cities import CITIES, City, city_named
from carnival.games.grand.commands.deals import add_deal_flags, median_interval, share_interval
from carnival.games.grand.formats.packfile import differences, read_pack
from carnival.games.grand.model.editions import EDITIONS
from carnival.games.grand.model.position import DIFFICULTIES

_CARDS = [city.id for city in CITIES.values() if city.thresholds]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--city", type=folded, choices=_CARDS, metavar="ID", help="default: all with a card")
    add("--difficulty", type=folded, choices=DIFFICULTIES, help="default: all")
    add("--bot", type=folded, choices=BOTS[1:], default="hard", help="default: hard")
    add("--aim", type=folded, default="", metavar="ROW", help="the row's first scoring line")
    add("--pack", metavar="FILE", help="a component pack (default: the built-in one)")
    add("--planner", type=whole(1, 100_000), default=0, metavar="WIDTH", help="games kept a turn")
    add_edition_flag(parser)
    add_deal_flags(parser, "--games", 20)


def _play(task: tuple[Setup, str, int]) -> SoloResult:
    setup, aim, width = task
    match = registry.begin(setup)
    if width:
        match = match.play(*planner.plan(match.state, width, aim))
    while not match.over:
        thinking = bots.plan(match.view(0), setup.seats[0].bot, registry.stream_for(match), aim)
        match = match.play(*finish(thinking))
    verdict = match.result().players[0].solo
    assert verdict is not None
    return verdict


def _rows(city: City, aim: str) -> list[tuple[str, ...]]:
    return [row.lines for row in city.thresholds if aim in ("", row.lines[0])]


def _table(city: City, pack: str, args: argparse.Namespace) -> Table:
    levels = [args.difficulty] if args.difficulty else DIFFICULTIES
    count, seats, edition = args.games, seats_for(args.bot), edition_from(args, "grand")
    cards = [Options(city.id, difficulty=level, pack=pack) for level in levels]
    tasks = [
        (Setup("grand", args.seed + n, seats, options, edition), args.aim, args.planner)
        for options in cards
        for n in range(count)
    ]
    verdicts = list(in_order(_play, tasks, len(tasks), args.jobs))
    columns = [verdicts[start : start + count] for start in range(0, len(tasks), count)]
    table = Table(f"{city.name}, {count} games", *[level.capitalize() for level in levels])
    for lines in _rows(city, args.aim):
        met = [sum(lines[0] not in one.missed for one in column) for column in columns]
        table.add_row(" + ".join(lines), *[f"{times / count:.0%}" for times in met])
    if not args.aim:
        scores = [[one.score for one in column] for column in columns]
        table.add_section()
        whole_card = [share_interval(column.count(0), count) for column in scores]
        table.add_row("Every row (95% interval)", *whole_card)
        table.add_row("Mean score", *[f"{sum(column) / count:.2f}" for column in scores])
        table.add_row("Median (95% interval)", *map(median_interval, scores))
    return table


def run(args: argparse.Namespace) -> int:
    pack = differences(read_file(args.pack, read_pack)) if args.pack is not None else ""
    edition = EDITIONS[edition_from(args, "grand")]
    cities = [city_named(city, edition) for city in ([args.city] if args.city else _CARDS)]
    chosen = [city for city in cities if _rows(city, args.aim)]
    if not chosen:
        known = dict.fromkeys(lines[0] for city in cities for lines in _rows(city, ""))
        raise BadSetup(f"--aim: there is no row {args.aim[:40]!r}. Choose from {', '.join(known)}.")
    for city in chosen:
        Console().print(_table(city, pack, args))
    return 0
