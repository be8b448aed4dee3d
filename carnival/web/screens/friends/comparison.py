"""Two games of one deal, side by side."""

from carnival.core.match import Match
from carnival.core.result import SeatResult
from carnival.text import msg
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, player
from carnival.web.play.game_ui import Outcome
from carnival.web.play.progress import guided
from carnival.web.values import Action


class Steps(Action):
    whose: str = ""


def comparison(outcome: Outcome, match: Match, rival: Match, seat: int) -> Html:
    own, theirs = (game.result().players[seat] for game in (match, rival))
    return h.div["sides"](
        _side(outcome, match, seat, own.total, Steps()),
        _side(outcome, rival, seat, theirs.total, Steps("rival")),
        _lines(outcome, own, theirs),
    )


def _side(outcome: Outcome, match: Match, seat: int, total: int, steps: Steps) -> Html:
    return h.section["card side"](
        h.div["side-head"](h.h2(player(match.setup.seats[seat])), h.strong(total)),
        h.div["side-board"](outcome.portrait(match, seat)),
        button(msg("Step through"), steps, icon_name="history"),
        match.hints > 0 and h.p["soft small centred"](guided(match.hints)),
    )


def _lines(outcome: Outcome, own: SeatResult, theirs: SeatResult) -> Html:
    def row(line: str) -> Html:
        pair = own.lines[line], theirs.lines[line]
        cells = (h.td(h.span[points > min(pair) and "ahead"](points)) for points in pair)
        return h.tr(h.th(outcome.line_name(line), scope="row"), cells)

    head = h.tr(h.th(word, scope="col") for word in (msg("Line"), msg("You"), msg("Them")))
    ledger = h.table["ledger"](h.thead(head), h.tbody(map(row, own.lines)))
    return h.div["card side-lines"](ledger)
