"""For each phase of play, the moves that it offers and what each verb does."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from carnival.games.grand.model.moves import CLAIM, SKIP, SPARE, SWEEP, Move
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import awards, turns
from carnival.games.grand.rules.actions import (
    building,
    foundations,
    free_actions,
    gifts,
    races,
    tickets,
    walking,
)
from carnival.text import Message, msg

Effect = Callable[[State, Move], State]


class Decision(NamedTuple):
    prompt: Message
    moves: Callable[[State], Sequence[Move]]
    effects: dict[str, Effect]


_FREE: dict[str, Effect] = {
    "pave": free_actions.place_mini,
    "dig": free_actions.place_mini,
    "refill": free_actions.refill,
    "return": races.begin_return,
}
_ACTIONS: dict[str, Effect] = {
    "take": foundations.take,
    "pick": building.pick,
    "guest": walking.choose_guest,
    "encore": walking.encore,
}

DECISIONS = {
    Phase.DOUBLE: Decision(
        msg("Lay your double foundation."),
        foundations.double_moves,
        {"lay": foundations.lay_double},
    ),
    Phase.NUMBER: Decision(
        msg("Choose a number."), turns.number_moves, {"cover": turns.cover, **_FREE}
    ),
    Phase.ACTION: Decision(
        msg("Choose a foundation, an attraction or a guest."),
        turns.action_moves,
        {"spend": turns.spend, "pass": turns.do_nothing, **_ACTIONS},
    ),
    Phase.KEEP: Decision(msg("Keep one tile."), foundations.keep_moves, {"keep": foundations.keep}),
    Phase.LAY: Decision(
        msg("Lay the foundation on an empty plot."), foundations.lay_moves, {"lay": foundations.lay}
    ),
    Phase.SPARE: Decision(
        msg("Take a mini foundation, or leave it."),
        lambda _: (SPARE, SKIP),
        {"spare": foundations.take_spare, "skip": foundations.restock},
    ),
    Phase.SWEEP: Decision(
        msg("Redeal the Railyard, or leave it."),
        lambda _: (SWEEP, SKIP),
        {"sweep": foundations.sweep, "skip": turns.decline},
    ),
    Phase.BUILD: Decision(
        msg("Place the attraction."), building.build_moves, {"build": building.build}
    ),
    Phase.CLOWNS: Decision(
        msg("Put clowns on the new attraction, or none."),
        building.clown_moves,
        {"clowns": building.add_clowns, "skip": building.after_clowns},
    ),
    Phase.CLAIM: Decision(
        msg("Claim the size bonus, or wait for a larger one."),
        lambda _: (CLAIM, SKIP),
        {"claim": building.claim, "skip": building.open_doors},
    ),
    Phase.WALK: Decision(
        msg("Choose where the guest stops."),
        walking.walk_moves,
        {"walk": walking.walk, "bigtop": walking.walk},
    ),
    Phase.LIGHT: Decision(
        msg("Ticket a diagonal attraction, or none."),
        walking.light_moves,
        {"light": walking.light, "skip": walking.light},
    ),
    Phase.TICKET: Decision(
        msg("Choose where the ticket goes."), tickets.ticket_moves, {"ticket": tickets.place_ticket}
    ),
    Phase.BARKER: Decision(
        msg("Stand your barker on an empty walkway."),
        walking.barker_moves,
        {"barker": walking.place_barker},
    ),
    Phase.GIVE: Decision(
        msg("Choose the tickets to return."), races.give_moves, {"give": races.give}
    ),
    Phase.RESERVE: Decision(
        msg("Reserve an attraction from the box."),
        awards.reserve_moves,
        {"reserve": awards.reserve},
    ),
    Phase.FINALE: Decision(
        msg("Choose your grand finale."), awards.finale_moves, {"finale": awards.choose_finale}
    ),
    Phase.AFTER: Decision(
        msg("Do more, or end your turn."),
        turns.after_moves,
        {"end": turns.end_turn, **_FREE, **_ACTIONS},
    ),
    Phase.GIFT: Decision(
        msg("Choose a gift."),
        gifts.gift_moves,
        {
            "bigtop": gifts.guest,
            "ticket": gifts.golden_ticket,
            "clowns": gifts.clown,
            "pave": gifts.first_mini,
            "dig": gifts.first_mini,
            "pick": building.pick,
            "skip": gifts.waive,
        },
    ),
    Phase.GIFT_MINI: Decision(
        msg("Place a second mini foundation, or none."),
        gifts.mini_moves,
        {"pave": gifts.second_mini, "dig": gifts.second_mini, "skip": gifts.waive},
    ),
    Phase.GIFT_BUILD: Decision(
        msg("Place the attraction."), gifts.build_moves, {"build": gifts.build}
    ),
    Phase.OVER: Decision(msg("The game is over."), lambda _: (), {}),
}


def apply(state: State, move: Move) -> State:
    """Play a move that is known to be legal, as a search does."""
    state = DECISIONS[state.phase].effects[move.verb](state, move)
    return turns.settle(state) if state.phase == Phase.SETTLE else state
