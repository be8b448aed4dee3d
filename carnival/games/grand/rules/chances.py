"""Whether a trick or a finale can still be met in the one turn that is left for it."""

from collections.abc import Iterator, Sequence

from carnival.core.thinking import Thinking
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.goals import Goal
from carnival.games.grand.cards.tricks import TRICKS, abilities
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import awards, game, turns
from carnival.games.grand.rules.phases import DECISIONS, apply
from carnival.games.grand.rules.played import same_turn

# Only several mini foundations in hand make a turn wider than this.
MOST_STATES = 1500
_OPENING = (Phase.NUMBER, Phase.ACTION, Phase.AFTER)


def closing(state: State, seat: int) -> list[str]:
    """The tricks, and the solo finales that cost a rank, which leave after the seat's turn."""
    if state.phase in (Phase.OVER, Phase.DOUBLE) or state.turn.gifts:
        return []
    last = state.deal.finale_level and len(state.hand.numbers) + bool(state.turn.covered) == 1
    leaving = {card.id for card in state.deal.finales if last and card.last_round == state.round}
    return awards.last_chance(state, seat) + [c for c in awards.open_finales(state) if c in leaving]


def last_chances(state: State, seat: int) -> Thinking[list[str]]:
    """Those of the `closing` cards that the seat can still meet."""
    found = []
    for card in closing(state, seat):
        if (yield from can_meet(state, seat, card)):
            found.append(card)
    return found


def can_meet(state: State, seat: int, card: str) -> Thinking[bool]:
    """In what is left of the seat's turn, or in its next one with the table as it stands.

    A blind draw may bring any tile not on show. A turn too wide to search counts as a chance.
    """
    still_open = awards.open_tricks(state, seat) + awards.open_finales(state)
    if state.phase == Phase.OVER or state.turn.gifts or card not in still_open:
        return False
    if seat != state.seat:
        if not state.turns_left(seat):
            return False
        state = turns.as_next(state, seat)
    return (yield from _searched(game.view(state, seat), card))


def _searched(start: State, card: str) -> Thinking[bool]:
    goal, ground = (TRICKS.get(card) or FINALES[card]).goal, start.ground
    twice = abilities(ground.tricks).second_action
    if goal.way.most * (1 + twice) < goal.target - goal.progress(ground):
        return False
    if ground.spare_minis and not twice and not {"pick", "take"} & {*goal.way.verbs}:
        # Where a guest could not do it with every site paved, no placing of minis will help.
        paved = ground._replace(walkways=ground.walkways | ground.sites, sites=0, spare_minis=0)
        if not (yield from _searched(start._replace(grounds=start.grounds_with(paved)), card)):
            return False
    seen, waiting = set[object](), [start]
    while waiting and len(seen) < MOST_STATES:
        yield
        for state in _following(waiting.pop(), goal, twice):
            if card in state.grounds[start.seat].tricks + state.hands[start.seat].finales:
                return True
            key = state.phase, state.turn, state.ground
            if same_turn(start, state) and key not in seen:
                seen.add(key)
                waiting.append(state)
    return bool(waiting)


def _following(state: State, goal: Goal, twice: bool) -> Iterator[State]:
    for move in _worth_trying(state, goal, twice):
        if move != Move("take", 1):
            yield apply(state, move)
            continue
        for tile in dict.fromkeys(state.stack + state.discards):
            yield apply(state._replace(stack=(tile,) * 8), move)


def _worth_trying(state: State, goal: Goal, twice: bool) -> Sequence[Move]:
    """A higher number allows all that a lower one does, but for a 1 that is worth two actions."""
    moves = DECISIONS[state.phase].moves(state)
    if state.phase not in _OPENING:
        return moves
    if state.phase == Phase.AFTER and not twice and not goal.way.afterwards:
        return ()
    numbers = (max(state.hand.numbers, default=0), int(twice))
    preparing = twice and state.turn.covered < 2 and not state.turn.actions
    verbs = ("spend", "pass", *goal.way.verbs)
    covers = [move for move in moves if move.verb == "cover" and move.number in numbers]
    others = [move for move in moves if move.verb != "cover" and (preparing or move.verb in verbs)]
    return covers + others
