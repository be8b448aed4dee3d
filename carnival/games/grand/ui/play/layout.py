"""Lays the table out, as parts that a tap can change one at a time."""

from carnival.games.grand.ui.play import seating
from carnival.games.grand.ui.play.model import Framing, TableModel, acting
from carnival.games.grand.ui.play.panels import goals, heading, standing, stock
from carnival.games.grand.ui.play.panels.place import place
from carnival.web.html import Html, h
from carnival.web.html.parts import part
from carnival.web.play.situation import Situation


def layout(model: TableModel, now: Situation, framing: Framing) -> Html:
    state, count = now.match.state, len(model.places)
    choice = model.places[acting(now)].choice
    preview = choice.draft.state if choice and count == 1 else state
    line = framing.line or model.guide.line(now, choice)
    facings, shown = seating.facings(now), model.shown(now)
    aims = not framing.bare and h.div["gc-goals"](
        standing.standing(now, preview, shown, model.by_stars),
        goals.cards_button(now, preview, shown),
    )
    middle = h.div["gc-middle"](
        heading.heading(model, now, framing),
        part(
            "line",
            line and h.div["gc-line", facings[acting(now)] == 2 and "facing-2"](line),
            "gc-said",
        ),
        aims,
        stock.stock(model, now, facings, framing.bare),
    )
    places = [place(model, now, seat, facings[seat], framing) for seat in range(count)]
    herald = model.herald and h.p(model.herald, id=f"herald-{state.round}", aria_hidden=True)
    table = h.div["gc-table", f"gc-of-{count}", framing.bare and "gc-bare"]
    return table(middle, places, part("herald", herald, "gc-herald"), data_table=True)
