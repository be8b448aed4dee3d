"""What makes an ending work: how one turn prepares another."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import State
from carnival.games.grand.rules.actions import paths
from carnival.games.grand.rules.played import Turn, turns_from
from carnival.text import Message, msg


class Kind(NamedTuple):
    fits: Callable[[Turn, Turn], object]  # an earlier turn and a later one
    nudge: Message
    sentence: Message


def _walk_needs(turn: Turn, **changes: int) -> bool:
    """Whether the turn's walk could not be made on the board with these changes."""
    if not turn.has("guest"):
        return False
    ground = turn.old._replace(walkways=turn.old.walkways | turn.prepared("pave"))
    ground = ground._replace(**changes)  # type: ignore[arg-type]
    steps = paths.steps_allowed(ground, turn.number("cover") + turn.number("spend"))
    ends, bigtop = paths.reach(ground, turn.squares("guest"), steps)
    return not (ends & turn.squares("walk") if turn.has("walk") else bigtop)


def _same_guest(first: Turn, then: Turn) -> int:
    return first.squares("walk") & then.squares("guest")


def _clears_way(first: Turn, then: Turn) -> bool:
    stood = first.squares("guest")
    another = stood and not _same_guest(first, then)
    return bool(another) and _walk_needs(then, guests=then.old.guests | stood)


def _shared_attraction(first: Turn, then: Turn) -> bool:
    return any(a & first.new_tickets and a & then.new_tickets for a in then.new.attractions)


def _earns_a_peanut(first: Turn, then: Turn) -> bool:
    return then.number("spend") > first.old.peanuts - first.number("spend")


def _saves_number(first: Turn, then: Turn) -> bool:
    low = first.number("cover")
    moves = Move("cover", low), *(move for move in then.moves if move.verb != "cover")
    too_large = then.squares("build").bit_count() > low + then.number("spend")
    return low < then.number("cover") and (too_large or _walk_needs(then._replace(moves=moves)))


def _first_tickets(first: Turn, then: Turn) -> bool:
    return all(set(d.new.ticketed) > set(d.old.ticketed) for d in (first, then))


# The first that fits is the one that is told.
KINDS = {
    "barker-gold": Kind(
        lambda a, b: (
            grid.beside(a.squares("barker")) & b.squares("walk") and b.new.golden != b.old.golden
        ),
        msg("Where would a new barker turn tickets to gold?"),
        msg("Stand the new barker where your next guest will stop, and its tickets are golden."),
    ),
    "earn-peanut": Kind(
        _earns_a_peanut,
        msg("Would one more peanut help?"),
        msg("Earn a peanut first, and spend it to raise a later number."),
    ),
    "lay-build": Kind(
        lambda a, b: a.squares("lay") & b.squares("build"),
        msg("An empty plot could still hold something."),
        msg("A foundation costs points at first, but its sites make room for an attraction."),
    ),
    "lay-walk": Kind(
        lambda a, b: a.has("lay") and _walk_needs(b, walkways=b.old.walkways & ~a.squares("lay")),
        msg("An empty plot is in a guest's way."),
        msg("Lay a foundation for its walkways, and a guest can get through."),
    ),
    "clear-way": Kind(
        _clears_way,
        msg("Is one guest in another's way?"),
        msg("Move one guest out of the way, and another can get through."),
    ),
    "dig-room": Kind(
        lambda a, b: a.prepared("dig") or b.prepared("dig"),
        msg("A mini foundation has a site on its other face."),
        msg("Turn a walkway into a site with a mini foundation, and an attraction fits."),
    ),
    "pave-way": Kind(
        lambda a, b: any(
            d.prepared("pave") and _walk_needs(d, walkways=d.old.walkways) for d in (a, b)
        ),
        msg("Where would one more walkway help a guest?"),
        msg("Pave a site with a mini foundation first, and a guest can walk there."),
    ),
    "clowns-first": Kind(
        lambda a, b: a.has("clowns") and a.squares("build") & b.new_tickets,
        msg("Clowns count only on an attraction with a ticket."),
        msg("Build with clowns first, then bring a guest: one ticket makes them all count."),
    ),
    "build-ticket": Kind(
        lambda a, b: a.squares("build") & b.new_tickets,
        msg("A new attraction can still get its ticket."),
        msg("Build where a guest can reach, then walk the guest there for the ticket."),
    ),
    "barker-step": Kind(
        lambda a, b: a.has("barker") and _walk_needs(b, barkers=a.old.barkers),
        msg("Each barker gives every walk one more step."),
        msg("Empty the Entries for a barker, and its extra step takes a guest far enough."),
    ),
    "relay": Kind(
        lambda a, b: _same_guest(a, b) and b.has("bigtop"),
        msg("A guest may need two turns to reach the Bigtop."),
        msg("Walk one guest twice: part of the way first, and then into the Bigtop."),
    ),
    "fill-up": Kind(
        _shared_attraction,
        msg("One attraction deserves more than one ticket."),
        msg("Come back to the same attraction: its tickets are worth more together."),
    ),
    "two-stops": Kind(
        _same_guest,
        msg("The same guest may walk more than once."),
        msg("Walk one guest twice: its first stop brings the second within reach."),
    ),
    "finale": Kind(
        lambda a, b: b.new.finales > b.old.finales,
        msg("A grand finale is still within reach."),
        msg("Spend your turns on the grand finale: it pays only when its goal is met."),
    ),
    "save-number": Kind(
        _saves_number,
        msg("Which move really needs your higher number?"),
        msg("Let a low number do the small job, and keep the high one for the move that needs it."),
    ),
    "first-tickets": Kind(
        _first_tickets,
        msg("Which attractions still have no ticket?"),
        msg("Make each walk give another attraction its first ticket, so that they all count."),
    ),
}


class Idea(NamedTuple):
    kind: str  # only those of KINDS have a sentence
    line: str  # the id of the line that gains most


def kind_of(state: State, ending: tuple[Move, ...]) -> str:
    turns = [turn for turn in turns_from(state, ending) if turn.ordinal]
    pairs = list(combinations(turns, 2))
    return next((key for key, kind in KINDS.items() if any(kind.fits(*p) for p in pairs)), "")
