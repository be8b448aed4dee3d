"""The course of a turn and a round: covering a number, what follows an action, who is next."""

from functools import cache

from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import END, PASS, Move, numbered
from carnival.games.grand.model.state import NUMBERS, ROUNDS, Phase, SoFar, State, replaced
from carnival.games.grand.rules import awards
from carnival.games.grand.rules.actions import (
    building,
    foundations,
    free_actions,
    gifts,
    railyard,
    walking,
)

_NEW_TURN = SoFar()


@cache
def _covers(numbers: tuple[int, ...]) -> dict[Move, tuple[tuple[int, ...], SoFar]]:
    """Each number's move, with the numbers that it leaves and the turn that it begins."""
    return {Move("cover", n): (tuple(m for m in numbers if m != n), SoFar(n, n)) for n in numbers}


def number_moves(state: State) -> list[Move]:
    return [*_covers(state.hand.numbers), *free_actions.free_moves(state)]


def cover(state: State, move: Move) -> State:
    hand = state.hand
    numbers, turn = _covers(hand.numbers)[move]
    hands = state.hands_with(hand._replace(numbers=numbers))
    return state._replace(hands=hands, turn=turn, phase=Phase.ACTION)


def _actions(state: State) -> list[Move]:
    done = state.turn.actions
    return [
        *(() if "take" in done else foundations.take_moves(state)),
        *(() if "build" in done else building.pick_moves(state)),
        *(() if "move" in done else walking.guest_moves(state)),
    ]


def action_moves(state: State) -> list[Move]:
    moves, turn = _actions(state), state.turn
    if (peanuts := state.ground.peanuts) and turn.number == turn.covered:
        moves += numbered("spend", peanuts)
    moves.append(PASS)
    return moves


def spend(state: State, move: Move) -> State:
    ground = state.ground._replace(peanuts=state.ground.peanuts - move.number)
    turn = state.turn._replace(number=state.turn.number + move.number)
    return state._replace(grounds=state.grounds_with(ground), turn=turn)


def do_nothing(state: State, move: Move) -> State:
    return state._replace(turn=state.turn._replace(actions=("pass",)), phase=Phase.SETTLE)


def decline(state: State, move: Move) -> State:
    return state._replace(phase=Phase.SETTLE)


def has_second_action(state: State) -> bool:
    turn = state.turn
    if turn.number != 1 or len(turn.actions) != 1 or turn.actions[0] == "pass":
        return False
    return abilities(state.ground.tricks).second_action


def after_moves(state: State) -> list[Move]:
    second = _actions(state) if has_second_action(state) else []
    return [*second, *free_actions.free_moves(state), END]


def settle(state: State) -> State:
    """After an action, a pass or a free action: tricks, finales, then whatever is still open."""
    turn = state.turn
    if turn.covered or not state.deal.edition.goals_wait_for_action:
        state = awards.meet_tricks(state)
        if state.phase == Phase.SETTLE:
            state = awards.meet_finales(state)
        if state.phase != Phase.SETTLE:
            return state
    if not turn.covered:
        return state._replace(turn=_NEW_TURN, phase=Phase.NUMBER)
    if not free_actions.any_open(state) and not (has_second_action(state) and _actions(state)):
        return end_turn(state)
    return state._replace(turn=SoFar(turn.covered, turn.number, turn.actions), phase=Phase.AFTER)


def end_turn(state: State, move: Move | None = None) -> State:
    if lost := awards.last_chance(state, state.seat):
        hand = state.hand._replace(lost_tricks=(*state.hand.lost_tricks, *lost))
        state = state._replace(hands=state.hands_with(hand))
    seats, taken = len(state.grounds), state.turns_taken + 1
    if taken == seats * len(NUMBERS):
        return _end_round(state._replace(turns_taken=taken))
    return state._replace(
        seat=(state.seat + 1) % seats, turns_taken=taken, turn=_NEW_TURN, phase=Phase.NUMBER
    )


def as_next(state: State, seat: int) -> State:
    """As if the seat's next turn began now, on the table as it stands."""
    unlaid = state.phase == Phase.DOUBLE and state.grounds[seat].empty == grid.ALL
    hand = state.hands[seat]
    if not hand.numbers:
        hand = hand._replace(numbers=NUMBERS, encore_used=False)
    return state._replace(
        seat=seat,
        phase=Phase.DOUBLE if unlaid else Phase.NUMBER,
        turn=_NEW_TURN,
        hands=replaced(state.hands, seat, hand),
    )


def _end_round(state: State) -> State:
    if state.round == ROUNDS:
        return gifts.begin(state)
    state = state._replace(
        hands=tuple(hand._replace(numbers=NUMBERS, encore_used=False) for hand in state.hands),
        seat=state.round % len(state.grounds),
        round=state.round + 1,
        turns_taken=0,
        turn=_NEW_TURN,
        phase=Phase.NUMBER,
    )
    return railyard.redealt(state) if len(state.grounds) == 1 else state
