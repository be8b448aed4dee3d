"""What tricks allow. The actions and the bots ask this, and never name a trick."""

from collections.abc import Iterable
from typing import NamedTuple


class Abilities(NamedTuple):
    """The defaults are the rules without any trick."""

    # Foundations
    any_slot: bool = False
    extra_tiles: int = 0  # seen in a blind draw
    quarter_turn: bool = False
    half_turn: bool = False
    mini_discount: int = 0  # off the number that brings a mini
    # Attractions
    extra_size: int = 0
    stands_on_walkways: bool = False
    ticket_when_built: bool = False
    # Guests
    extra_steps: int = 0
    diagonal_steps: bool = False
    crosses_sites: bool = False
    crosses_guests: bool = False
    crosses_barkers: bool = False  # without using a step
    may_stay: bool = False
    diagonal_ticket: bool = False
    bigtop_ticket: bool = False
    diagonal_peanuts: bool = False
    size_2_peanuts: bool = False
    free_refill: bool = False
    # The turn, and final scoring
    second_action: bool = False
    resizes: bool = False
    # Once, on meeting the goal
    minis: int = 0
    reserves: bool = False


def combined(several: Iterable[Abilities]) -> Abilities:
    """Amounts add up, and a permission needs one giver."""
    columns = zip(Abilities(), *several, strict=True)
    return Abilities._make(type(none)(sum(given)) for none, *given in columns)
