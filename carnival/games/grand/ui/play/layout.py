"""Lays the table out, as parts that a tap can change one at a time."""

from carnival.games.grand.model.state import Phase
from carnival.games.grand.ui.play import seating
from carnival.games.grand.ui.play.guide.guiding import welcome
from carnival.games.grand.ui.play.model import Framing, Place, TableModel, acting, people
from carnival.games.grand.ui.play.panels import goals, heading, progress, spread, standing, stock
from carnival.games.grand.ui.play.panels.place import place
from carnival.web.html import Html, fragment, h
from carnival.web.html.parts import part, shell
from carnival.web.play.situation import Situation


def layout(model: TableModel, now: Situation, framing: Framing) -> Html:
    state, count = now.match.state, len(model.places)
    if model.guide.welcoming:  # nothing beneath its card leads onward
        model = model._replace(places=(Place(),) * count)
    choice = model.places[acting(now)].choice
    preview = choice.draft.state if choice and count == 1 else state
    line = framing.line or model.guide.line(now, choice)
    facings, shown = seating.facings(now), model.shown(now)
    cards, far = [] if framing.bare else goals.cards(state, preview), 2 in facings
    aims = not framing.bare and h.div["gc-goals"](
        standing.standing(now, preview, shown, model.by_stars),
        goals.cards_row(now, cards, shown),
        count > 1 and spread.spread(state, cards, now.match.setup.seats, model.reading, far),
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
    herald = model.herald and h.div(
        far and h.p["facing-2"](model.herald),
        h.p(model.herald),
        id=f"herald-{state.round}",
        aria_hidden=True,
    )
    lines = 0 if model.by_stars or framing.bare else len(progress.line_tiles(state))
    # Classes, because a :has() here would restyle the whole table at every patch.
    table = h.div[
        f"gc-table gc-of-{count}",
        framing.bare and "gc-bare",
        not framing.line and model.guide.opening(state),
        state.deal.finales and "gc-finales",
        state.phase == Phase.DOUBLE and "gc-setting-up",
        lines > 10 and (count == 1 or state.deal.city == "savannah") and "gc-many-lines",
        len(cards) > 8 and "gc-many-cards",
        heading.label(now, framing) and "gc-labelled",
        line and ("gc-advised" if len(people(now)) > 1 else "gc-guided"),
        any(facings) and "gc-turned",
    ]
    over = part("welcome", model.guide.welcoming and welcome(state))
    over = fragment(over, part("herald", herald, "gc-herald"))
    return shell(table(middle, places, over, id="table", data_table=True))
