"""Hands out the tickets that an action earned, and asks only where a choice can matter."""

from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move, on_each
from carnival.games.grand.model.state import Phase, State


def with_room(ground: Fairground, area: int) -> tuple[int, ...]:
    """The attractions that reach into an area and can take another ticket."""
    bare = ~(ground.tickets | ground.golden)
    return tuple([a for a in ground.attractions if a & area and a & bare])


def _choices(state: State, attraction: int) -> int:
    bare = attraction & ~state.ground.all_tickets
    if state.deal.ticket_squares:
        return bare
    # Any square will do, so keep clear of the clowns for the picture's sake.
    bare = bare & ~state.ground.clowns or bare
    return bare & -bare


def ticket_moves(state: State) -> list[Move]:
    return on_each("ticket", grid.union(_choices(state, a) for a in state.turn.owed))


def next_is_golden(state: State) -> bool:
    return state.turn.golden and supplies.golden(state) > 0


def _ticketed(state: State, squares: int) -> State:
    ground, turn = state.ground, state.turn
    if next_is_golden(state):
        ground = ground._replace(golden=ground.golden | squares)
    else:
        ground = ground._replace(tickets=ground.tickets | squares)
    turn = turn._replace(
        owed=tuple([a for a in turn.owed if not a & squares]),
        due=turn.due - squares.bit_count(),
        placed=turn.placed | squares,
    )
    return state._replace(grounds=state.grounds_with(ground), turn=turn)


def place_ticket(state: State, move: Move) -> State:
    return hand_out(_ticketed(state, move.squares))


def hand_out(state: State) -> State:
    """Place each ticket that has one place to go, then ask about the rest, then the barker."""
    turn = state.turn
    golden_is_short = turn.golden and 0 < supplies.golden(state) < turn.due
    if turn.due and turn.due == len(turn.owed) and not golden_is_short:
        choices = [_choices(state, attraction) for attraction in turn.owed]
        if forced := sum([squares for squares in choices if squares.bit_count() == 1]):
            state = _ticketed(state, forced)
    if state.turn.due:
        return state._replace(phase=Phase.TICKET)
    if turn.barker_due and state.ground.free_walkways and supplies.barkers(state):
        return state._replace(phase=Phase.BARKER)
    return state._replace(phase=Phase.SETTLE)
