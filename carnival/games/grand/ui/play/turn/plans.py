"""A turn that waits: written down as the moves that its player chose, and taken up again.

A plan is made on the table as it stands, so it holds nothing back and sees nothing hidden.
"""

from carnival.core.errors import IllegalMove
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import SKIP, Move, parse
from carnival.games.grand.model.state import ROUNDS, Phase, State
from carnival.games.grand.rules.actions import foundations
from carnival.games.grand.rules.turns import as_next
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import ACTIONS, BLIND_DRAW
from carnival.games.grand.ui.play.turn.placing import way_of
from carnival.text import Text, msg

Plan = tuple[str, ...]
_VITAL = (*ACTIONS, "cover", "lay", "build", "walk", "bigtop")


def has_next_turn(state: State, seat: int) -> bool:
    spent = state.round == ROUNDS and not state.hands[seat].numbers
    return state.phase != Phase.OVER and (seat == state.seat or not (spent or state.turn.gifts))


def next_turn(state: State, seat: int) -> State | None:
    """The state that the seat's next decision would be made in, if it has one to come."""
    if not has_next_turn(state, seat):
        return None
    return state if seat == state.seat else as_next(state, seat)


def plot_of(square: int) -> int:
    return next(plot for plot in grid.PLOTS if plot & square)


def written(choice: Choice | None) -> Plan:
    if not choice:
        return ()
    face_down = [Move("lay", 0, plot_of(choice.pivot))] if choice.face_down else []
    return tuple(map(str, choice.draft.given + face_down))


def resumed(state: State, plan: Plan) -> tuple[Choice, Text]:
    """As much of the plan as can still be played, and the reason against the rest."""
    choice = fresh = Choice.begin(state)
    move = None
    try:
        moves = list(map(parse, plan))
        laid = next((each for each in moves if each.verb == "lay"), None)
        for move in moves:
            if move.verb == "take" and move != BLIND_DRAW and laid:
                move = slot_of(state, move.number, way_of(laid).sites)
            choice = followed(choice, move)
    except IllegalMove as refusal:
        return choice if move and move.verb not in _VITAL else fresh, refusal.reason
    return choice, ""


def followed(choice: Choice, move: Move) -> Choice:
    if move.verb == "lay" and choice.draft.blind:
        return choice.moved_to(move.squares & -move.squares)
    if move != SKIP:
        return choice.choose(move)
    offers = (s for s in choice.draft.stops if SKIP in s.legal and s.move != SKIP)
    stop = next((s for s in offers if s.assumed or not s.move), None)
    return choice.declining(stop.state.phase) if stop else choice


def slot_of(state: State, slot: int, sites: int) -> Move:
    """Tiles slide down the Railyard, so one that was in this slot is known by its face."""
    tricks, slots = state.ground.tricks, enumerate(state.railyard, 2)
    if alike := [n for n, tile in slots if sites in foundations.allowed_turns(tile, tricks)]:
        return Move("take", slot if slot in alike else alike[0])
    raise IllegalMove(msg("The tile that you wanted has gone."))
