"""Measure Clue Carnival's boards and bots against their targets, or search for better lanes."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from carnival import registry
from carnival.cli.flags import whole
from carnival.cli.parallel import in_order
from carnival.cli.setup_flags import add_edition_flag, edition_from
from carnival.core.match import Match
from carnival.core.setup import BOTS, COLOURS, Seat, Setup
from carnival.games.clue.commands.figures import Figure, add_flags, mean, print_figures, seeds_from
from carnival.games.clue.commands.lane_search import choice_share, faults, search
from carnival.games.clue.rules.variants import VARIANTS

GAMES = [game for game, variant in VARIANTS.items() if not variant.team]


class Trial(NamedTuple):
    """The games to play for each figure."""

    game: str
    edition: int
    seeds: range
    jobs: int | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", choices=GAMES, help="one variant (default: both)")
    add_edition_flag(parser)
    add("--only", choices=["board", "ladder"], help="measure just this part")
    add("--search", type=whole(1, 10**9), metavar="STEPS", help="print better lanes instead")
    add_flags(parser)


def run(args: argparse.Namespace) -> int:
    seeds, missed = seeds_from(args), False
    for game in [args.game] if args.game else GAMES:
        if args.search:
            print(f"# {game}", *(f"{lane}," for lane in _search(game, args)), sep="\n")
        else:
            trial = Trial(game, edition_from(args, game), seeds, args.jobs)
            missed |= print_figures(game, figures(trial, args.only), args.json)
    return int(missed)


def _search(game: str, args: argparse.Namespace) -> Iterator[str]:
    lanes = VARIANTS[game].board.lanes
    for step, board, forecast in search(VARIANTS[game], args.search, args.seed):
        print(f"step {step}: {forecast}", file=sys.stderr)
        lanes = board.lanes
    return (f'Lane("{start}", "{end}", {stones}, {room})' for start, end, stones, room in lanes)


def figures(trial: Trial, only: str | None = None) -> Iterator[Figure]:
    if only != "ladder":
        board = VARIANTS[trial.game].board
        yield Figure("dead ends and rides out of reach", len(faults(board)), 0, 0, 0)
        yield Figure("% of rolls with two or more stops", 100 * choice_share(board), 0, 50)
        yield from _five_equals(trial)
    if only != "board":
        for weaker, stronger in pairwise(BOTS):
            duel = partial(_duel, trial, stronger, weaker)
            wins = in_order(duel, trial.seeds, len(trial.seeds), trial.jobs)
            name = f"% of decided games that {stronger} wins against {weaker}"
            yield mean(name, [100.0 * won for won in wins if won is not None], 55)


def _played(trial: Trial, seed: int, bots: Sequence[str], turn: int) -> Match:
    """One game, with the seats moved `turn` places round the starts."""
    seats = tuple(Seat(bot, COLOURS[(n + turn) % 5], bot) for n, bot in enumerate(bots))
    return registry.play_out(registry.begin(Setup(trial.game, seed, seats, edition=trial.edition)))


def _tally(trial: Trial, seed: int) -> tuple[list[str], float, float, float]:
    """Of one game among five equals: the winners' colours, and three means."""
    match = _played(trial, seed, ["hard"] * 5, seed)
    winners = [match.setup.seats[n].colour for n in match.result().winners]
    rides = fmean(len(each.visited) for each in match.state.detectives)
    return winners, rides, len(match.state.questions) / 5, 100 * fmean(_passed_new_ride(match))


def _five_equals(trial: Trial) -> Iterator[Figure]:
    tallies = in_order(partial(_tally, trial), trial.seeds, len(trial.seeds), trial.jobs)
    winners, rides, asked, instead = zip(*tallies, strict=True)
    if VARIANTS[trial.game].questions:
        yield mean("new rides in 6 turns", rides, 0, 6)
        yield mean("questions in 6 turns", asked, 0, 6)
        yield mean("% of turns with a new ride in reach spent on a question", instead, 1, 50)
    else:
        yield mean("new rides in 5 turns", rides, 4, 5)
    for colour in COLOURS:
        shares = [100 * (colour in each) / len(each) for each in winners]
        yield mean(f"% of wins from the {colour} start", shares, 17, 23)


def _passed_new_ride(match: Match) -> Iterator[bool]:
    for before, after in pairwise(match.states):
        if before.phase == "go":
            board, mover = before.variant.board, before.mover
            stops = board.routes(mover.space, before.roll)
            if any(ride in stops and ride not in mover.visited for ride in board.rides):
                yield after.phase == "ask"


def _duel(trial: Trial, stronger: str, weaker: str, seed: int) -> bool | None:
    """Whether the stronger bot wins. None for a tie."""
    bots = (stronger, weaker) if seed % 2 else (weaker, stronger)
    winners = _played(trial, seed, bots, seed // 2).result().winners
    return bots[winners[0]] == stronger if len(winners) == 1 else None
