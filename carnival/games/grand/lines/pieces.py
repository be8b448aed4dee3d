"""The pieces that several cities count."""

from carnival.games.grand.lines.line import Pieces
from carnival.games.grand.model.grid import beside
from carnival.text import msg, plural

TICKETS = Pieces(
    "tickets",
    msg("Tickets"),
    lambda n: plural("{count} ticket", "{count} tickets", n),
    lambda s: (s.ground.tickets | s.ground.golden).bit_count(),
    lambda s: s.ground.all_tickets,
    msg("Each ticket scores {points}."),
)
GOLDEN_TICKETS = Pieces(
    "golden-tickets",
    msg("Golden tickets"),
    lambda n: plural("{count} golden ticket", "{count} golden tickets", n),
    lambda s: s.ground.golden.bit_count(),
    lambda s: s.ground.golden,
    msg("Each golden ticket scores {points}."),
)
BARKERS = Pieces(
    "barkers",
    msg("Barkers"),
    lambda n: plural("{count} barker", "{count} barkers", n),
    lambda s: s.ground.barkers.bit_count(),
    lambda s: s.ground.barkers,
    msg("Each barker scores {points}."),
)
BIGTOP = Pieces(
    "bigtop",
    msg("Bigtop"),
    lambda n: plural("{count} guest in the Bigtop", "{count} guests in the Bigtop", n),
    lambda s: s.ground.bigtop,
    each=msg("Each guest in the Bigtop scores {points}."),
)
TRICKS = Pieces(
    "tricks",
    msg("Tricks"),
    lambda n: plural("{count} trick met", "{count} tricks met", n),
    lambda s: len(s.ground.tricks),
    each=msg("Each trick met scores {points}."),
)
PEANUTS = Pieces(
    "peanuts",
    msg("Peanuts"),
    lambda n: plural("{count} peanut", "{count} peanuts", n),
    lambda s: s.ground.peanuts,
)
FINALES = Pieces(
    "finale",
    msg("Grand finale"),
    lambda n: plural("{count} finale claimed", "{count} finales claimed", n),
    lambda s: s.ground.finales,
    each=msg("Each finale claimed scores {points}."),
)
MALLETS = Pieces(
    "mallets",
    msg("Mallets"),
    lambda n: plural("{count} visible mallet", "{count} visible mallets", n),
    lambda s: s.mallets,
    lambda s: s.ground.sites | s.empty,
    msg("Each visible mallet costs {points}."),
)
AMUSED_GUESTS = Pieces(
    "clowns",
    msg("Clowns"),
    lambda n: plural("{count} guest next to a clown", "{count} guests next to a clown", n),
    lambda s: (s.ground.guests & beside(s.clowns)).bit_count(),
    lambda s: s.ground.guests & beside(s.clowns) | s.clowns & beside(s.ground.guests),
    msg("Each Fairground guest next to a clown on a ticketed attraction scores {points}."),
)
