"""Moving a guest: choose it, walk it, then its tickets, peanuts, the refill and the barker."""

from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import BIGTOP, ENTRY_GUEST, SKIP, Move, on_each
from carnival.games.grand.model.state import ENTRIES, Phase, State
from carnival.games.grand.rules.actions import paths, races, tickets


def guest_moves(state: State) -> list[Move]:
    ground = state.ground
    free = ground.free_walkways
    movable = ground.guests & (grid.beside(free) | grid.ROWS[7])
    comes_in = ground.entry and free & grid.ROWS[0]
    if ground.tricks:  # only an ability can move a guest with no free square next to it
        steps = paths.steps_allowed(ground, state.turn.number)
        for guest in grid.singles(ground.guests ^ movable):
            if any(paths.reach(ground, guest, steps)):
                movable |= guest
        comes_in = comes_in or ground.entry and any(paths.reach(ground, 0, steps))
    moves = on_each("guest", movable)
    if comes_in:
        moves.append(ENTRY_GUEST)
    if abilities(ground.tricks).may_stay and not state.hand.encore_used:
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
    near, able = grid.beside(square), abilities(ground.tricks)
    stands = near | grid.diagonal(square) if able.diagonal_peanuts else near
    stalls = near if able.size_2_peanuts else 0
    serving = {1: stands, 2: stalls}
    return sum([1 for a in ground.attractions if a & serving.get(a.bit_count(), 0)])


def takes_last_guest(ground: Fairground, start: int) -> bool:
    """Whether a walk from here empties the Entries, which refills them and earns a barker."""
    return not start and ground.entry == 1


def walked(ground: Fairground, start: int, end: int, guests: int, peanuts: int) -> Fairground:
    """After a walk, tickets aside, with so many guests and peanuts in the supply.

    A start of 0 is an Entry, and an end of 0 is the Bigtop.
    """
    return ground._replace(
        guests=ground.guests ^ start | end,
        entry=ground.entry if start else ground.entry - 1 or min(ENTRIES, guests),
        bigtop=ground.bigtop + (not end),
        peanuts=ground.peanuts + (peanuts and min(peanuts, peanuts_at(ground, end))),
    )


def earnings(ground: Fairground, end: int) -> tuple[tuple[int, ...], int, bool]:
    """The attractions that a walk to here may ticket, how many it does, and whether in gold."""
    if end:
        owed = tickets.with_room(ground, near := grid.beside(end))
        return owed, len(owed), bool(near & ground.barkers)
    owed = tickets.with_room(ground, grid.ROWS[7]) if abilities(ground.tricks).bigtop_ticket else ()
    return owed, min(1, len(owed)), False


def walk(state: State, move: Move) -> State:
    before, start, end = state.ground, state.turn.guest, move.squares
    emptied = takes_last_guest(before, start)
    ground = walked(before, start, end, emptied and supplies.guests(state), supplies.peanuts(state))
    if not end:
        ground = races.after_arrival(ground, races.arrival_prizes(state))
    owed, due, golden = earnings(ground, end)
    turn = state.turn._replace(guest=end, owed=owed, due=due, golden=golden, barker_due=emptied)
    state = state._replace(grounds=state.grounds_with(ground), turn=turn, phase=Phase.LIGHT)
    return state if lit_from(ground, end) else tickets.hand_out(state)


def lit_from(ground: Fairground, square: int) -> list[int]:
    """The attractions, only diagonal to a square, of which a guest there may ticket one."""
    if not abilities(ground.tricks).diagonal_ticket:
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
