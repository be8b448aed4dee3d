"""List the puzzles in their order, each with the highest total that can be reached."""

import argparse
import json
import sys

from carnival.cli.parallel import add_jobs_flag, in_order
from carnival.core.thinking import finish
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.puzzles.ladder import Rung
from carnival.games.grand.puzzles.making import MOST_STATES
from carnival.games.grand.solver import best_ending

_SHOWN = ("id", "link", "city", "turns", "best", "grade")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print one line of JSON per puzzle")
    add("--prove", action="store_true", help="search each puzzle again, and fail on a wrong best")
    add_jobs_flag(parser)


def fault(rung: Rung) -> str:
    """What is wrong with a shipped puzzle, or nothing."""
    puzzle = ladder.puzzle(rung)
    played = puzzle.match.play(*puzzle.answer)
    if not played.over or played.result().players[0].total != rung.best:
        return f"its answer does not score {rung.best}"
    ending = finish(best_ending(puzzle.match.state, MOST_STATES))
    if not ending:
        return "the search is too long"
    return "" if ending.total == rung.best else f"the best is {ending.total}, not {rung.best}"


def run(args: argparse.Namespace) -> int:
    rungs, wrong = ladder.rungs(), 0
    faults = in_order(fault, rungs, len(rungs), args.jobs) if args.prove else [""] * len(rungs)
    for rung, problem in zip(rungs, faults, strict=True):
        if problem:
            wrong += 1
            print(f"carnival puzzles: {rung.id}: {problem}", file=sys.stderr)
        elif args.json:
            print(json.dumps({key: getattr(rung, key) for key in _SHOWN}))
        else:
            turns = f"{rung.turns} turn{'s' * (rung.turns > 1)}"
            print(f"{rung.id:19}{turns:9}grade {rung.grade}  best {rung.best:<4}{rung.link}")
    if args.prove:
        print(f"Proved {len(rungs) - wrong} of {len(rungs)}.", file=sys.stderr)
    return int(wrong > 0)
