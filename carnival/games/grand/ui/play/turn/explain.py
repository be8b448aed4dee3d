"""What is on a spot that nothing is being decided about."""

from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.text import Text, msg, plural

# By the field of the Fairground that holds the square.
_SQUARES = {
    "guests": msg("A guest earns tickets where it stops."),
    "barkers": msg("A barker gives each of your guests one more step."),
    "minis": msg("A mini foundation has changed this square."),
    "sites": msg("An open site. Drag an attraction here, or it counts as a mallet."),
    "walkways": msg("A walkway, for guests to walk on."),
    "empty": msg("An empty plot. Drag a foundation here."),
}


def explain(ground: Fairground, spot: str, pack: Pack) -> Text:
    square = grid.SQUARES.get(spot, 0)
    if spot == "bigtop":
        return plural(
            "The Bigtop holds {count} guest. They come in from the top row.",
            "The Bigtop holds {count} guests. They come in from the top row.",
            ground.bigtop,
        )
    if not square:
        return msg("When both Entries are empty they refill, and you earn a barker.")
    for attraction in ground.attractions:
        if attraction & square:
            held = (attraction & ground.all_tickets).bit_count()
            room = plural(
                "{attraction}: {held} of {count} ticket.",
                "{attraction}: {held} of {count} tickets.",
                attraction.bit_count(),
            )
            return room.filled(attraction=attraction_name(attraction, pack), held=held)
    return next(text for field, text in _SQUARES.items() if getattr(ground, field) & square)
