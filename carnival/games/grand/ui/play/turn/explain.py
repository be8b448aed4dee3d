"""What is on a spot that nothing is being decided about, and where its rules are."""

from carnival.games.grand.model import grid, modules
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.text import Text, msg, plural

# (a field of the Fairground, what to say, a topic of the rules)
_SQUARES = (
    ("guests", msg("A guest earns tickets where it stops."), "guests"),
    ("barkers", msg("A barker gives each of your guests one more step."), "barkers"),
    ("minis", msg("A mini foundation has changed this square."), modules.MINIS),
    (
        "sites",
        msg("An open site. Build an attraction here, or it counts as a mallet."),
        "attractions",
    ),
    ("walkways", msg("A walkway, for guests to walk on."), "guests"),
    ("empty", msg("An empty plot. Lay a foundation from the Railyard here."), "foundations"),
)


def explain(ground: Fairground, spot: str, pack: Pack) -> tuple[Text, str]:
    square = grid.SQUARES.get(spot, 0)
    if spot == "bigtop":
        return plural(
            "The Bigtop holds {count} guest. They come in from row 8.",
            "The Bigtop holds {count} guests. They come in from row 8.",
            ground.bigtop,
        ), "guests"
    if not square:
        return msg("When both Entries are empty they refill, and you earn a barker."), "barkers"
    for attraction in ground.attractions:
        if attraction & square:
            held = (attraction & ground.all_tickets).bit_count()
            room = plural(
                "{attraction}: {held} of {count} ticket.",
                "{attraction}: {held} of {count} tickets.",
                attraction.bit_count(),
            )
            return room.filled(attraction=attraction_name(attraction, pack), held=held), _topic(
                ground, square
            )
    return next((text, topic) for field, text, topic in _SQUARES if getattr(ground, field) & square)


def _topic(ground: Fairground, square: int) -> str:
    pieces = (
        (ground.clowns, modules.CLOWNS),
        (ground.golden, modules.GOLDEN),
        (ground.tickets, "tickets"),
    )
    return next((topic for mask, topic in pieces if mask & square), "attractions")
