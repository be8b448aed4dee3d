"""Puts a game into a wanted state, on fixed components, for tests of one rule at a time."""

from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.games.grand.model import grid
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.modules import DOUBLES, MODULES
from carnival.games.grand.model.state import FinaleCard, Phase
from carnival.games.grand.rules import game

ALL_BUT_DOUBLES = tuple(module for module in MODULES if module != DOUBLES)
SOLID, LANE, FLOOR, CORNER = (
    grid.drawn(tile.split("/")) for tile in ("##/##", "#./#.", "##/..", "#./..")
)


def at(text):
    return grid.union(grid.SQUARES[name] for name in text.split())


def ground(*rows, tickets="", golden="", clowns="", minis="", entry=2, **fields):
    """Rows from the top down to row 1: `.` walkway, `#` site, `g` guest, `b` barker, `-` nothing,
    and a capital letter for each attraction."""

    def where(marks):
        return grid.drawn("".join("#" if c in marks else " " for c in row) for row in rows)

    letters = sorted({c for row in rows for c in row if c.isupper()})
    return Fairground(
        walkways=where(".gb"),
        sites=where("#"),
        attractions=tuple(where(letter) for letter in letters),
        guests=where("g"),
        barkers=where("b"),
        tickets=at(tickets),
        golden=at(golden),
        clowns=at(clowns),
        minis=at(minis),
        entry=entry,
        **fields,
    )


def dealt(players=1, seed=1, edition=NEWEST.number, **options):
    setup = Setup("grand", seed, seats_for(*[""] * players), Options(**options), edition)
    return game.start(game.checked(setup))


def staged(
    *grounds,
    city="base",
    modules=None,
    tricks=(),
    finales=(),
    level="",
    edition=NEWEST.number,
    **fields,
):
    """Seat 0 to choose a number, with one of every shape in the supply and only the named cards."""
    state = dealt(len(grounds), city=city, modules=modules, finales=level, edition=edition)
    cards = tuple(card if isinstance(card, FinaleCard) else FinaleCard(card, 7) for card in finales)
    return state._replace(
        deal=state.deal._replace(tricks=tuple(tricks), finales=cards),
        grounds=grounds,
        phase=Phase.NUMBER,
        supply=(1,) * len(state.supply),
        railyard=(SOLID, LANE, FLOOR, CORNER),
    )._replace(**fields)


def shape_number(state, squares):
    shapes = [shape.squares for shape in state.deal.pack.attractions]
    return shapes.index(grid.canonical(at(squares))) + 1


def play(state, script):
    """Plays comma-separated moves. `build` picks its own shape when none is in hand."""
    for text in map(str.strip, script.split(",")):
        if text.startswith("build") and not state.turn.shape:
            state = game.play(state, game.parse(f"pick {shape_number(state, text[5:])}"))
        state = game.play(state, game.parse(text))
    return state


def offered(state, verb):
    return [str(move) for move in game.moves(state) if move.verb == verb]


def squares_for(state, verb):
    return " ".join(grid.names(grid.union(m.squares for m in game.moves(state) if m.verb == verb)))


def sizes_offered(state):
    picks = [move.number for move in game.moves(state) if move.verb == "pick" and move.number]
    return sorted({state.deal.sizes[number - 1] for number in picks})


def passed(state, turns=1):
    for _ in range(turns):
        state = play(state, f"cover {state.hand.numbers[0]}, pass")
        if state.phase == Phase.AFTER:
            state = play(state, "end")
    return state
