"""Lays the table out, as parts that a tap can change one at a time."""

from typing import TYPE_CHECKING

from carnival.games.grand.rules.actions import races
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.overlay import Overlay
from carnival.games.grand.ui.play.panels import bar, goals, heading, marks, offers, roster, tray
from carnival.games.grand.ui.play.panels.stage import spots, stage
from carnival.games.grand.ui.play.turn import prompts
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.web.html.widgets import button, escape, signed
from carnival.web.parts import part

if TYPE_CHECKING:
    from carnival.games.grand.ui.play.table import GrandTable


def layout(table: "GrandTable", top: str, title: str = "") -> str:
    """`top` stands above the goals: the players, or a lesson's guide."""
    state, seats, choice = table.state, table.match.setup.seats, table.choice
    preview = choice.draft.state if choice else state
    warning = prompts.warning(state, preview) if choice else ""
    tools = heading.tools(table.undoable, table.hintable, bool(warning))
    cards = goals.goals(state, preview, seats, state.seat if table.lingering else table.shown)
    headline, detail, buttons = _now(table, warning)
    words = (
        f'<div class="gc-words seat-{seats[state.seat].colour}"><p class="gc-prompt">{headline}</p>'
        f'<p class="gc-detail">{detail}</p></div>'
    )
    return (
        f'<div class="gc facing-{table.facing}"><div class="gc-table gc-seats-{len(seats)}">'
        f"{heading.heading(state, seats, tools, title)}"
        f'<div class="gc-side">{part("people", top)}{part("goals", cards)}</div>'
        f'<div class="gc-tray">{_tray(table)}</div>{_board(table)}'
        f'<section class="gc-bar" aria-label="What to do now">{part("words", words)}'
        f"{part('buttons', buttons, 'gc-buttons')}</section></div></div>"
    )


def people(table: "GrandTable") -> str:
    seats = table.match.setup.seats
    if len(seats) == 1:
        return roster.alone(table.state.position)
    return roster.players(table.state, seats, table.stories, table.shown)


def _tray(table: "GrandTable") -> str:
    state, choice = table.state, table.choice
    row = offers.offered(choice) if choice else ""
    if choice and table.returning and (stop := choice.draft.deciding("return")):
        row = offers.returns(stop)
    colour = table.match.setup.seats[state.seat].colour
    return (
        part("numbers", tray.numbers(state, choice, colour))
        + part("yard", row or tray.railyard(state, choice))
        + part("supply", tray.supply(state, choice))
    )


def _board(table: "GrandTable") -> str:
    state, seats, shown, choice = table.state, table.match.setup.seats, table.shown, table.choice
    grounds, found = list(state.grounds), marks.Marks(Overlay(), {})
    if choice and table.watched is None:
        grounds[shown], found = choice.draft.ground, marks.previewed(choice, table.told(choice))
    elif last := table.stories.get(shown):
        start = table.unseen if table.unseen and table.unseen.seat == shown else None
        found = marks.Marks(marks.played(last, start or state, state, bool(start)), {})
    buttons = spots(grounds[shown], seats[shown].name, state.deal.pack, found.notes, found.forward)
    return stage(grounds, seats, shown, found.overlay, buttons)


def _now(table: "GrandTable", warning: str) -> tuple[str, str, str]:
    """The bar's headline, its smaller line and its buttons."""
    choice = table.choice
    if table.watched is not None and not table.lingering:
        name, last = table.match.setup.seats[table.watched].name, table.stories.get(table.watched)
        back = button("Back to the game", f"look {table.watched}", "go", forward=True)
        return escape(f"{name}'s Fairground"), escape(last.told(name, False) if last else ""), back
    if not choice:
        return _waiting(table), escape(_news(table)), ""
    return escape(table.prompt(choice)), _detail(table, choice, warning), bar.buttons(choice)


def _detail(table: "GrandTable", choice: Choice, warning: str) -> str:
    if table.hinting:
        return '<span class="gc-thinking">Looking for a good move</span>'
    if table.hint and table.hint[0] is choice:
        return bar.remark("hint", table.hint[1], "hinted")
    if table.returning:
        prize = races.return_prizes(choice.draft.state)[0]
        return f"Tickets worth 5 earn {prize} points. Choose which kinds to return."
    earned = bar.earnings(choice.draft, table.told(choice))
    if warning:
        return bar.remark("warning", warning, "urgent") + earned
    return earned or ("" if choice.draft.touched else escape(_news(table)))


def _waiting(table: "GrandTable") -> str:
    if table.match.over:
        return "The fair is built!"
    name = escape(table.match.setup.seats[table.state.seat].name)
    doing = "thinking" if table.sitting.thinking else "playing"
    return f'<span class="gc-thinking">{name} is {doing}</span>'


def _news(table: "GrandTable") -> str:
    """The last turn played, and the score to beat of whoever sent this deal."""
    seats, rival, words = table.match.setup.seats, table.sitting.rival, []
    if last := next((told for told in table.stories.values() if told.deeds), None):
        words.append(last.told("You" if len(seats) == 1 else seats[last.seat].name, False))
    if rival:
        seat = table.sitting.rival_seat
        total = signed(running.totals(rival.state)[seat])
        words.append(f"To beat: {rival.setup.seats[seat].name}'s {total}.")
    return " ".join(words)
