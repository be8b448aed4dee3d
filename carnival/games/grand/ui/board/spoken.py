"""A Fairground in words, for screen readers."""

from functools import lru_cache

from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import NAMES, canonical
from carnival.games.grand.model.pack import Pack
from carnival.web.html.widgets import plural


def attraction_name(squares: int, pack: Pack) -> str:
    """The pack's name for a shape, however it lies."""
    shape = canonical(squares)
    return next((known.name for known in pack.attractions if known.squares == shape), "Attraction")


def summary(ground: Fairground) -> str:
    return ", ".join(
        (
            f"{16 - ground.large_mallets} of 16 plots filled",
            plural(len(ground.attractions), "attraction"),
            plural(ground.all_tickets.bit_count(), "ticket"),
            plural(ground.guests.bit_count(), "guest"),
            f"{ground.bigtop} in the Bigtop",
        )
    )


@lru_cache(maxsize=16)
def spot_names(ground: Fairground, pack: Pack) -> dict[str, str]:
    """What is on each spot, as in "c4, Carousel, size 4, ticket"."""
    layers = [(ground.walkways, "walkway"), (ground.sites, "site"), (ground.empty, "empty plot")]
    layers += [(a, f"{attraction_name(a, pack)}, size {a.bit_count()}") for a in ground.attractions]
    layers += [
        (ground.minis, "mini foundation"),
        (ground.tickets, "ticket"),
        (ground.golden, "golden ticket"),
        (ground.clowns, "clown"),
        (ground.guests, "guest"),
        (ground.barkers, "barker"),
    ]
    words = [[name] for name in NAMES]
    for mask, word in layers:
        while mask:
            words[(mask & -mask).bit_length() - 1].append(word)
            mask &= mask - 1
    return {said[0]: ", ".join(said) for said in words} | {
        "bigtop": f"Bigtop, {plural(ground.bigtop, 'guest')}",
        "entry-1": "Left Entry, " + ("guest" if ground.entry > 0 else "empty"),
        "entry-2": "Right Entry, " + ("guest" if ground.entry > 1 else "empty"),
    }
