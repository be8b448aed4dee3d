"""A finished game's totals, as the result and the invitation show them."""

from collections.abc import Sequence

from carnival.core.errors import TooLarge
from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.result import Result
from carnival.core.setup import Seat
from carnival.formats.links import result_link
from carnival.text import Message, listed, msg
from carnival.web.html import Html, h
from carnival.web.html.widgets import icon, player


def link_to(match: Match) -> str:
    """The result link, or nothing if a pack makes it too long."""
    try:
        return result_link(match)
    except TooLarge:
        return ""


def verdict(seats: Sequence[Seat], winners: Sequence[int]) -> Message:
    names = [shown_name(seats[winner].name) for winner in winners]
    if len(names) == len(seats) > 1:
        return msg("A tie!")
    if len(names) == 1:
        return msg("{name} wins!", name=names[0])
    return msg("{names} share the win!", names=listed(names))


def standings(match: Match, result: Result) -> Html:
    def standing(index: int, seat: Seat) -> Html:
        won = index in result.winners and len(result.winners) < len(result.players)
        total = result.players[index].total
        cup = won and (icon("trophy"), h.span["unseen"](msg("wins")))
        return h.li["standing", won and "won"](player(seat), cup, h.strong(total), data_total=total)

    chips = (standing(*seated) for seated in enumerate(match.setup.seats))
    return h.ul["standings plain"](chips, aria_label=msg("Totals"))
