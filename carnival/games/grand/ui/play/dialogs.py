"""What the table shows over itself: the scoring card, the goals' words and the pieces left."""

from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.grand.cities import lines_of
from carnival.games.grand.model.state import State
from carnival.games.grand.rules.actions import races
from carnival.games.grand.scoring.scorer import score
from carnival.games.grand.scoring.stars import Star
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play import seating
from carnival.games.grand.ui.play.model import acting
from carnival.games.grand.ui.play.panels import goals, heading, progress, standing
from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet
from carnival.text import Text, joined, msg, plural, plus
from carnival.web.actions import Close
from carnival.web.html import NOTHING, Child, Html, fragment, h
from carnival.web.html.widgets import button, dialog, drawing, emblem
from carnival.web.play.situation import Situation
from carnival.web.runtime.screen import Effects, Panel
from carnival.web.values import Action

# Where a goal's pieces come from, by its lines.
_SOURCES: dict[tuple[str, ...], Text] = {
    ("clowns",): msg("Build with a number above the size to add clowns."),
    ("barkers", "golden-tickets"): msg("Each further barker takes one more ticket to pay for."),
    ("golden-tickets",): msg("Empty your Entries for a barker. A stop beside him earns gold."),
}
_TRACKS = msg("Into the Bigtop"), msg("Different sizes"), msg("Tickets returned")


class ScoringCard(NamedTuple):
    sheet: ScoreSheet
    prizes: Html
    city: str
    facing: str

    def view(self) -> Html:
        body = self.prizes, self.sheet.view()
        return dialog(msg("Scoring"), body, _closing(self.city), f"wide gc-card {self.facing}")

    def update(self, action: Action, fx: Effects) -> "ScoringCard | None":
        sheet = self.sheet.update(action, fx)
        return None if sheet is None else self._replace(sheet=sheet)


def _facing(now: Situation, seat: int) -> str:
    return f"facing-{seating.facings(now)[seat if now.here(seat) else acting(now)]}"


def opened(action: Action, now: Situation) -> Panel | Html:
    """It faces the place that it was opened from, or else the person to play."""
    state, seats = now.match.state, now.match.setup.seats
    seat = action.seat if isinstance(action, do.Card) and action.seat >= 0 else acting(now)
    facing = _facing(now, seat)
    match action:
        case do.Cards():
            listed = goals.listing(state, seats)
            return dialog(goals.title(state), listed, _closing("tricks"), f"wide {facing}")
        case do.Stars():
            return dialog(msg("Goals"), _stars(state), _closing(state.deal.city), "wide")
        case do.Pieces():
            return _pieces_left(state)
    sheet = ScoreSheet(state.position, tuple(each.colour for each in seats), seat, live=True)
    prizes = _races(state, seats) if state.deal.races else _set_values(state)
    return ScoringCard(sheet, prizes, state.deal.city, facing)


def _set_values(state: State) -> Html:
    if not (values := progress.set_values(state.position)):
        return NOTHING
    counts = [n for n in range(5) if values[1][n]]
    sizes = (h.th(msg("size {size}", size=size), scope="col") for size in values)
    rows = (
        h.tr(
            h.th(
                plural("{count} ticketed attraction", "{count} ticketed attractions", n + 1),
                scope="row",
            ),
            [h.td(plus(points[n])) for points in values.values()],
        )
        for n in counts
    )
    return h.table["ledger"](h.thead(h.tr(h.td(), sizes)), h.tbody(rows))


def take_back(now: Situation) -> Html:
    title = msg("Take back {name}'s turn?", name=now.undone_name)
    why = h.p(msg("A new tile has turned up since, so everyone should agree."))
    return dialog(
        title,
        why,
        (button(msg("No"), Close()), button(msg("We agree"), do.TakeBack(), "go")),
        _facing(now, acting(now)),
    )


def _closing(topic: str) -> Child:
    rules = button(msg("Rules"), do.Rules(topic), icon_name="book")
    return rules, button(msg("Back to the game"), Close(), "go")


def _stars(state: State) -> Child:
    from carnival.games.grand.bots.coach.aims import aim

    lines = {line.id: line for line in lines_of(state.position)}
    workings = {e.line.id: e.working.text for e in score(state.position).seats[0].entries}

    def advice(star: Star) -> Child:
        if not star.counts:
            return h.p(msg("This level asks for nothing here."))
        rule = h.p(joined(lines[line].rule for line in star.lines))
        working = h.p["soft small"](joined((workings[line] for line in star.lines), "; "))
        return (
            h.p(joined((aim(state.deal.city, lines[star.lines[0]]), _SOURCES.get(star.lines)))),
            h.details(h.summary(msg("Scoring")), rule, working, h.p(star.in_points)),
        )

    stars = running.stars(state.position)
    rows = (h.li(standing.star(star), h.div(h.h3(star.words), advice(star))) for star in stars)
    stake = h.p(msg("Fill every star by the end of round 7. Each one that you miss costs a rank."))
    return stake, h.ul["plain gc-listed"](rows)


def _pieces_left(state: State) -> Html:
    rows = [("foundation", msg("Face-down foundations"), len(state.stack))]
    rows += [
        (symbol, label, count(state))
        for module, symbol, label, count in heading.SUPPLIES
        if not module or module in state.deal.modules
    ]
    cells = [
        h.tr(h.th(drawing(symbol), " ", label, scope="row"), h.td(count))
        for symbol, label, count in rows
    ]
    return dialog(msg("Pieces left"), h.table["ledger"](h.tbody(cells)), _closing("table"))


def _races(state: State, seats: tuple[Seat, ...]) -> Html:
    """Each of Knoxville's prizes that was taken, and by whom, or that still can be."""
    sizes = {p: plural("{count} size", "{count} sizes", n) for n, p in races.SIZE_PRIZES.items()}
    places = msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th")
    order = dict(zip(races.PRIZES, places, strict=True))
    parts = []
    for track, prizes in enumerate((order, sizes, order)):
        won = {p: s for s, g in zip(seats, state.grounds, strict=True) for p in g.bonuses[track]}
        left = races.size_prizes(state) if prizes is sizes else prizes
        items = [_prize(w, p, won.get(p)) for p, w in prizes.items() if p in won or p in left]
        parts += [h.h3(_TRACKS[track]), h.ul["plain gc-track"](items)]
    return fragment(parts)


def _prize(what: Text, points: int, winner: Seat | None) -> Html:
    taken = winner and (emblem(winner.colour), h.bdi(shown_name(winner.name)))
    return h.li[winner and "won"](h.small(what), h.b(points), taken or h.small(msg("open")))
