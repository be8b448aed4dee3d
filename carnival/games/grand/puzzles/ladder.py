"""The shipped puzzles, in their order. Home lists today's, so this loads no rules until it must."""

import json
import os
from functools import cache, lru_cache
from math import gcd
from typing import TYPE_CHECKING, NamedTuple

from carnival.core.match import Match

if TYPE_CHECKING:
    from carnival.games.grand.puzzles.puzzle import Puzzle

FORMAT = "carnival-puzzles/1"
FILE = os.path.join(os.path.dirname(__file__), "ladder.json")


class Rung(NamedTuple):
    id: str
    link: str
    city: str
    turns: int
    best: int
    grade: int
    idea: str
    line: str
    answer: str  # its moves, with commas between


def as_text(ladder: list[Rung]) -> str:
    """A whole file, one puzzle a line."""
    entries = ",\n".join(json.dumps(rung._asdict(), separators=(",", ":")) for rung in ladder)
    return f'{{"format": "{FORMAT}", "puzzles": [\n{entries}\n]}}\n'


@cache
def rungs() -> tuple[Rung, ...]:
    with open(FILE, "rb") as file:
        return tuple(Rung(**entry) for entry in json.load(file)["puzzles"])


def as_rung(puzzle: "Puzzle") -> Rung:
    city, answer = puzzle.match.state.deal.city, ",".join(map(str, puzzle.answer))
    facts = puzzle.turns, puzzle.best, puzzle.grade
    return Rung(puzzle.id, puzzle.link, city, *facts, *puzzle.idea, answer)


@lru_cache(maxsize=4)
def puzzle(rung: Rung) -> "Puzzle":
    from carnival.formats import links
    from carnival.games.grand.model.moves import parse
    from carnival.games.grand.puzzles.ideas import Idea
    from carnival.games.grand.puzzles.puzzle import Puzzle

    answer, idea = tuple(map(parse, rung.answer.split(","))), Idea(rung.idea, rung.line)
    return Puzzle(links.open_link(rung.link), rung.best, answer, rung.grade, idea, rung.id)


def rung_for(match: Match) -> Rung | None:
    """The shipped puzzle that starts where this match stands."""
    from carnival.formats import links

    link = links.puzzle_link(match)
    return next((rung for rung in rungs() if rung.link == link), None)


def of_the_day(day: int) -> Rung:
    """Each puzzle but the gentlest comes once before any returns, with the grades mixed."""
    pool = [rung for rung in rungs() if rung.grade > 1] or list(rungs())
    stride = next(n for n in range(len(pool) * 3 // 8, len(pool) + 2) if gcd(n, len(pool)) == 1)
    return pool[day * stride % len(pool)]
