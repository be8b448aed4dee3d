"""What is on a spot that nothing is being decided about, and where its rules are."""

from carnival.games.grand.model import grid, modules
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.web.html.widgets import plural

# (a field of the Fairground, what to say, a topic of the rules)
_SQUARES = (
    ("guests", "A guest earns tickets where it stops.", "guests"),
    ("barkers", "A barker gives each of your guests one more step.", "barkers"),
    ("minis", "A mini foundation.", modules.MINIS),
    ("sites", "An open site. Build an attraction here, or it counts as a mallet.", "attractions"),
    ("walkways", "A walkway, for guests to walk on.", "guests"),
    ("empty", "An empty plot. Lay a foundation from the Railyard here.", "foundations"),
)


def explain(ground: Fairground, spot: str, pack: Pack) -> tuple[str, str]:
    square = grid.SQUARES.get(spot, 0)
    if spot == "bigtop":
        return (
            f"The Bigtop holds {plural(ground.bigtop, 'guest')}. They come in from row 8.",
            "guests",
        )
    if not square:
        return "When both Entries are empty they refill, and you earn a barker.", "barkers"
    for attraction in ground.attractions:
        if attraction & square:
            held = (attraction & ground.all_tickets).bit_count()
            room = plural(attraction.bit_count(), "ticket")
            return f"{attraction_name(attraction, pack)}: {held} of {room}.", _topic(ground, square)
    return next((text, topic) for field, text, topic in _SQUARES if getattr(ground, field) & square)


def _topic(ground: Fairground, square: int) -> str:
    pieces = (
        (ground.clowns, modules.CLOWNS),
        (ground.golden, modules.GOLDEN),
        (ground.tickets, "tickets"),
    )
    return next((topic for mask, topic in pieces if mask & square), "attractions")
