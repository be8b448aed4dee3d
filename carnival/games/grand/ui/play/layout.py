"""Lays the table out, as parts that a tap can change one at a time."""

from carnival.games.grand.rules.actions import races
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.overlay import Overlay
from carnival.games.grand.ui.play.actions import Look
from carnival.games.grand.ui.play.model import Framing, TableModel, facing
from carnival.games.grand.ui.play.panels import bar, goals, heading, marks, offers, roster, tray
from carnival.games.grand.ui.play.panels.stage import spots, stage
from carnival.games.grand.ui.play.turn import prompts
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import Text, joined, msg
from carnival.web.html import Child, Html, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import button
from carnival.web.play.situation import Situation


def layout(model: TableModel, now: Situation, framing: Framing) -> Html:
    state, seats, choice = now.match.state, now.match.setup.seats, model.choice
    preview = choice.draft.state if choice else state
    warning = prompts.warning(state, preview) if choice else ""
    can_undo = framing.undo and (model.drafting or now.can_undo)
    tools = heading.tools(can_undo, framing.hints and bool(choice), bool(warning))
    cards = goals.goals(
        state, preview, seats, state.seat if model.lingering else model.shown(state)
    )
    headline, detail, buttons = _now(model, now, framing, warning)
    words = h.div["gc-words", f"seat-{seats[state.seat].colour}"](
        h.p["gc-prompt"](headline), h.p["gc-detail"](detail)
    )
    top = framing.panel, (framing.players or not framing.panel) and _people(model, now)
    table = h.div["gc-table", f"gc-seats-{len(seats)}"](
        heading.heading(state, seats, tools, framing.title),
        h.div["gc-side"](part("people", top), part("goals", cards)),
        h.div["gc-tray"](_tray(model, now)),
        _board(model, now),
        h.section["gc-bar"](
            part("words", words),
            part("buttons", buttons, "gc-buttons"),
            aria_label=msg("What to do now"),
        ),
    )
    return h.div["gc", f"facing-{facing(now)}"](table)


def _people(model: TableModel, now: Situation) -> Html:
    state, seats = now.match.state, now.match.setup.seats
    if len(seats) == 1:
        return roster.alone(state.position)
    return roster.players(state, seats, model.stories, model.shown(state))


def _tray(model: TableModel, now: Situation) -> Child:
    state, choice = now.match.state, model.choice
    row = offers.offered(choice) if choice else None
    if choice and model.returning and (stop := choice.draft.deciding("return")):
        row = offers.returns(stop)
    return (
        part("numbers", tray.numbers(state, choice, now.match.setup.seats[state.seat].colour)),
        part("yard", row or tray.railyard(state, choice)),
        part("supply", tray.supply(state, choice)),
    )


def _board(model: TableModel, now: Situation) -> Html:
    state, seats, choice = now.match.state, now.match.setup.seats, model.choice
    shown, grounds, found = model.shown(state), list(state.grounds), marks.Marks(Overlay(), {})
    if choice and model.watched is None:
        grounds[shown], found = choice.draft.ground, marks.previewed(choice, model.told)
    elif last := model.stories.get(shown):
        start = model.unseen if model.unseen and model.unseen.seat == shown else None
        found = marks.Marks(marks.played(last, start or state, state, bool(start)), {})
    buttons = spots(grounds[shown], seats[shown].name, state.deal.pack, found.notes, found.forward)
    return stage(grounds, seats, shown, found.overlay, buttons)


def _now(model: TableModel, now: Situation, framing: Framing, warning: Text) -> tuple[Child, ...]:
    """The bar's headline, its smaller line and its buttons."""
    choice = model.choice
    if model.watched is not None and not model.lingering:
        name, last = now.match.setup.seats[model.watched].name, model.stories.get(model.watched)
        back = button(msg("Back to the game"), Look(model.watched), "go", forward=True)
        return msg("{name}'s Fairground", name=name), last and last.told(name, False), back
    if not choice:
        return _waiting(now), _news(model, now), None
    detail = _detail(model, now, choice, warning)
    return framing.prompt or prompts.prompt(choice), detail, bar.buttons(choice)


def _detail(model: TableModel, now: Situation, choice: Choice, warning: Text) -> Child:
    if model.hinting:
        return h.span["gc-thinking"](msg("Looking for a good move"))
    if model.hint and model.hint[0] is choice:
        return bar.remark("hint", model.hint[1], "hinted")
    if model.returning:
        prize = races.return_prizes(choice.draft.state)[0]
        return msg(
            "Tickets worth 5 earn {prize} points. Choose which kinds to return.", prize=prize
        )
    earned = bar.earnings(choice.draft, model.told)
    if warning:
        return bar.remark("warning", warning, "urgent"), earned
    return earned or ("" if choice.draft.touched else _news(model, now))


def _waiting(now: Situation) -> Child:
    if now.match.over:
        return msg("The fair is built!")
    name = now.match.setup.seats[now.match.state.seat].name
    doing = msg("{name} is thinking") if now.thinking else msg("{name} is playing")
    return h.span["gc-thinking"](doing.filled(name=name))


def _news(model: TableModel, now: Situation) -> Text:
    """The last turn played, and the score to beat of whoever sent this deal."""
    seats, rival, words = now.match.setup.seats, now.rival, []
    if last := next((told for told in model.stories.values() if told.deeds), None):
        words.append(last.told(msg("You") if len(seats) == 1 else seats[last.seat].name, False))
    if rival:
        name, total = (
            rival.setup.seats[now.rival_seat].name,
            running.totals(rival.state)[now.rival_seat],
        )
        words.append(msg("To beat: {name}'s {total}.", name=name, total=total))
    return joined(words)
