"""Knoxville's three races: into the Bigtop, to many sizes, and to return tickets."""

from carnival.games.grand.cities.knoxville import PRIZES as PRIZES
from carnival.games.grand.cities.knoxville import SIZE_PRIZES as SIZE_PRIZES
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move, on_each
from carnival.games.grand.model.state import Phase, SoFar, State

# The regular tickets that make up a return with 0, 1, 2 or 3 golden ones.
REGULAR_TO_RETURN = (5, 3, 1, 0)


def arrival_prizes(state: State) -> tuple[int, ...]:
    """Those still to be won, next first."""
    return PRIZES[sum(len(g.bonuses.bigtop) for g in state.grounds) :] if state.deal.races else ()


def return_prizes(state: State) -> tuple[int, ...]:
    return PRIZES[sum(len(g.bonuses.ticket) for g in state.grounds) :] if state.deal.races else ()


def after_arrival(ground: Fairground, prizes: tuple[int, ...]) -> Fairground:
    if not prizes:
        return ground
    won = ground.bonuses.bigtop + prizes[:1]
    return ground._replace(bonuses=ground.bonuses._replace(bigtop=won))


def size_bonus(state: State) -> int:
    """What the attraction just built lets its owner claim, or 0."""
    if not state.deal.races or state.ground.bonuses.size:
        return 0
    *earlier, newest = [attraction.bit_count() for attraction in state.ground.attractions]
    prize = 0 if newest in earlier else SIZE_PRIZES.get(len(set(earlier)) + 1, 0)
    return 0 if any(prize in g.bonuses.size for g in state.grounds) else prize


def size_prizes(state: State, seat: int | None = None) -> tuple[int, ...]:
    """Those that the seat, or else anyone, can still claim by building again, best first."""
    seats = range(len(state.grounds)) if seat is None else (seat,)
    reachable = {SIZE_PRIZES.get(count, 0) for one in seats for count in _sizes_ahead(state, one)}
    if state.phase == Phase.CLAIM and seat is None:
        reachable.add(size_bonus(state))
    taken = {prize for ground in state.grounds for prize in ground.bonuses.size}
    return tuple(sorted(reachable - taken - {0}, reverse=True))


def _sizes_ahead(state: State, seat: int) -> range:
    """The numbers of different sizes that the supply and its turns may yet bring the seat to."""
    ground, turn = state.grounds[seat], state.turn if seat == state.seat else SoFar()
    if not state.deal.races or ground.bonuses.size:
        return range(0)
    built = {attraction.bit_count() for attraction in ground.attractions}
    offered = {size for size, left in zip(state.deal.sizes, state.supply, strict=True) if left}
    offered |= {state.hands[seat].reserved.bit_count(), turn.shape.bit_count()}
    builds = state.turns_left(seat) + bool(
        turn.covered and (turn.shape or "build" not in turn.actions)
    )
    return range(len(built) + 1, len(built) + 1 + min(len(offered - built - {0}), builds))


def claim_size_bonus(state: State) -> State:
    bonuses = state.ground.bonuses._replace(size=(size_bonus(state),))
    return state._replace(grounds=state.grounds_with(state.ground._replace(bonuses=bonuses)))


def return_moves(state: State) -> list[Move]:
    if not return_prizes(state):
        return []
    regular, golden = state.ground.tickets.bit_count(), state.ground.golden.bit_count()
    mixes = enumerate(REGULAR_TO_RETURN[: golden + 1])
    return [Move("return", count) for count, needed in mixes if needed <= regular]


def begin_return(state: State, move: Move) -> State:
    turn = state.turn._replace(returning=(REGULAR_TO_RETURN[move.number], move.number))
    return state._replace(turn=turn, phase=Phase.GIVE)


def give_moves(state: State) -> list[Move]:
    ground, (regular, golden) = state.ground, state.turn.returning
    return on_each("give", (regular and ground.tickets) | (golden and ground.golden))


def give(state: State, move: Move) -> State:
    ground, (regular, golden) = state.ground, state.turn.returning
    left = (regular, golden - 1) if move.squares & ground.golden else (regular - 1, golden)
    kept = ~move.squares
    ground = ground._replace(tickets=ground.tickets & kept, golden=ground.golden & kept)
    if not any(left):
        won = ground.bonuses.ticket + return_prizes(state)[:1]
        ground = ground._replace(bonuses=ground.bonuses._replace(ticket=won))
    return state._replace(
        grounds=state.grounds_with(ground),
        turn=state.turn._replace(returning=left),
        phase=Phase.GIVE if any(left) else Phase.SETTLE,
    )
