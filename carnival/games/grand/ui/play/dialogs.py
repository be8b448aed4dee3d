"""What the table shows over itself: a goal, the races, the pieces left and the rules."""

from carnival.core.setup import Seat
from carnival.games.grand.model import modules, supplies
from carnival.games.grand.model.state import State
from carnival.games.grand.ui.play.panels import goals
from carnival.web.html.widgets import button, dialog, drawing, notice

# (module, symbol, label, count)
_SUPPLIES = (
    ("", "guest", "Guests", supplies.guests),
    ("", "barker", "Barkers", supplies.barkers),
    (modules.MINIS, "mini", "Mini foundations", supplies.minis),
    (modules.GOLDEN, "golden-ticket", "Golden tickets", supplies.golden),
    (modules.CLOWNS, "clown", "Clowns", supplies.clowns),
    (modules.PEANUTS, "peanut", "Peanuts", supplies.peanuts),
)


def _closing(topic: str) -> str:
    rules = button("Rules", f"rules {topic}", icon_name="book")
    return rules + button("Back to the game", "close", "go")


def goal(state: State, seats: tuple[Seat, ...], card_id: str) -> str:
    from carnival.games.grand.ui.reference.reference_text import topic_markup

    card = next(card for card in goals.cards(state, state) if card.id == card_id)
    deadline = (
        notice(f"{card.deadline} to meet it.", "warning" * card.urgent) if card.deadline else ""
    )
    body = topic_markup(card_id, state.deal.pack, deadline + goals.progress_table(card, seats))
    return dialog(card.name, body, _closing("tricks" if card.kind == "trick" else modules.FINALES))


def all_goals(state: State, seats: tuple[Seat, ...], seat: int) -> str:
    """For a screen too small to keep them on show."""
    body = f'<div class="gc-listed">{goals.goals(state, state, seats, seat)}</div>'
    return dialog("Goals", body, _closing("tricks"))


def races(state: State, seats: tuple[Seat, ...]) -> str:
    return dialog("The three races", goals.race_tables(state, seats), _closing("knoxville"))


def pieces_left(state: State) -> str:
    rows = [("foundation", "Face-down foundations", len(state.stack))]
    rows += [
        (symbol, label, count(state))
        for module, symbol, label, count in _SUPPLIES
        if not module or module in state.deal.modules
    ]
    cells = "".join(
        f'<tr><th scope="row">{drawing(symbol)} {label}</th><td>{count}</td></tr>'
        for symbol, label, count in rows
    )
    return dialog(
        "Pieces left", f'<table class="ledger"><tbody>{cells}</tbody></table>', _closing("table")
    )
