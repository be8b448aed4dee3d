"""A finished game's totals, as the result and the invitation show them."""

from carnival.core.errors import TooLarge
from carnival.core.match import Match
from carnival.core.result import Result
from carnival.web.markup import classes, icon, signed
from carnival.web.screens.words import player


def sender_seat(match: Match) -> int:
    """The seat that a result link speaks for: the best person's, or the best bot's if none."""
    players, seats = match.result().players, match.setup.seats
    return max(range(len(seats)), key=lambda n: (not seats[n].bot, players[n].total, -n))


def link_to(match: Match) -> str:
    """The result link, or nothing if a pack makes it too long."""
    from carnival.formats.links import result_link

    try:
        return result_link(match)
    except TooLarge:
        return ""


def standings(match: Match, result: Result, kind: str = "") -> str:
    chips = []
    for index, seat in enumerate(match.setup.seats):
        won = index in result.winners and len(result.players) > 1
        cup = f'{icon("trophy")}<span class="unseen">wins</span>' if won else ""
        total = result.players[index].total
        chips.append(
            f'<li class="{classes("standing", won and "won")}" data-total="{total}">'
            f"{player(seat)}{cup}<strong>{signed(total)}</strong></li>"
        )
    return (
        f'<ul class="{classes("standings plain", kind)}" aria-label="Totals">{"".join(chips)}</ul>'
    )
