"""How many of each limited piece are left: the box's count less what the players hold."""

from carnival.games.grand.model import modules
from carnival.games.grand.model.state import State

GUESTS = 30
MINIS = 12
GOLDEN = 40
CLOWNS = 20
PEANUTS = 20


def guests(state: State) -> int:
    return GUESTS - sum([g.entry + g.guests.bit_count() + g.bigtop for g in state.grounds])


def barkers(state: State) -> int:
    return state.deal.barkers - sum([g.barkers.bit_count() for g in state.grounds])


def minis(state: State) -> int:
    if modules.MINIS not in state.deal.modules:
        return 0
    return MINIS - sum([g.spare_minis + g.minis.bit_count() for g in state.grounds])


def golden(state: State) -> int:
    if modules.GOLDEN not in state.deal.modules:
        return 0
    return GOLDEN - sum([g.golden.bit_count() for g in state.grounds])


def clowns(state: State) -> int:
    if modules.CLOWNS not in state.deal.modules:
        return 0
    return CLOWNS - sum([g.clowns.bit_count() for g in state.grounds])


def peanuts(state: State) -> int:
    if modules.PEANUTS not in state.deal.modules:
        return 0
    return PEANUTS - sum([g.peanuts for g in state.grounds])
