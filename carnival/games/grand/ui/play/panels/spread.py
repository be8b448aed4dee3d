"""What lies between several places on a tablet: the city's scoring, and the cards in play.

A tap lays one's words in the middle, facing both sides of the table, and covers nobody's board.
"""

from collections.abc import Iterator

from carnival.core.setup import Seat
from carnival.games.grand.cities import lines_of
from carnival.games.grand.lines.line import HOUSE, Line
from carnival.games.grand.model import supplies
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import State
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.panels import goals, progress, tiles
from carnival.games.grand.ui.play.panels.goals import Card
from carnival.games.grand.ui.play.panels.tiles import Tile
from carnival.games.grand.ui.sheet.lines import symbol_of, tagged
from carnival.text import Text, joined, msg, per_language, plural, plus
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import classes, control, drawing, icon

_RUNGS = 4  # of a ladder of points; the words have the rest
_ALL_TRICKS = 3
_YOUR_OWN = msg("Before a game, you can enter those of your own card under Components.")


def rate(line: Line) -> str:
    """What it pays, where a few figures can say so: "+2", "+3 +6 +10 +15" or "15: +12"."""
    if not line.by_count:
        return " ".join(map(plus, line.pays))
    worth = line.by_count[1]
    first = next(n for n in range(1, 64) if worth(n) != worth(0))
    if first > 1:
        return f"{first}: {plus(worth(first))}"
    rungs = [worth(n + 1) for n in range(_ALL_TRICKS if line.id == "tricks" else _RUNGS)]
    even = all(points == n * rungs[0] for n, points in enumerate(rungs, 1))
    return " ".join(map(plus, rungs[:1] if even else rungs))


def _pays(line: Line, position: Position) -> Child:
    values = progress.set_values(position) if line.id in ("sets", "sizes") else {}
    if not values:
        return drawing(symbol_of(line.id)), h.b(rate(line))
    if values[1][0]:  # every size pays alike
        return drawing(symbol_of("sets")), h.b(" ".join(map(plus, values[1])))
    return [(tiles.size_chip(size), h.b(plus(points[2]))) for size, points in values.items()]


def _name(line: Line, city: str, barkers: int) -> Text:
    if line.id == "barkers":
        return plural("{count} barker left", "{count} barkers left", barkers)
    alike = {("base", "sets"): msg("Sets of 3"), ("tulsa", "sizes"): msg("1 to 5 of one size")}
    return alike.get((city, line.id), line.label)


def _marks(tile: Tile, seats: tuple[Seat, ...]) -> Html:
    both = zip(tile.marks, seats, strict=True)
    return h.span["gc-seats"](tiles.marked(mark, seat.colour) for mark, seat in both)


@per_language(128)
def _raced(key: str, tile: Tile, caption: Child, seats: tuple[Seat, ...], read: bool) -> Html:
    seen = h.span(tiles.picture(tile), caption, _marks(tile, seats), aria_hidden=True)
    look = classes("gc-raced", tile.urgent and "urgent", tile.over and "over")
    said = h.span["unseen"](tile.said(seats))
    drawn = control((seen, said), do.Read(tile.topic), look, aria_expanded=read)
    return part(key, drawn, aside=True)


@per_language(8)
def _legend(
    position: Position, raced: tuple[Tile, ...], seats: tuple[Seat, ...], reading: str, barkers: int
) -> Html:
    def drawn() -> Iterator[Html]:
        for line in lines_of(position):
            own, read = [tile for tile in raced if tile.topic == line.id], line.id == reading
            for tile in own:
                name = h.span["gc-title-line"](tile.name)
                yield _raced(f"raced-{line.id}-{tile.size}", tile, name, seats, read)
            if not own and line.id != "finale":
                name = h.span(_name(line, position.city, barkers))
                body = h.span["gc-pays"](_pays(line, position)), name
                rule = control(body, do.Read(line.id), "gc-rule", aria_expanded=read)
                yield part(f"rule-{line.id}", rule, aside=True)

    return fragment(drawn())


def _card(card: Card, seats: tuple[Seat, ...], reading: str) -> Html:
    closing = card.urgent and h.span["gc-closing"](icon("history"), msg("1 turn"))
    # Once the race is over, only what it gave still matters.
    settled = card.reward and all(mark in (tiles.MET, tiles.MISSED) for mark in card.marks)
    above = h.span["gc-title-line"](card.name if settled else (icon("trophy"), card.reward))
    brief = h.b["gc-brief"](card.reward if settled else card.goal.brief)
    caption = fragment(above, brief, closing)
    return _raced(f"card-{card.id}", card.tile, caption, seats, card.tile.topic == reading)


def _words(topic: str, state: State, cards: list[Card]) -> Html | None:
    if line := next((each for each in lines_of(state.position) if each.id == topic), None):
        own = line.figures and joined((line.figures(state.deal.pack), _YOUR_OWN))
        return fragment(h.b(line.label), tagged([(line.origin, line.rule), (HOUSE, own or "")]))
    card = next((each for each in cards if each.tile.topic == topic), None)
    return card and fragment(
        h.b(card.name, ": ", card.goal.text),
        h.p(card.gives, " ", h.span["soft"](card.deadline)),
        goals.source(card),
    )


def spoken(topic: str, state: State) -> Text:
    """The note's words, for a screen reader."""
    cards = (card for card in goals.cards(state, state) if card.tile.topic == topic)
    told = [joined((card.goal.text, card.gives, card.deadline)) for card in cards]
    return joined([*told, *(line.rule for line in lines_of(state.position) if line.id == topic)])


def _note(words: Html, both_ways: bool) -> Html:
    far = both_ways and h.div["facing-2"](words, aria_hidden=True)
    close = control(icon("close"), do.PutAway(), aria_label=msg("Close"))
    return h.div["gc-note"](far, h.div(words), close)


def spread(
    state: State, cards: list[Card], seats: tuple[Seat, ...], reading: str, both_ways: bool
) -> Html:
    raced = tuple([tile for tile in progress.line_tiles(state) if tile.raced])
    words = _words(reading, state, cards) if reading else None
    return h.div["gc-spread"](
        h.div["gc-legend"](_legend(state.position, raced, seats, reading, supplies.barkers(state))),
        h.div["gc-dealt"](_card(card, seats, reading) for card in cards),
        part("note", words and _note(words, both_ways), "gc-notes"),
    )
