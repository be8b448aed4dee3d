"""Says in a player's words why a move is not allowed."""

from collections.abc import Callable

from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import PICK_RESERVED, Move
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.rules import turns
from carnival.games.grand.rules.actions import building, paths, races
from carnival.games.grand.rules.phases import DECISIONS
from carnival.text import Message, msg, plural


def _cover(state: State, move: Move) -> Message:
    if move.number in NUMBERS:
        return msg("Your {number} is covered until the next round.", number=move.number)
    return msg("The numbers are 1 to 5.")


def _spend(state: State, move: Move) -> Message:
    if state.turn.number > state.turn.covered:
        return msg("You have already spent peanuts on this number.")
    return msg("You can spend 1 peanut or more, and you hold {held}.", held=state.ground.peanuts)


def _take(state: State, move: Move) -> Message:
    if not state.ground.empty:
        return msg("Every plot already has a foundation.")
    if state.turn.number < move.number <= len(state.railyard) + 1:
        return msg("Slot {slot} needs a number of {slot} or more.", slot=move.number)
    return msg("That Railyard slot holds no tile.")


def _lay(state: State, move: Move) -> Message:
    if move.squares & ~state.ground.empty:
        return msg("That plot already has a foundation.")
    if state.phase == Phase.DOUBLE:
        return msg("A double foundation covers two whole plots side by side.")
    if move.squares not in grid.PLOTS:
        return msg("A foundation covers one whole plot.")
    return msg("You cannot turn the foundation that way.")


def _pick(state: State, move: Move) -> Message:
    if move == PICK_RESERVED:
        size = state.hand.reserved.bit_count()
    elif 0 < move.number <= len(state.supply) and state.supply[move.number - 1]:
        size = state.deal.sizes[move.number - 1]
    else:
        size = 0
    if not size:
        return msg("That attraction has run out.")
    largest = building.largest_size(state.ground, state.turn.number)
    if state.phase != Phase.GIFT and size > largest:
        text = msg("Your {number} is too low for an attraction of size {size}.")
        return text.filled(number=state.turn.number, size=size)
    return msg("That attraction does not fit on your open sites.")


def _build(state: State, move: Move) -> Message:
    if not move.squares or grid.canonical(move.squares) != state.turn.shape:
        return msg("Those squares are not the shape of this attraction.")
    return msg("An attraction must lie wholly on open sites.")


def _clowns(state: State, move: Move) -> Message:
    if state.phase == Phase.GIFT:
        return msg(
            "The gift is one clown from the supply, on an attraction's square that has none."
        )
    if not move.squares or move.squares & ~state.turn.built:
        return msg("Clowns go on the attraction that you have just built.")
    most = building.clown_allowance(state)
    return msg("Your number and the supply allow no more than {most}.", most=most)


def _guest(state: State, move: Move) -> Message:
    if not move.squares:
        if state.ground.entry:
            return msg("A guest needs a free walkway in row 1 to come in.")
        return msg("No guest is waiting at your Entries.")
    if move.squares & state.ground.guests:
        return msg("That guest has nowhere to walk.")
    return msg("There is no guest there.")


def _encore(state: State, move: Move) -> Message:
    if not abilities(state.ground.tricks).may_stay:
        return msg("A guest must end somewhere new.")
    if state.hand.encore_used:
        return msg("You have had your encore this round.")
    return msg("There is no guest there.")


def _walk(state: State, move: Move) -> Message:
    ground, turn = state.ground, state.turn
    if state.phase == Phase.GIFT:
        return msg("No guest is left in the supply.")
    if move.squares == turn.guest and turn.guest:
        return msg("A guest must end somewhere new.")
    if move.squares & (ground.guests | ground.barkers):
        return msg("Someone is standing there.")
    if move.verb == "walk" and not move.squares & ground.walkways:
        return msg("A guest must end on a walkway.")
    ends, bigtop = paths.reach(ground, turn.guest, len(grid.NAMES))
    if ends & move.squares if move.verb == "walk" else bigtop:
        steps = paths.steps_allowed(ground, turn.number)
        return plural(
            "That is too far for {count} step.", "That is too far for {count} steps.", steps
        )
    return msg("No open path leads there.")


def _mini(state: State, move: Move) -> Message:
    if state.phase in (Phase.NUMBER, Phase.AFTER) and not state.ground.spare_minis:
        return msg("You hold no mini foundation.")
    return msg("Put a mini foundation on an empty walkway or an open site.")


def _return(state: State, move: Move) -> Message:
    if not state.deal.races:
        return msg("Tickets are returned only in Knoxville.")
    if not races.return_prizes(state):
        return msg("All five ticket returns have been made.")
    return msg("You need tickets worth 5, where a golden one is worth 2.")


_REASONS: dict[str, Callable[[State, Move], Message] | Message] = {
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
    "bigtop": _walk,
    "pave": _mini,
    "dig": _mini,
    "return": _return,
    "light": msg("Choose an attraction with room that is only diagonal to the guest."),
    "ticket": msg("The ticket cannot go on that square."),
    "barker": msg("A barker stands on an empty walkway."),
    "give": msg("That is not one of the tickets to return."),
    "refill": msg("Refilling takes Send in the Clowns, one empty Entry and a guest in the supply."),
    "reserve": msg("Choose an attraction of size 1 to 5 that is left in the box."),
    "finale": msg("You have not met that finale."),
}
_KINDS = {"take": "take", "pick": "build", "guest": "move", "encore": "move"}


def why_not(state: State, move: Move) -> Message:
    """The reason against a move that is not among the legal ones."""
    decision = DECISIONS[state.phase]
    if state.phase == Phase.OVER:
        return decision.prompt
    if state.phase == Phase.AFTER and move.verb in _KINDS:
        if not turns.has_second_action(state):
            return msg("You have had your action this turn.")
        if _KINDS[move.verb] in state.turn.actions:
            return msg("Your second action must be of another kind.")
    if move.verb not in decision.effects or move.verb not in _REASONS:
        return msg("Not now. {prompt}", prompt=decision.prompt)
    reason = _REASONS[move.verb]
    return reason if isinstance(reason, Message) else reason(state, move)
