"""Two games of one deal, side by side."""

from carnival.core.match import Match
from carnival.core.result import SeatResult
from carnival.web.html.widgets import button, escape, plural, signed
from carnival.web.screens.words import player
from carnival.web.table import Outcome


def comparison(outcome: Outcome, rival: Match, seat: int) -> str:
    own, theirs = (match.result().players[seat] for match in (outcome.match, rival))
    return (
        f'<div class="sides">{_side(outcome, outcome.match, seat, own.total, "steps")}'
        f"{_side(outcome, rival, seat, theirs.total, 'steps rival')}"
        f"{_lines(outcome, own, theirs)}</div>"
    )


def _side(outcome: Outcome, match: Match, seat: int, total: int, act: str) -> str:
    hints = f'<span class="tag">{plural(match.hints, "hint")}</span>' if match.hints else ""
    return (
        '<section class="card side"><div class="side-head">'
        f"<h2>{player(match.setup.seats[seat])}</h2>{hints}"
        f"<strong>{signed(total)}</strong></div>"
        f'<div class="side-board">{outcome.portrait(match, seat)}</div>'
        f"{button('Step through', act, icon_name='history')}</section>"
    )


def _lines(outcome: Outcome, own: SeatResult, theirs: SeatResult) -> str:
    def cell(points: int, other: int) -> str:
        return f'<td><span class="{"ahead" if points > other else ""}">{signed(points)}</span></td>'

    rows = "".join(
        f'<tr><th scope="row">{escape(outcome.line_name(line))}</th>'
        f"{cell(points, theirs.lines[line])}{cell(theirs.lines[line], points)}</tr>"
        for line, points in own.lines.items()
    )
    return (
        '<div class="card side-lines"><table class="ledger"><thead><tr><th scope="col">Line</th>'
        f'<th scope="col">You</th><th scope="col">Them</th></tr></thead><tbody>{rows}</tbody>'
        "</table></div>"
    )
