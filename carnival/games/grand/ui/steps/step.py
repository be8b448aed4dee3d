"""What a step is made of. Its board is set by hand, so no shuffle or pack can change it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.games.grand.cities import city_named
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move, parse
from carnival.games.grand.model.state import NUMBERS, ROUNDS, FinaleCard, Hand, Phase, State
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.scoring import scorer
from carnival.text import Text

_DOUBLE = ("#.##/#.##", "####/#..#")


class Step(NamedTuple):
    """One turn on a tiny board. The supply holds only the pieces that its answer uses."""

    title: Text
    symbol: str
    words: Text  # what to do
    reward: Text  # what that showed
    ground: Fairground
    answer: str  # one way to do it: moves, with commas between
    done: Callable[[Turn], object]
    due: Callable[[State], object] = lambda state: True  # whether it matters at this turn's start
    modules: tuple[str, ...] = ()  # those that it needs
    city: str = "base"
    numbers: tuple[int, ...] = NUMBERS  # on show only if they are others
    line: str = ""  # whose rule, in the game that it was opened from, follows the reward
    cards: tuple[str, ...] = ()  # a trick or a finale to lay out
    difficulty: str = ""

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(map(parse, self.answer.split(",")))

    @property
    def plots(self) -> tuple[int, int]:
        """How many are on show, across and up."""
        return (4, 4) if self.ground.walkways & grid.ROWS[7] else (2, 2)

    @property
    def stocked(self) -> bool:
        return any(move.verb in ("take", "pick") for move in self.moves)

    @property
    def about_numbers(self) -> bool:
        return self.numbers != NUMBERS


def _drawn(rows: str) -> int:
    return grid.drawn(rows.split("/"))


def laid_out(picture: str, **pieces: Any) -> Fairground:
    """Rows as in a position, with `g` for a guest and `b` for a barker. Squares go by name."""
    rows = picture.split()

    def marked(marks: str) -> int:
        return grid.drawn("".join("#" if c in marks else "." for c in row) for row in rows)

    for key, names in pieces.items():
        if isinstance(names, str):
            pieces[key] = grid.union(grid.SQUARES[name] for name in names.split())
    attractions = tuple(map(marked, sorted(set(filter(str.isupper, picture)))))
    ground = Fairground(marked(".gb"), marked("#"), attractions, guests=marked("g"))
    return ground._replace(barkers=marked("b"), **pieces)


def gains(line: str) -> Callable[[Turn], bool]:
    def gained(turn: Turn) -> bool:
        before, after = (scorer.points(state.position)[0] for state in (turn.before, turn.after))
        return after[line] > before[line]

    return gained


def staged(step: Step) -> Match:
    match = registry.begin(Setup("grand", 0, seats_for(""), Options("base", ())))
    state: State = match.state
    city, moves, finales = city_named(step.city), step.moves, state.deal.pack.finales
    deal = state.deal._replace(
        city=city.id,
        modules=step.modules,
        difficulty=step.difficulty,
        tricks=tuple(card for card in step.cards if card not in finales),
        finales=tuple(FinaleCard(card, ROUNDS) for card in step.cards if card in finales),
        doubles=((_drawn(_DOUBLE[0]), _drawn(_DOUBLE[1])),),
        races=city.races,
    )
    picks, double = (
        [move.number - 1 for move in moves if move.verb == "pick"],
        moves[0].verb == "lay",
    )
    lays = [move for move in moves if move.verb == "lay" and not double]
    state = state._replace(
        deal=deal,
        phase=Phase.DOUBLE if double else Phase.NUMBER,
        grounds=(step.ground,),
        hands=(Hand(step.numbers),),
        supply=tuple(map(picks.count, range(len(state.supply)))),
        railyard=tuple(move.sites // (move.squares & -move.squares) for move in lays),
        stack=(),
    )
    return match._replace(states=(state,))
