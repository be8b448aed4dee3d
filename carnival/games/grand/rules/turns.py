"""The course of a turn and a round: covering a number, what follows an action, who is next."""

from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.model.moves import END, PASS, Move, numbered
from carnival.games.grand.model.state import NUMBERS, ROUNDS, Phase, State, Turn
from carnival.games.grand.rules import awards
from carnival.games.grand.rules.actions import (
    building,
    foundations,
    free_actions,
    gifts,
    railyard,
    walking,
)

_NEW_TURN = Turn()
_COVERS = numbered("cover", len(NUMBERS))
_KINDS = {
    "take": foundations.take_moves,
    "build": building.pick_moves,
    "move": walking.guest_moves,
}


def number_moves(state: State) -> list[Move]:
    return [_COVERS[n - 1] for n in state.hand.numbers] + free_actions.free_moves(state)


def cover(state: State, move: Move) -> State:
    number, hand = move.number, state.hand
    hand = hand._replace(numbers=tuple([n for n in hand.numbers if n != number]))
    return state._replace(
        hands=state.hands_with(hand), turn=Turn(number, number), phase=Phase.ACTION
    )


def _actions(state: State) -> list[Move]:
    moves: list[Move] = []
    for kind, listing in _KINDS.items():
        if kind not in state.turn.actions:
            moves += listing(state)
    return moves


def action_moves(state: State) -> list[Move]:
    unspent = state.turn.number == state.turn.covered
    return [*_actions(state), *numbered("spend", state.ground.peanuts if unspent else 0), PASS]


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
    one_action = len(turn.actions) == 1 and turn.actions[0] != "pass"
    return turn.number == 1 and one_action and abilities(state.ground.tricks).second_action


def after_moves(state: State) -> list[Move]:
    second = _actions(state) if has_second_action(state) else []
    return [*second, *free_actions.free_moves(state), END]


def settle(state: State) -> State:
    """After an action, a pass or a free action: tricks, finales, then whatever is still open."""
    turn = state.turn
    if turn.covered or not state.deal.edition.goals_wait_for_action:
        for check in awards.meet_tricks, awards.meet_finales:
            state = check(state)
            if state.phase != Phase.SETTLE:
                return state
    if not turn.covered:
        return state._replace(turn=_NEW_TURN, phase=Phase.NUMBER)
    if len(after_moves(state)) == 1:
        return end_turn(state)
    return state._replace(turn=Turn(turn.covered, turn.number, turn.actions), phase=Phase.AFTER)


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
