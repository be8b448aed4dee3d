"""A Fairground in words, for screen readers."""

from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import NAMES, canonical
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.board.overlay import ENTRIES, waiting_at
from carnival.text import Text, joined, msg, per_language, plural

_CORNERS = (
    (0x100, msg("top left")),
    (0x200, msg("top right")),
    (1, msg("bottom left")),
    (2, msg("bottom right")),
)


def tile_words(sites: int) -> Text:
    places = [name for bit, name in _CORNERS if bit & sites]
    if len(places) in (0, 4):
        return msg("four sites") if places else msg("no sites")
    return plural("site {places}", "sites {places}", len(places), places=joined(places, ", "))


def meaning(label: Text) -> dict[str, object]:
    """The attributes of a picture, which without a label is decoration."""
    return {"role": "img", "aria_label": label} if label else {"aria_hidden": True}


def attraction_name(squares: int, pack: Pack) -> Text:
    """The pack's name for a shape, however it lies."""
    shape = canonical(squares)
    names = (known.label for known in pack.attractions if known.squares == shape)
    return next(names, msg("Attraction"))


def summary(ground: Fairground, label: Text) -> Text:
    facts = (
        msg("{count} of 16 plots filled", count=16 - ground.large_mallets),
        plural("{count} attraction", "{count} attractions", len(ground.attractions)),
        plural("{count} ticket", "{count} tickets", ground.all_tickets.bit_count()),
        plural("{count} guest", "{count} guests", ground.guests.bit_count()),
        msg("{count} in the Bigtop", count=ground.bigtop),
    )
    return msg("{label}: {details}", label=label, details=joined(facts, ", "))


@per_language(256)
def _sized_name(squares: int, pack: Pack) -> str:
    name = attraction_name(squares, pack)
    return str(msg("{attraction}, size {size}", attraction=name, size=squares.bit_count()))


@per_language(16)
def spot_names(ground: Fairground, pack: Pack, vacant: str = ENTRIES[1]) -> dict[str, str]:
    """What is on each spot, as in "c4, Carousel, size 4, ticket"."""
    layers: tuple[tuple[int, Text], ...] = (
        (ground.walkways, msg("walkway")),
        (ground.sites, msg("site")),
        (ground.empty, msg("empty plot")),
        *((squares, _sized_name(squares, pack)) for squares in ground.attractions),
        (ground.minis, msg("mini foundation")),
        (ground.tickets, msg("ticket")),
        (ground.golden, msg("golden ticket")),
        (ground.clowns, msg("clown")),
        (ground.guests, msg("guest")),
        (ground.barkers, msg("barker")),
    )
    words = [[name] for name in NAMES]
    for mask, text in layers:
        word = str(text)
        while mask:
            words[(mask & -mask).bit_length() - 1].append(word)
            mask &= mask - 1
    left, right = (spot in waiting_at(ground.entry, vacant) for spot in ENTRIES)
    outside = {
        "bigtop": plural("Bigtop, {count} guest", "Bigtop, {count} guests", ground.bigtop),
        "entry-1": msg("Left Entry, guest") if left else msg("Left Entry, empty"),
        "entry-2": msg("Right Entry, guest") if right else msg("Right Entry, empty"),
    }
    return {said[0]: ", ".join(said) for said in words} | {s: str(t) for s, t in outside.items()}
