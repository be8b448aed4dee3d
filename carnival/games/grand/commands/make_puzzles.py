"""Make the ladder of puzzles from bots' solo games, keeping only the good ones.

The same seed gives the same ladder for as long as the bots play as they do.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from carnival import registry
from carnival.cli.flags import whole
from carnival.cli.parallel import add_jobs_flag, in_order
from carnival.core.chance import Stream
from carnival.core.errors import BadFile
from carnival.core.match import Match
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.games.grand import bots
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.moves import Move
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.puzzles.ladder import Rung
from carnival.games.grand.puzzles.making import Analysis, analyse
from carnival.games.grand.puzzles.puzzle import tiles_in_reach
from carnival.games.grand.solver import rough_size, turns_left

GREEDY_FALLS_SHORT = 3  # points
ONE_ENDING_IN = 50  # at most, reaches the best
_SIZES = {2: 3000, 3: 40_000}  # of `rough_size`, by turns
_MOST_OF_A_KIND = 5  # in one city
_BRANCHES = 6  # of each game
_MOST_GAMES = 400  # for one task

Task = tuple[str, int, int, int]  # city, turns, first seed, how many
Found = list[tuple[float, Rung]]  # each with its place in the ladder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, few = parser.add_argument, whole(0, 50)
    add("--out", required=True, metavar="FILE", help="where to write the ladder")
    add("--seed", type=whole(0, 10**9), default=1, help="of the first game")
    add("--two", type=few, default=11, metavar="N", help="two-turn puzzles for each city")
    add("--three", type=few, default=1, metavar="N", help="three-turn puzzles for each city")
    add_jobs_flag(parser)


def _played_to(match: Match, turns: int, stream: Stream) -> Match:
    """The bot is shown no size 5 where those bring gifts, which would swell the search."""
    deal = match.state.deal
    while turns_left(match.state) > turns:
        view = match.view(0)
        if deal.gifts:
            stock = zip(view.supply, deal.sizes, strict=True)
            view = view._replace(supply=tuple(n * (size != 5) for n, size in stock))
        match = match.play(*finish(bots.plan(view, "medium", stream)))
    return match


def _varied_turn(match: Match, stream: Stream, among: int) -> Match:
    """A bot's turn with one of its highest numbers, chosen for it, and spare peanuts spent."""
    numbers, left = match.state.hand.numbers, turns_left(match.state)
    match = match.play(Move("cover", stream.choice(numbers[-among:])))
    if (spare := match.state.ground.peanuts - stream.below(2)) > 0:
        match = match.play(Move("spend", spare))
    return _played_to(match, left - 1, stream)


def _tidied(match: Match, keep: int) -> Match:
    """With the held minis placed, but for so many."""
    while (ground := match.state.ground).spare_minis > keep:
        paves = [move for move in match.legal_moves() if move.verb == "pave"]
        if not paves:
            break
        match = match.play(max(paves, key=lambda move: bool(move.squares & ground.sites)))
    return match


def _largest(match: Match, turns: int) -> int:
    """A choice of squares for each ticket swells the search without making it harder to read."""
    return _SIZES[turns] * (3 if turns < 3 and match.state.deal.ticket_squares else 1)


def _last_round(match: Match, turns: int, stream: Stream) -> Match:
    while turns_left(match.state) > turns:
        match = _varied_turn(match, stream, among={2: 3, 3: 2}[turns])
    return _tidied(match, keep=turns < 3 and not stream.below(turns * 2))


def _positions(city: str, turns: int, seed: int) -> Iterator[Match]:
    """One game's last two rounds played several ways, each to the smallest of a few endings."""
    setup = Setup("grand", seed, seats_for(""), Options(city))
    stream = Stream(seed, "puzzle")
    opening = _played_to(registry.begin(setup), 10, stream)
    for _ in range(_BRANCHES):
        match = opening
        while turns_left(match.state) > 5:
            match = _varied_turn(match, stream, among=5)
        endings = [_last_round(match, turns, stream) for _ in range(turns)]
        size, _, match = min((finish(rough_size(m.state)), n, m) for n, m in enumerate(endings))
        if size > 10 * _largest(match, turns):
            return
        if size <= _largest(match, turns) and tiles_in_reach(match.state) <= len(match.state.stack):
            yield match


def is_good(found: Analysis) -> bool:
    puzzle = found.puzzle
    short = puzzle.best - found.greedy
    clearly = short >= GREEDY_FALLS_SHORT or short == 2 and puzzle.best - puzzle.start <= 6
    return clearly and found.winners * ONE_ENDING_IN <= found.endings and bool(puzzle.idea.kind)


def _puzzles(city: str, turns: int, seeds: range) -> Iterator[tuple[float, Rung]]:
    kinds: Counter[str] = Counter()
    for seed in seeds:
        from_game: list[str] = []
        for match in _positions(city, turns, seed):
            found = finish(analyse(match, 2 * _largest(match, turns)))
            if not found or not is_good(found):
                continue
            kind = found.puzzle.idea.kind
            if kind in from_game or kinds[kind] == _MOST_OF_A_KIND:
                continue
            name = f"{city}-{seed}{'abc'[len(from_game)]}"
            yield found.hardness, ladder.as_rung(found.puzzle._replace(id=name))
            kinds[kind] += 1
            from_game.append(kind)
            if len(from_game) == 3 or turns == 3:
                break


def work(task: Task) -> Found:
    city, turns, first, wanted = task
    seeds = range(first, first + _MOST_GAMES)
    return list(islice(_puzzles(city, turns, seeds), wanted))


def _tasks(args: argparse.Namespace) -> list[Task]:
    kinds = (2, args.two), (3, args.three)
    quotas = [(city.id, *kind) for kind in kinds for city in CITIES.values() if city.solo]
    firsts = count(args.seed, _MOST_GAMES)
    return [(city, turns, next(firsts), wanted) for city, turns, wanted in quotas]


def run(args: argparse.Namespace) -> int:
    tasks = _tasks(args)
    try:
        Path(args.out).open("a").close()  # a bad path should fail before the long search
    except OSError as error:
        raise BadFile(f"{args.out}: {error.strerror}.") from None
    found = [one for some in in_order(work, tasks, len(tasks), args.jobs) for one in some]
    Path(args.out).write_text(ladder.as_text([rung for _, rung in sorted(found)]), "utf-8")
    print(f"Kept {len(found)} of {sum(n for *_, n in tasks)}.", file=sys.stderr)
    return 0
