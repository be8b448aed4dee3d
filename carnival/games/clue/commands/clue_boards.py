"""Measure Clue Carnival's boards and bots against their targets, or search for better lanes."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from carnival import registry
from carnival.core.chance import SPAN
from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.core.setup import BOTS, COLOURS, Seat, Setup
from carnival.games.clue.commands.clue_search import choice_share, faults, search
from carnival.games.clue.rules.variants import VARIANTS
from carnival.registry import play_out


class Figure(NamedTuple):
    """A mean with half the width of its 95% interval, and the range that is the target."""

    name: str
    value: float
    margin: float
    least: float
    most: float = 100

    @property
    def met(self) -> bool:
        return self.least <= self.value <= self.most


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=list(VARIANTS), help="one variant (default: both)")
    parser.add_argument("--games", type=int, default=1000, help="games for each figure")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first seed")
    parser.add_argument("--only", choices=["board", "ladder"], help="measure just this part")
    parser.add_argument("--search", type=int, metavar="STEPS", help="print better lanes instead")
    parser.add_argument("--json", action="store_true", help="one figure a line, as JSON")


def run(args: argparse.Namespace) -> int:
    if not 10 <= args.games <= 1_000_000:
        raise CarnivalError("--games takes a number from 10 to 1000000.")
    if not 0 <= args.seed <= SPAN - args.games:
        raise CarnivalError(f"--seed takes a number from 0 to {SPAN - args.games}.")
    if args.search is not None and args.search < 1:
        raise CarnivalError("--search takes a number of steps from 1 up.")
    missed = False
    for game in [args.game] if args.game else VARIANTS:
        if args.search:
            print(f"# {game}", *(f"{lane}," for lane in _search(game, args)), sep="\n")
            continue
        for figure in figures(game, range(args.seed, args.seed + args.games), args.only):
            missed |= not figure.met
            as_json = json.dumps({"game": game, **figure._asdict(), "met": figure.met})
            print(as_json if args.json else _line(game, figure), flush=True)
    return int(missed)


def _search(game: str, args: argparse.Namespace) -> Iterator[str]:
    lanes = VARIANTS[game].board.lanes
    for step, board, forecast in search(VARIANTS[game], args.search, args.seed):
        print(f"step {step}: {forecast}", file=sys.stderr)
        lanes = board.lanes
    return (f'Lane("{start}", "{end}", {stones}, {room})' for start, end, stones, room in lanes)


def _line(game: str, figure: Figure) -> str:
    verdict = "met" if figure.met else "MISSED"
    measured = f"{figure.value:6.2f} ± {figure.margin:4.2f}"
    return f"{game}  {figure.name:58} {measured}  [{figure.least:g}, {figure.most:g}] {verdict}"


def figures(game: str, seeds: range, only: str | None = None) -> Iterator[Figure]:
    if only != "ladder":
        board = VARIANTS[game].board
        yield Figure("dead ends and rides out of reach", len(faults(board)), 0, 0, 0)
        yield Figure("% of rolls with two or more stops", 100 * choice_share(board), 0, 50)
        yield from _five_equals(game, seeds)
    if only != "board":
        for weaker, stronger in pairwise(BOTS):
            yield _duel(game, seeds, stronger, weaker)


def _mean(name: str, samples: Sequence[float], least: float, most: float = 100) -> Figure:
    if len(samples) < 2:
        raise CarnivalError(f"Too few games to measure the {name}. Raise --games.")
    return Figure(name, fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples)), least, most)


def _played(game: str, seed: int, bots: Sequence[str], turn: int) -> Match:
    """One game, with the seats moved `turn` places round the starts."""
    seats = tuple(Seat(bot, COLOURS[(n + turn) % 5], bot) for n, bot in enumerate(bots))
    return play_out(registry.begin(Setup(game, seed, seats)))


def _five_equals(game: str, seeds: range) -> Iterator[Figure]:
    shares: dict[str, list[float]] = {colour: [] for colour in COLOURS}
    rides, asked, instead = [], [], []
    for seed in seeds:
        match = _played(game, seed, ["hard"] * 5, seed)
        winners = match.result().winners
        for n, seat in enumerate(match.setup.seats):
            shares[seat.colour].append(100 * (n in winners) / len(winners))
        rides.append(fmean(len(each.visited) for each in match.state.detectives))
        asked.append(len(match.state.questions) / 5)
        instead.append(100 * fmean(_passed_new_ride(match)))
    if VARIANTS[game].questions:
        yield _mean("new rides in 6 turns", rides, 0, 6)
        yield _mean("questions in 6 turns", asked, 0, 6)
        yield _mean("% of turns with a new ride in reach spent on a question", instead, 1, 50)
    else:
        yield _mean("new rides in 5 turns", rides, 4, 5)
    for colour, samples in shares.items():
        yield _mean(f"% of wins from the {colour} start", samples, 17, 23)


def _passed_new_ride(match: Match) -> Iterator[bool]:
    for before, after in pairwise(match.states):
        if before.phase == "go":
            board, mover = before.variant.board, before.mover
            stops = board.routes(mover.space, before.roll)
            if any(ride in stops and ride not in mover.visited for ride in board.rides):
                yield after.phase == "ask"


def _duel(game: str, seeds: range, stronger: str, weaker: str) -> Figure:
    wins = []
    for seed in seeds:
        bots = (stronger, weaker) if seed % 2 else (weaker, stronger)
        winners = _played(game, seed, bots, seed // 2).result().winners
        if len(winners) == 1:
            wins.append(100.0 * (bots[winners[0]] == stronger))
    return _mean(f"% of decided games that {stronger} wins against {weaker}", wins, 55)
