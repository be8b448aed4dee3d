"""Says in a player's words why a move is not allowed."""

from collections.abc import Callable

from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import PICK_RESERVED, Move
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.rules import turns
from carnival.games.grand.rules.actions import building, paths, races
from carnival.games.grand.rules.phases import DECISIONS


def _cover(state: State, move: Move) -> str:
    if move.number in NUMBERS:
        return f"Your {move.number} is covered until the next round."
    return "The numbers are 1 to 5."


def _spend(state: State, move: Move) -> str:
    if state.turn.number > state.turn.covered:
        return "You have already spent peanuts on this number."
    return f"You can spend 1 peanut or more, and you hold {state.ground.peanuts}."


def _take(state: State, move: Move) -> str:
    if not state.ground.empty:
        return "Every plot already has a foundation."
    if state.turn.number < move.number <= len(state.railyard) + 1:
        return f"Slot {move.number} needs a number of {move.number} or more."
    return "That Railyard slot holds no tile."


def _lay(state: State, move: Move) -> str:
    if move.squares & ~state.ground.empty:
        return "That plot already has a foundation."
    if state.phase == Phase.DOUBLE:
        return "A double foundation covers two whole plots side by side."
    if move.squares not in grid.PLOTS:
        return "A foundation covers one whole plot."
    return "You cannot turn the foundation that way."


def _pick(state: State, move: Move) -> str:
    if move == PICK_RESERVED:
        size = state.hand.reserved.bit_count()
    elif 0 < move.number <= len(state.supply) and state.supply[move.number - 1]:
        size = state.deal.sizes[move.number - 1]
    else:
        size = 0
    if not size:
        return "That attraction is not there to take."
    largest = building.largest_size(state.ground, state.turn.number)
    if state.phase != Phase.GIFT and size > largest:
        return f"Your {state.turn.number} is too low for an attraction of size {size}."
    return "That attraction does not fit on your open sites."


def _build(state: State, move: Move) -> str:
    if not move.squares or grid.canonical(move.squares) != state.turn.shape:
        return "Those squares are not the shape of this attraction."
    return "An attraction must lie wholly on open sites."


def _clowns(state: State, move: Move) -> str:
    if state.phase == Phase.GIFT:
        return "The gift is one clown from the supply, on an attraction's square that has none."
    if not move.squares or move.squares & ~state.turn.built:
        return "Clowns go on the attraction that you have just built."
    return f"The most clowns that you can add is {building.clown_allowance(state)}."


def _guest(state: State, move: Move) -> str:
    if not move.squares:
        if state.ground.entry:
            return "A guest needs a free walkway in row 1 to come in."
        return "No guest is waiting at your Entries."
    if move.squares & state.ground.guests:
        return "That guest has nowhere to walk."
    return "There is no guest there."


def _encore(state: State, move: Move) -> str:
    if not abilities(state.ground.tricks).may_stay:
        return "A guest must end somewhere new."
    if state.hand.encore_used:
        return "You have had your encore this round."
    return "There is no guest there."


def _walk(state: State, move: Move) -> str:
    ground, turn = state.ground, state.turn
    if move.squares == turn.guest and turn.guest:
        return "A guest must end somewhere new."
    if move.squares & (ground.guests | ground.barkers):
        return "Someone is standing there."
    if move.verb == "walk" and not move.squares & ground.walkways:
        return "A guest must end on a walkway."
    ends, bigtop = paths.reach(ground, turn.guest, len(grid.NAMES))
    if ends & move.squares if move.verb == "walk" else bigtop:
        steps = paths.steps_allowed(ground, turn.number)
        return f"That is too far for {steps} step{'s' * (steps != 1)}."
    return "No open path leads there."


def _bigtop(state: State, move: Move) -> str:
    return "No guest is left in the supply." if state.phase == Phase.GIFT else _walk(state, move)


def _mini(state: State, move: Move) -> str:
    if state.phase in (Phase.NUMBER, Phase.AFTER) and not state.ground.spare_minis:
        return "You hold no mini foundation."
    return "A mini foundation needs a foundation square with nothing on it."


def _return(state: State, move: Move) -> str:
    if not state.deal.races:
        return "Tickets are returned only in Knoxville."
    if not races.return_prizes(state):
        return "All five ticket returns have been made."
    return "You need tickets worth 5, where a golden one is worth 2."


_REASONS: dict[str, Callable[[State, Move], str] | str] = {
    "cover": _cover,
    "spend": _spend,
    "take": _take,
    "lay": _lay,
    "pick": _pick,
    "build": _build,
    "clowns": _clowns,
    "guest": _guest,
    "encore": _encore,
    "walk": _walk,
    "bigtop": _bigtop,
    "pave": _mini,
    "dig": _mini,
    "return": _return,
    "light": "Choose an attraction with room that is only diagonal to the guest.",
    "ticket": "The ticket cannot go on that square.",
    "barker": "A barker stands on an empty walkway.",
    "give": "That is not one of the tickets to return.",
    "refill": "Refilling takes Send in the Clowns, one empty Entry and a guest in the supply.",
    "reserve": "Choose an attraction of size 1 to 5 that is left in the box.",
    "finale": "You have not met that finale.",
}
_KINDS = {"take": "take", "pick": "build", "guest": "move", "encore": "move"}


def why_not(state: State, move: Move) -> str:
    """The reason against a move that is not among the legal ones."""
    decision = DECISIONS[state.phase]
    if state.phase == Phase.AFTER and move.verb in _KINDS:
        if not turns.has_second_action(state):
            return "You have taken this turn's action."
        if _KINDS[move.verb] in state.turn.actions:
            return "Your second action must be of another kind."
    if move.verb not in decision.effects or move.verb not in _REASONS:
        return (
            f"{decision.prompt}." if state.phase == Phase.OVER else f"Not now. {decision.prompt}."
        )
    reason = _REASONS[move.verb]
    return reason if isinstance(reason, str) else reason(state, move)
