"""Moving a guest: choose it, walk it, then its tickets, peanuts, the refill and the barker."""

from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import BIGTOP, ENTRY_GUEST, SKIP, Move, on_each
from carnival.games.grand.model.state import ENTRIES, Phase, State
from carnival.games.grand.rules.actions import paths, races, tickets


def guest_moves(state: State) -> list[Move]:
    ground = state.ground
    free, steps = ground.free_walkways, paths.steps_allowed(ground, state.turn.number)
    # Most guests have a free square next to them; only the rest need a search.
    movable = ground.guests & (grid.beside(free) | grid.ROWS[7])
    for guest in grid.singles(ground.guests ^ movable):
        if any(paths.reach(ground, guest, steps)):
            movable |= guest
    moves = on_each("guest", movable)
    if ground.entry and (free & grid.ROWS[0] or any(paths.reach(ground, 0, steps))):
        moves.append(ENTRY_GUEST)
    if "encore" in ground.tricks and not state.hand.encore_used:
        moves += on_each("encore", ground.guests)
    return moves


def choose_guest(state: State, move: Move) -> State:
    turn = state.turn._replace(guest=move.squares, actions=(*state.turn.actions, "move"))
    return state._replace(turn=turn, phase=Phase.WALK)


def walk_moves(state: State) -> list[Move]:
    ground, turn = state.ground, state.turn
    ends, bigtop = paths.reach(ground, turn.guest, paths.steps_allowed(ground, turn.number))
    return on_each("walk", ends) + [BIGTOP] * bigtop


def encore(state: State, move: Move) -> State:
    hands = state.hands_with(state.hand._replace(encore_used=True))
    return walk(choose_guest(state._replace(hands=hands), move), move)


def peanuts_at(ground: Fairground, square: int) -> int:
    """How many peanuts a guest earns on a square, were the supply endless."""
    near = grid.beside(square)
    stands = near | grid.diagonal(square) if "blockbuster-attraction" in ground.tricks else near
    stalls = near if "food-festival" in ground.tricks else 0
    serving = {1: stands, 2: stalls}
    return sum([1 for a in ground.attractions if a & serving.get(a.bit_count(), 0)])


def _left_start(state: State) -> tuple[Fairground, bool]:
    """The Fairground without the moving guest, and whether it was the last on the Entries."""
    ground = state.ground
    if state.turn.guest:
        return ground._replace(guests=ground.guests ^ state.turn.guest), False
    if ground.entry > 1:
        return ground._replace(entry=ground.entry - 1), False
    return ground._replace(entry=min(ENTRIES, supplies.guests(state))), True


def walk(state: State, move: Move) -> State:
    end = move.squares
    ground, emptied = _left_start(state)
    left = supplies.peanuts(state)
    peanuts = ground.peanuts + (left and min(left, peanuts_at(ground, end)))
    ground = ground._replace(guests=ground.guests | end, peanuts=peanuts)
    owed = tickets.with_room(ground, grid.beside(end))
    golden = bool(grid.beside(end) & ground.barkers)
    turn = state.turn._replace(
        guest=end, owed=owed, due=len(owed), golden=golden, barker_due=emptied
    )
    state = state._replace(grounds=state.grounds_with(ground), turn=turn, phase=Phase.LIGHT)
    return state if lit_from(ground, end) else tickets.hand_out(state)


def enter_bigtop(state: State, move: Move) -> State:
    ground, emptied = _left_start(state)
    ground = races.after_arrival(state, ground._replace(bigtop=ground.bigtop + 1))
    seller = "get-your-tickets-here" in ground.tricks
    owed = tickets.with_room(ground, grid.ROWS[7]) if seller else ()
    turn = state.turn._replace(guest=0, owed=owed, due=min(1, len(owed)), barker_due=emptied)
    return tickets.hand_out(state._replace(grounds=state.grounds_with(ground), turn=turn))


def lit_from(ground: Fairground, square: int) -> list[int]:
    """The attractions that Bright Lights could ticket from a square."""
    if "bright-lights" not in ground.tricks:
        return []
    near = grid.beside(square)
    return [a for a in tickets.with_room(ground, grid.diagonal(square)) if not a & near]


def light_moves(state: State) -> list[Move]:
    firsts = grid.union(a & -a for a in lit_from(state.ground, state.turn.guest))
    return [*on_each("light", firsts), SKIP]


def light(state: State, move: Move) -> State:
    """Adds the chosen attraction to those owed a ticket; `skip` names no square and adds none."""
    owed = state.turn.owed + tickets.with_room(state.ground, move.squares)
    return tickets.hand_out(state._replace(turn=state.turn._replace(owed=owed, due=len(owed))))


def barker_moves(state: State) -> list[Move]:
    return on_each("barker", state.ground.free_walkways)


def place_barker(state: State, move: Move) -> State:
    ground = state.ground._replace(barkers=state.ground.barkers | move.squares)
    return state._replace(grounds=state.grounds_with(ground), phase=Phase.SETTLE)
