"""Tune The Grand Carnival's bots by self-play, and write their weights to a file.

Each round plays fresh deals with the weights so far, then fits the weights to the latest games.
The file is rewritten after every round, and running the command again goes on from it.
With --city, only that city's own weights change, so the bots play as before elsewhere.
With --cards as well, only the odds of its solo cards change, so they play as before with rivals.
"""

import argparse
import sys
from collections import deque
from pathlib import Path
from statistics import fmean

from carnival.cli.files import read_file, write_file
from carnival.cli.flags import whole
from carnival.cli.parallel import in_order
from carnival.core.errors import BadSetup, CarnivalError
from carnival.formats.jsonfile import folded
from carnival.games.grand.bots.evaluation.weights import BUILT_IN_FILE, weights_text
from carnival.games.grand.cities import CITIES
from carnival.games.grand.commands.deals import add_deal_flags
from carnival.games.grand.commands.tuning import self_play
from carnival.games.grand.commands.tuning.self_play import Episode, Syllabus
from carnival.games.grand.commands.tuning.weights_file import read_weights

_DEALS_A_TASK = 100
_KEPT_GAMES, _KEPT_FOR_ONE_CITY = 24_000, 6_000
_STEPS = 500
_RATE = 0.002


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", required=True, type=Path, metavar="FILE", help="where to write the weights")
    start = "weights to go on from, or `guess` (default: those in --out, or else the built-in)"
    add("--start", metavar="FILE", help=start)
    add("--city", type=folded, choices=list(CITIES), metavar="ID", help="default: all")
    add("--cards", action="store_true", help="learn only that city's solo cards")
    add("--rounds", type=whole(1, 10_000), default=20, metavar="N", help="default: 20")
    add_deal_flags(parser, "--deals", 2000, "a round")


def run(args: argparse.Namespace) -> int:
    try:
        from carnival.games.grand.commands.tuning import fit
    except ModuleNotFoundError as error:
        raise CarnivalError(f"Tuning needs {error.name}: install the `tune` extra.") from None
    if args.cards and not (args.city and CITIES[args.city].thresholds):
        raise BadSetup("--cards needs a --city that has a solo card.")
    # Reading --out first also keeps a file that holds something else from being overwritten.
    begun = args.out.is_file() and args.out.stat().st_size
    weights = read_file(str(args.out) if begun else BUILT_IN_FILE, read_weights)
    if args.start == "guess":
        weights = fit.first_guess()
    elif args.start:
        weights = read_file(args.start, read_weights)
    write_file(args.out, weights_text(weights))  # a bad path should fail before the first round
    city, most = (args.city, _KEPT_FOR_ONE_CITY) if args.city else ("", _KEPT_GAMES)
    kept: deque[fit.Game] = deque(maxlen=most)
    syllabus, starts = Syllabus(city, args.cards), range(0, args.deals, _DEALS_A_TASK)
    for done in range(args.rounds):
        first = self_play.FIRST_SEED + args.seed + done * args.deals
        seeds = range(first, first + args.deals)
        tasks = [(weights, seeds[n : n + _DEALS_A_TASK], syllabus) for n in starts]
        played = in_order(self_play.play, tasks, len(tasks), args.jobs)
        episodes = [one for some in played for one in some]
        kept.extend(map(fit.as_game, episodes))
        fitter = fit.Fitter(weights, kept, city, args.cards)
        # Few games are soon learnt by heart, so the rate rises as they gather. It falls at the end.
        fitter.fit(kept, _STEPS, _RATE * min(2 * len(kept) / most, 1, 1.2 - done / args.rounds))
        write_file(args.out, weights_text(weights := fitter.weights()))
        print(f"Round {done + 1} of {args.rounds}: {_progress(episodes)}", file=sys.stderr)
    return 0


def _progress(episodes: list[Episode]) -> str:
    rows = [credit == 1 for episode in episodes for credit in episode.credits.values()]
    points = fmean(sum(episode.points) for episode in episodes)
    return f"{points:.1f} points a game, {sum(rows)} of {len(rows)} solo rows met"
