"""Par: the game that `hard` plays on a person's solo deal."""

from collections.abc import Callable

from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.core.result import SeatResult
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.context import TURNS
from carnival.registry import think
from carnival.text import Message, msg, plural


def par(
    match: Match, progress: Callable[[int, int], object] = lambda done, of: None
) -> Thinking[Match]:
    """The same game as `carnival simulate` would play."""
    if len(match.setup.seats) != 1 or not match.over:
        raise CarnivalError(msg("Par is for a finished solo game."))
    seat = match.setup.seats[0]._replace(bot="hard")
    played = Match.begin(match.game, match.setup._replace(seats=(seat,)))
    while not played.over:
        played = played.play(*(yield from think(played, seat.bot)))
        progress(TURNS - played.state.turns_left(0), TURNS)
    return played


def against_par(own: SeatResult, bots: SeatResult) -> Message:
    lead, counts = own.lead_over(bots)
    if counts == "ranks":
        if lead > 0:
            return msg("You beat par, on goals and finales together!")
        return msg("Par is ahead, on goals and finales together.")
    if counts == "goals":
        if lead > 0:
            return plural("You beat par by {count} goal!", "You beat par by {count} goals!", lead)
        return plural("Par is {count} goal ahead.", "Par is {count} goals ahead.", -lead)
    if lead > 0:
        return plural("You beat par by {count} point!", "You beat par by {count} points!", lead)
    if lead < 0:
        return plural("Par is {count} point ahead.", "Par is {count} points ahead.", -lead)
    return msg("You are level with par.")
