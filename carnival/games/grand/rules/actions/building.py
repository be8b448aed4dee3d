"""Building an attraction: pick a shape, place it, then its clowns and what else it brings."""

from itertools import combinations

from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import PICK_RESERVED, SKIP, Move, numbered
from carnival.games.grand.model.state import Phase, State, replaced
from carnival.games.grand.rules.actions import races, tickets


def largest_size(ground: Fairground, number: int) -> int:
    """No ability reaches an enormous attraction."""
    return min(number + abilities(ground.tricks).extra_size, 5) if number < 5 else number


def room_for(ground: Fairground, size: int) -> int:
    if size == 1 and abilities(ground.tricks).stands_on_walkways:
        return ground.sites | ground.free_walkways
    return ground.sites


def picks(state: State, largest: int, cart_room: int) -> list[Move]:
    """The attractions up to a size that fit the open sites, or for size 1 `cart_room`."""
    sites, shapes, moves = state.ground.sites, state.deal.pack.attractions, []
    supply, choices = state.supply, numbered("pick", len(shapes))
    most = min(largest, sites.bit_count() or 1)
    for index, size in enumerate(state.deal.sizes):
        if size > most:
            break
        if supply[index] and (cart_room if size == 1 else grid.fits(shapes[index].squares, sites)):
            moves.append(choices[index])
    if reserved := state.hand.reserved:
        size = reserved.bit_count()
        if size <= largest and grid.fits(reserved, cart_room if size == 1 else sites):
            moves.append(PICK_RESERVED)
    return moves


def pick_moves(state: State) -> list[Move]:
    ground = state.ground
    cart_room = room_for(ground, 1)
    return picks(state, largest_size(ground, state.turn.number), cart_room) if cart_room else []


def pick(state: State, move: Move) -> State:
    """The state with the attraction in hand."""
    if move == PICK_RESERVED:
        shape = state.hand.reserved
        state = state._replace(hands=state.hands_with(state.hand._replace(reserved=0)))
    else:
        index = move.number - 1
        shape = state.deal.pack.attractions[index].squares
        state = state._replace(supply=replaced(state.supply, index, state.supply[index] - 1))
    turn = state.turn._replace(shape=shape, actions=(*state.turn.actions, "build"))
    return state._replace(turn=turn, phase=Phase.GIFT_BUILD if turn.gifts else Phase.BUILD)


def builds(shape: int, room: int) -> list[Move]:
    return [Move("build", 0, squares) for squares in grid.placements(shape, room)]


def build_moves(state: State) -> list[Move]:
    shape = state.turn.shape
    return builds(shape, room_for(state.ground, shape.bit_count()))


def with_attraction(ground: Fairground, squares: int) -> Fairground:
    """A mini that is built over leaves the board, and so is back in the supply."""
    return ground._replace(
        attractions=(*ground.attractions, squares),
        sites=ground.sites & ~squares,
        walkways=ground.walkways & ~squares,
        minis=ground.minis & ~squares,
    )


def build(state: State, move: Move) -> State:
    state = state._replace(
        grounds=state.grounds_with(with_attraction(state.ground, move.squares)),
        turn=state.turn._replace(shape=0, built=move.squares),
        phase=Phase.CLOWNS,
    )
    return state if clown_allowance(state) > 0 else after_clowns(state)


def most_clowns(number: int, size: int, in_supply: int) -> int:
    return min(number - size, size, in_supply)


def clown_allowance(state: State) -> int:
    return most_clowns(state.turn.number, state.turn.built.bit_count(), supplies.clowns(state))


def clown_moves(state: State) -> list[Move]:
    squares = grid.singles(state.turn.built)
    counts = range(1, clown_allowance(state) + 1)
    return [*(Move("clowns", 0, sum(c)) for n in counts for c in combinations(squares, n)), SKIP]


def add_clowns(state: State, move: Move) -> State:
    ground = state.ground._replace(clowns=state.ground.clowns | move.squares)
    return after_clowns(state._replace(grounds=state.grounds_with(ground)))


def after_clowns(state: State, move: Move | None = None) -> State:
    return state._replace(phase=Phase.CLAIM) if races.size_bonus(state) else open_doors(state)


def claim(state: State, move: Move) -> State:
    return open_doors(races.claim_size_bonus(state))


def opens_with_ticket(ground: Fairground, built: int) -> bool:
    return abilities(ground.tricks).ticket_when_built and bool(grid.beside(built) & ground.guests)


def open_doors(state: State, move: Move | None = None) -> State:
    if opens_with_ticket(state.ground, built := state.turn.built):
        return tickets.hand_out(state._replace(turn=state.turn._replace(owed=(built,), due=1)))
    return state._replace(phase=Phase.SETTLE)
