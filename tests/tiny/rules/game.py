from typing import NamedTuple

from carnival.core.errors import IllegalMove
from carnival.core.result import Result, SeatResult
from carnival.core.setup import check_common
from tests.tiny import about


class State(NamedTuple):
    names: tuple
    left: int
    seat: int = 0


def checked(setup):
    check_common(setup, about.editions(setup.game), 2, 2, about.NAME)
    return setup._replace(options=about.Options())


def has_solo(setup):
    return False


def options_number(setup):
    return 0


def with_options(setup, number):
    return setup


def start(setup):
    return State(tuple(seat.name for seat in setup.seats), 10 + setup.seed % 3)


def seat(state):
    return state.seat if state.left else None


def moves(state):
    return (1, 2)[: state.left]


def play(state, move):
    if move not in moves(state):
        raise IllegalMove("Take one or two.")
    return state._replace(left=state.left - move, seat=1 - state.seat)


def parse(text):
    return int(text)


def revealed(before, after):
    return False


def view(state, seat):
    return state


def result(state):
    totals = [int(place != state.seat) for place in range(2)]
    players = (SeatResult(n, t, {"last": t}) for n, t in zip(state.names, totals, strict=True))
    return Result(tuple(players), (1 - state.seat,))
