"""Lays the table out, as parts that a tap can change one at a time."""

from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.overlay import Group, Overlay
from carnival.games.grand.ui.play import words
from carnival.games.grand.ui.play.model import Framing, TableModel
from carnival.games.grand.ui.play.panels import (
    bar,
    goals,
    heading,
    marks,
    offers,
    roster,
    scoring,
    tray,
)
from carnival.games.grand.ui.play.panels.stage import spots, stage
from carnival.games.grand.ui.play.turn import prompts
from carnival.text import msg
from carnival.web.html import Child, Html, h
from carnival.web.html.parts import part
from carnival.web.play.situation import Situation

_HINT_TONE = 1


def layout(model: TableModel, now: Situation, framing: Framing) -> Html:
    state, seats, held = now.match.state, now.match.setup.seats, model.held
    preview = held.draft.state if held else state
    warning = prompts.warning(state, preview) if held and not model.trial else ""
    tools = heading.Tools(
        undo=framing.undo and (model.drafting or now.can_undo),
        undone="" if model.drafting else now.undone_name,
        hints=framing.hints,
        can_hint=bool(model.choice),
        advice=not framing.prompt,
        urgent=bool(warning),
    )
    extras = bar.tools(held) if held else []
    buttons = framing.buttons or (h.div["gc-tools"](extras), words.onward(model, now))
    said = words.words(model, now, framing, warning, beside=not extras and not framing.buttons)
    doing = h.section["gc-bar"](
        part("words", said, "gc-words-box"),
        part("buttons", buttons, "gc-buttons"),
        aria_label=msg("What to do now"),
    )
    with_people = framing.players or not framing.panel
    roomy = len(seats) == 1 and len(state.deal.finales) <= 3
    rules = roomy and scoring.rules(scoring.lines_in(state))
    briefing = model.guidance.briefing
    table = h.div[
        "gc-table",
        f"gc-seats-{len(seats)}",
        framing.panel and "gc-panelled",
        model.guidance.newcomer and not framing.prompt and "gc-guided",
    ](
        heading.heading(state, framing.title, scoring.strip(state, model.shown(state)), tools),
        framing.panel and part("panel", framing.panel, "gc-panel"),
        with_people and h.div["gc-people"](_people(model, now)),
        h.div["gc-cards"](goals.goals(state, preview, seats, parts=True), rules),
        h.div["gc-tray"](_tray(model, now)),
        h.div["gc-main"](_board(model, now), doing),
        inert=briefing,
    )
    return h.div["gc", f"facing-{now.facing}"](table, briefing and _briefing(model, now))


def _briefing(model: TableModel, now: Situation) -> Html:
    from carnival.games.grand.ui.play.guide.briefing import briefing

    return briefing(now, model.guidance.newcomer)


def _people(model: TableModel, now: Situation) -> Html:
    state, seats = now.match.state, now.match.setup.seats
    if len(seats) == 1:
        to_beat = running.to_beat(now.rival, now.rival_seat)
        return part("player-0", scoring.alone(state.position, to_beat), aside=True)
    return roster.players(state, seats, model.stories, model.shown(state))


def _tray(model: TableModel, now: Situation) -> Child:
    held, real = model.held, not model.trial
    state = held.draft.base if held and model.trial else now.match.state
    row = offers.offered(held, real) if held else None
    if held and model.returning and (stop := held.draft.deciding("return")):
        row = offers.returns(stop)
    colour = now.match.setup.seats[state.seat].colour
    return (
        part("numbers", tray.numbers(state, held, colour, real)),
        h.div["gc-stock"](
            part("yard", row or tray.railyard(state, held, real), aside=True),
            part("supply", tray.supply(state, held, real), aside=True),
        ),
    )


def _board(model: TableModel, now: Situation) -> Html:
    state, seats, held = now.match.state, now.match.setup.seats, model.held
    shown, grounds, found = model.shown(state), list(state.grounds), marks.Marks(Overlay(), {})
    last = model.stories.get(shown)
    if held and (model.trial or model.watched is None):
        grounds[shown], found = held.draft.ground, marks.previewed(held, model.told)
        overlay = found.overlay
        if model.trial and last and not held.draft.touched:
            overlay = overlay._replace(last=last.squares)
        if model.hint and model.hint.choice is held and model.hint.squares:
            spoken_of = Group(model.hint.squares, "", _HINT_TONE)
            overlay = overlay._replace(groups=(spoken_of, *overlay.groups))
        found = marks.Marks(overlay, found.notes, () if model.trial else found.forward)
    elif last:
        start = model.unseen if model.unseen and model.unseen.seat == shown else None
        found = marks.Marks(marks.played(last, start or state, state, bool(start)), {})
    buttons = spots(grounds[shown], seats[shown], state.deal.pack, found.notes, found.forward)
    return stage(grounds, seats, shown, found.overlay, buttons)
