"""Who meets, claims and loses the tricks and finales on the table."""

from functools import lru_cache

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS, abilities
from carnival.games.grand.model import supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import Phase, State, replaced

# Alone, the first, second and third trick leave after these rounds.
SOLO_LAST_ROUNDS = (2, 3, 4)


@lru_cache(maxsize=256)
def _without(cards: tuple[str, ...], closed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(card for card in cards if card not in closed)


def open_tricks(state: State, seat: int) -> list[str]:
    closed = state.grounds[seat].tricks + state.hands[seat].lost_tricks
    return [*_without(state.deal.tricks, closed)]


def last_chance(state: State, seat: int) -> list[str]:
    """The tricks that the seat loses unless it meets them by the end of its next turn."""
    if len(state.grounds) > 1:
        still_open = open_tricks(state, seat)
        return [t for t in still_open if any(t in ground.tricks for ground in state.grounds)]
    turns_to_play = len(state.hand.numbers) + bool(state.turn.covered)
    if turns_to_play > 1 or state.round not in SOLO_LAST_ROUNDS:
        return []
    still_open = open_tricks(state, seat)
    leaving = zip(state.deal.tricks, SOLO_LAST_ROUNDS, strict=False)
    return [trick for trick, last in leaving if last == state.round and trick in still_open]


def with_tricks(ground: Fairground, met: tuple[str, ...], minis_left: int) -> Fairground:
    minis = ground.spare_minis + min(abilities(met).minis, minis_left)
    return ground._replace(tricks=ground.tricks + met, spare_minis=minis)


def meet_tricks(state: State) -> State:
    """Goals are all judged on the board as the action left it; then the abilities work."""
    ground, turn = state.ground, state.turn
    met: tuple[str, ...] = ()
    for trick in _without(state.deal.tricks, ground.tricks + state.hand.lost_tricks):
        if TRICKS[trick].goal.met(ground, turn):
            met += (trick,)
    if not met:
        return state
    ground = with_tricks(ground, met, supplies.minis(state))
    state = state._replace(grounds=state.grounds_with(ground))
    if abilities(met).reserves and reserve_moves(state):
        return state._replace(phase=Phase.RESERVE)
    return state


def reserve_moves(state: State) -> list[Move]:
    left = enumerate(zip(state.box, state.deal.sizes, strict=True), 1)
    return [Move("reserve", number) for number, (copies, size) in left if copies and size <= 5]


def reserve(state: State, move: Move) -> State:
    index = move.number - 1
    hand = state.hand._replace(reserved=state.deal.pack.attractions[index].squares)
    box = replaced(state.box, index, state.box[index] - 1)
    return state._replace(hands=state.hands_with(hand), box=box, phase=Phase.SETTLE)


def open_finales(state: State) -> list[str]:
    claimed: tuple[str, ...] = ()
    for hand in state.hands:
        claimed += hand.finales
    return [
        card for card, last in state.deal.finales if state.round <= last and card not in claimed
    ]


def _finales_met(state: State) -> list[str]:
    ground, deal, met = state.ground, state.deal, []
    if deal.finale_level or not ground.finales:
        for card, _ in deal.finales:
            if FINALES[card].goal.met(ground) and card in open_finales(state):
                met.append(card)
    return met


def _claimed(state: State, finales: list[str]) -> State:
    hand = state.hand._replace(finales=(*state.hand.finales, *finales))
    ground = state.ground._replace(finales=len(hand.finales))
    return state._replace(grounds=state.grounds_with(ground), hands=state.hands_with(hand))


def meet_finales(state: State) -> State:
    met = _finales_met(state)
    if len(met) > 1 and not state.deal.finale_level:
        return state._replace(phase=Phase.FINALE)
    return _claimed(state, met) if met else state


def finale_moves(state: State) -> list[Move]:
    met = _finales_met(state)
    return [Move("finale", n) for n, card in enumerate(state.deal.finales, 1) if card.id in met]


def choose_finale(state: State, move: Move) -> State:
    return _claimed(state._replace(phase=Phase.SETTLE), [state.deal.finales[move.number - 1].id])
