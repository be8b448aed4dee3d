"""What a lesson is made of. Its tables are set by hand, so no shuffle or pack can change them."""

from typing import Any, NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.core.setup import Seat, Setup
from carnival.games.grand.about import Options
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import NUMBERS, FinaleCard, Hand, Phase, State
from carnival.games.grand.ui.play.actions import Choose
from carnival.text import Message
from carnival.web.values import Action

_RAILYARD = (".#/.#", "##/.#", "##/##", "../##")
_STACK = ("#./##", "#./#.", "##/..", ".#/##") * 4
_SUPPLY = ("#", "##", "#./##", "#../###", "##/##", "##./###")
_TRICKS = ("shortcuts", "backstage-pass", "word-of-mouth")
_DOUBLE = ("#.##/#.##", "####/#..#")


class Step(NamedTuple):
    """Something to read, and the taps that go with it. With none, Next goes on."""

    text: Message
    taps: tuple[Action, ...] = ()


class Scene(NamedTuple):
    steps: tuple[Step, ...]
    ground: Fairground = Fairground(entry=2)
    round: int = 1
    numbers: tuple[int, ...] = NUMBERS
    lost_tricks: tuple[str, ...] = ()
    finale: str = ""
    shapes: tuple[str, ...] = _SUPPLY
    double: bool = False
    cards: bool = True  # whether the tricks and the list of what scores lie on the table


class Plan(NamedTuple):
    title: Message
    symbol: str
    blurb: Message
    modules: tuple[str, ...]
    scenes: tuple[Scene, ...]


def _drawn(rows: str) -> int:
    return grid.drawn(rows.split("/"))


def squares(names: str) -> int:
    return grid.union(grid.SQUARES[name] for name in names.split())


def laid_out(picture: str, **pieces: Any) -> Fairground:
    """Rows as in a position, down to row 1. Pieces on the board are given as squares' names."""
    rows = picture.split()

    def marked(mark: str) -> int:
        return grid.drawn("".join("#" if c == mark else "." for c in row) for row in rows)

    placed: dict[str, Any] = {k: squares(v) if isinstance(v, str) else v for k, v in pieces.items()}
    letters = sorted(set(filter(str.isalpha, picture)))
    ground = Fairground(marked("."), marked("#"), tuple(map(marked, letters)))
    return ground._replace(**placed)


def _place(shape: str) -> int:
    return [known.squares for known in BUILT_IN.attractions].index(grid.canonical(_drawn(shape)))


def cover(number: int) -> Action:
    return Choose(Move("cover", number))


def take(slot: int) -> Action:
    return Choose(Move("take", slot))


def pick(shape: str) -> Action:
    return Choose(Move("pick", _place(shape) + 1))


def match_for(plan: Plan, scene: Scene) -> Match:
    seats = (Seat("Player 1", "red"),)
    match = registry.begin(Setup("grand", 0, seats, Options("base", plan.modules)))
    state: State = match.state
    stocked = [_place(shape) for shape in scene.shapes]
    deal = state.deal._replace(
        tricks=_TRICKS,
        finales=(FinaleCard(scene.finale, 7),) if scene.finale else (),
        doubles=((_drawn(_DOUBLE[0]), _drawn(_DOUBLE[1])),),
    )
    state = state._replace(
        deal=deal,
        phase=Phase.DOUBLE if scene.double else Phase.NUMBER,
        round=scene.round,
        turns_taken=len(NUMBERS) - len(scene.numbers),
        grounds=(scene.ground,),
        hands=(Hand(scene.numbers, scene.lost_tricks),),
        supply=tuple(stocked.count(place) for place in range(len(state.supply))),
        railyard=tuple(map(_drawn, _RAILYARD)),
        stack=tuple(map(_drawn, _STACK)),
    )
    return match._replace(states=(state,))
