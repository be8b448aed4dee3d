"""What to do for each scoring line, in a newcomer's words."""

from carnival.games.grand.lines.line import Line
from carnival.text import Text, msg

_TO_THE_BIGTOP = msg("Walk guests up to the Bigtop.")
_BY_A_BARKER = msg("Stop guests beside a barker, for golden tickets.")
_ANYWHERE = {
    "sets": msg("Get tickets on three attractions of one size."),
    "variety": msg("Get a ticket on every size of attraction."),
    "attractions": msg("Build attractions, and get a ticket on each."),
    "tickets": msg("Stop guests beside attractions, for tickets."),
    "golden-tickets": _BY_A_BARKER,
    "bigtop": _TO_THE_BIGTOP,
    "bigtop-bonus": _TO_THE_BIGTOP,
    "guests": _TO_THE_BIGTOP,
    "barkers": msg("Empty the Entries, to get barkers."),
    "clowns": msg("Stop guests beside clowns."),
    "peanuts": msg("Stop guests beside size-1 stands, for peanuts."),
    "tricks": msg("Meet the goal on a trick's card."),
    "finale": msg("Meet the goal on a finale's card."),
    "mallets": msg("Cover mallets. Lay only tiles that you can build on."),
}
_SIDE_BY_SIDE = msg("Put clowns side by side, on attractions with a ticket.")
_IN_A_CITY = {
    ("tulsa", "sizes"): msg("Get tickets on several attractions of one size."),
    ("tulsa", "busy"): msg("Get two tickets on each attraction."),
    ("birmingham", "sets"): msg("Get tickets on attractions of different sizes."),
    ("knoxville", "size-bonus"): msg("Build attractions of many sizes."),
    ("knoxville", "ticket-bonus"): msg("Collect five tickets, and return them."),
    ("fort-wayne", "clowns"): _SIDE_BY_SIDE,
    ("fort-wayne", "barkers"): msg("Stand barkers between a big and a small attraction."),
    ("fort-wayne", "bigtop"): msg("Ticket attractions by the Bigtop, and walk guests in."),
    ("fort-wayne", "attractions"): msg("Build attractions that touch, and get a ticket on each."),
    ("savannah", "clowns"): _SIDE_BY_SIDE,
    ("savannah", "barkers"): msg("Leave guests standing beside barkers."),
    ("utica", "tickets"): msg("Get both barkers and regular tickets."),
    ("utica", "golden-tickets"): msg("Pile golden tickets on one attraction."),
    ("utica", "clowns"): msg("Join up clowns across attractions of different sizes."),
    ("utica", "guests"): msg("Have guests both in the Bigtop and below it."),
    ("duluth", "guests"): msg("Move every guest up the Fairground."),
    ("duluth", "squares"): msg("Pack attractions into a square, with a ticket on each."),
    ("duluth", "tickets"): msg("Spread tickets over every row and column."),
    ("duluth", "clowns"): _SIDE_BY_SIDE,
    ("hartford", "barkers"): _BY_A_BARKER,
    ("hartford", "clowns"): msg("Join up five clowns, on attractions with a ticket."),
    ("hartford", "attractions"): msg("Fill attractions with tickets: only full ones pay."),
    ("hartford", "missing-sizes"): _ANYWHERE["variety"],
    ("des-moines", "tickets"): msg("Put regular tickets next to golden ones."),
    ("des-moines", "tricks"): msg("Meet one trick, or all three."),
    ("des-moines", "attractions"): msg("Build odd sizes touching even ones, and ticket both."),
    ("des-moines", "barkers"): msg("Get barkers, and walk guests up to the Bigtop."),
    ("des-moines", "clowns"): msg("Line clowns up with gaps between them."),
}


def aim(city: str, line: Line) -> Text:
    """A line that has no words of its own here gives its rule."""
    return _IN_A_CITY.get((city, line.id)) or _ANYWHERE.get(line.id) or line.rule
