"""What the table shows over itself: the scoring card, a goal, the races and the pieces left."""

from typing import NamedTuple

from carnival.core.setup import Seat
from carnival.games.grand.model import modules, supplies
from carnival.games.grand.model.state import State
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.guide import advice
from carnival.games.grand.ui.play.model import TableModel
from carnival.games.grand.ui.play.panels import goals, races, tray
from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet
from carnival.text import msg
from carnival.web.actions import Close
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.widgets import button, dialog, drawing, notice
from carnival.web.runtime.screen import Effects, Panel
from carnival.web.values import Action

# (module, symbol, label, count)
_SUPPLIES = (
    ("", "guest", msg("Guests"), supplies.guests),
    ("", "barker", msg("Barkers"), supplies.barkers),
    (modules.MINIS, "mini", msg("Mini foundations"), supplies.minis),
    (modules.GOLDEN, "golden-ticket", msg("Golden tickets"), supplies.golden),
    (modules.CLOWNS, "clown", msg("Clowns"), supplies.clowns),
    (modules.PEANUTS, "peanut", msg("Peanuts"), supplies.peanuts),
)


class ScoringCard(NamedTuple):
    sheet: ScoreSheet
    city: str

    def view(self) -> Html:
        return dialog(msg("Scoring"), self.sheet.view(), _closing(self.city), "wide gc-card")

    def update(self, action: Action, fx: Effects) -> "ScoringCard | None":
        sheet = self.sheet.update(action, fx)
        return None if sheet is None else self._replace(sheet=sheet)


def opened(
    action: Action, state: State, seats: tuple[Seat, ...], model: TableModel
) -> Panel | Html:
    match action:
        case do.Advice(hints):
            return advice.advice(state, model.choice, hints)
        case do.Hint():
            return advice.hint_offer()
        case do.Supply():
            seen = model.trial.draft.base if model.trial else state
            shapes = tray.shapes(seen, model.held, not model.trial, drag=False)
            return dialog(msg("Attractions"), shapes, kind="wide gc-all")
        case do.Goal(card_id):
            return _goal(state, seats, card_id)
        case do.Goals():
            title = msg("Tricks and finales") if state.deal.finales else msg("Tricks")
            extras = h.p(msg("These are extras. Meet one in time to earn what its star shows."))
            listed = extras, h.div["gc-listed"](goals.goals(state, state, seats))
            return dialog(title, listed, _closing("tricks"), "wide")
        case do.Races():
            return dialog(msg("The three races"), races.tracks(state, seats), _closing("knoxville"))
        case do.Pieces():
            return _pieces_left(state)
    colours = tuple(seat.colour for seat in seats)
    return ScoringCard(
        ScoreSheet(state.position, colours, model.shown(state), live=True), state.deal.city
    )


def _closing(topic: str) -> Child:
    rules = button(msg("Rules"), do.Rules(topic), icon_name="book")
    return rules, button(msg("Back to the game"), Close(), "go")


def _goal(state: State, seats: tuple[Seat, ...], card_id: str) -> Html:
    from carnival.games.grand.ui.reference.article import topic_markup

    card = next(card for card in goals.cards(state, state) if card.id == card_id)
    deadline = card.deadline and notice(card.deadline, "warning" * card.urgent)
    standing = fragment(deadline, goals.progress_table(card, seats))
    body = topic_markup(card_id, state.deal.pack, standing, state.deal.edition)
    return dialog(card.name, body, _closing("tricks" if card.kind == "trick" else modules.FINALES))


def _pieces_left(state: State) -> Html:
    rows = [("foundation", msg("Face-down foundations"), len(state.stack))]
    rows += [
        (symbol, label, count(state))
        for module, symbol, label, count in _SUPPLIES
        if not module or module in state.deal.modules
    ]
    cells = [
        h.tr(h.th(drawing(symbol), " ", label, scope="row"), h.td(count))
        for symbol, label, count in rows
    ]
    return dialog(msg("Pieces left"), h.table["ledger"](h.tbody(cells)), _closing("table"))
