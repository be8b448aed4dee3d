"""The tricks, finales and races on the table, with everyone's progress."""

from functools import lru_cache
from typing import NamedTuple

from carnival.core.setup import Seat
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.goals import Goal
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.state import FinaleCard, State
from carnival.games.grand.rules import awards
from carnival.games.grand.rules.actions import races
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.turn.prompts import turns_left
from carnival.text import Text, joined, msg, per_language, plural
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.widgets import classes, control, drawing, emblem, icon

MET, GONE = -1, -2


class Card(NamedTuple):
    kind: str  # "trick" or "finale"
    id: str
    name: Text
    goal: Goal
    counts: tuple[int, ...]  # each seat's progress, or MET or GONE
    deadline: Text
    urgent: bool


@lru_cache(maxsize=256)
def _progress(goal: Goal, ground: Fairground) -> int:
    return int(goal.progress(ground))


def _leaving(state: State, last_round: int) -> tuple[Text, bool]:
    if state.round < last_round:
        return msg("Until round {round}", round=last_round), False
    left = turns_left(state)
    return msg("Last turn") if left == 1 else msg("{count} turns left", count=left), True


def _trick(state: State, preview: State, place: int, trick: str) -> Card:
    goal = TRICKS[trick].goal
    counts = tuple(
        MET
        if trick in ground.tricks
        else GONE
        if trick in hand.lost_tricks
        else _progress(goal, ground)
        for ground, hand in zip(preview.grounds, state.hands, strict=True)
    )
    deadline: Text = ""
    urgent = False
    if counts[state.seat] >= 0:
        if len(counts) == 1:
            deadline, urgent = _leaving(state, awards.SOLO_LAST_ROUNDS[place])
        elif trick in awards.last_chance(state, state.seat):
            deadline, urgent = msg("Last turn"), True
    return Card("trick", trick, TRICKS[trick].name, goal, counts, deadline, urgent)


def _finale(state: State, preview: State, card: FinaleCard) -> Card:
    goal, level = FINALES[card.id].goal, state.deal.finale_level
    gone = state.round > card.last_round or any(card.id in hand.finales for hand in preview.hands)
    counts = tuple(
        MET
        if card.id in hand.finales
        else GONE
        if gone or (hand.finales and not level)
        else _progress(goal, ground)
        for ground, hand in zip(preview.grounds, preview.hands, strict=True)
    )
    deadline, urgent = _leaving(state, card.last_round) if level and not gone else ("", False)
    return Card("finale", card.id, FINALES[card.id].name, goal, counts, deadline, urgent)


def cards(state: State, preview: State) -> list[Card]:
    """Progress is as the preview would leave it, and deadlines as the game stands."""
    tricks = [_trick(state, preview, place, t) for place, t in enumerate(state.deal.tricks)]
    return tricks + [_finale(state, preview, card) for card in state.deal.finales]


def standing(card: Card, seat: int) -> Text:
    count = card.counts[seat]
    ends = {MET: msg("Met"), GONE: msg("Gone")}
    return ends.get(count) or msg("{count} of {target}", count=count, target=card.goal.target)


def _count(card: Card, seat: int, target: bool = True) -> Child:
    count = card.counts[seat]
    if count < 0:
        return icon("check" if count == MET else "close")
    return f"{count}/{card.goal.target}" if target else count


@per_language(64)
def _chip(card: Card, seats: tuple[Seat, ...], seat: int) -> Html:
    own = card.counts[seat]
    if card.kind == "trick" and len(seats) > 1:
        foot = [
            h.span(emblem(each.colour), _count(card, n, len(seats) < 3))
            for n, each in enumerate(seats)
        ]
    elif MET in card.counts and own != MET:
        foot = [h.span(emblem(seats[card.counts.index(MET)].colour), icon("check"))]
    else:
        foot = [h.span(_count(card, seat), own < 0 and (" ", standing(card, seat)))]
    text = TRICKS[card.id].ability if own == MET and card.kind == "trick" else card.goal.text
    body = (
        drawing(f"{card.kind}-{card.id}"),
        h.b(card.name),
        h.span["gc-goal-text"](text),
        h.span["gc-counts"](foot),
        card.deadline and h.span["gc-deadline"](card.deadline),
    )
    look = classes("gc-goal", {MET: "met", GONE: "gone"}.get(own), card.urgent and "urgent")
    # Its name is what it shows, so that it can be asked for by voice. A small card shows less.
    said = msg(
        "{label}: {details}", label=card.goal.text, details=str(standing(card, seat)).lower()
    )
    return control(body, do.Goal(card.id), look, aria_description=said)


def _races(state: State) -> Html:
    claimed = [prize for ground in state.grounds for prize in ground.bonuses.size]
    sizes = [prize for prize in races.SIZE_PRIZES.values() if prize not in claimed]
    tracks = (
        ("bigtop", msg("Bigtop"), races.arrival_prizes(state)[:1]),
        ("attraction", msg("Sizes"), sizes),
        ("ticket", msg("Returns"), races.return_prizes(state)[:1]),
    )
    parts, said = [], []
    for symbol, name, prizes in tracks:
        left = joined(prizes) or msg("over")
        parts.append(h.span(drawing(symbol), h.span(name), h.b(left)))
        said.append(joined((name, left)))
    label = msg("Races, with the prizes open: {prizes}", prizes=joined(said, ", "))
    return control(parts, do.Races(), "gc-races", aria_description=label)


def goals(state: State, preview: State, seats: tuple[Seat, ...], seat: int) -> Html:
    rows: dict[str, list[Html]] = {"trick": [], "finale": []}
    for card in cards(state, preview):
        rows[card.kind].append(_chip(card, seats, seat))
    several, racing = len(state.deal.finales) > 2, state.deal.races
    finales = h.div["gc-finales", (several or racing) and "many", several and racing and "crowded"]
    more = fragment(rows["finale"] and finales(rows["finale"]), racing and _races(preview))
    return h.div["gc-goals"](
        h.div["gc-tricks"](rows["trick"]),
        more and h.div["gc-prizes"](more),
        role="group",
        aria_label=msg("Goals"),
    )


def progress_table(card: Card, seats: tuple[Seat, ...]) -> Html:
    rows = [
        h.tr(h.th(emblem(each.colour), " ", each.name, scope="row"), h.td(standing(card, n)))
        for n, each in enumerate(seats)
    ]
    return h.table["ledger"](h.tbody(rows))


def race_tables(state: State, seats: tuple[Seat, ...]) -> Html:
    """Every prize of Knoxville's three tracks, and who took it."""
    sizes = {
        prize: plural("{count} size", "{count} sizes", count)
        for count, prize in races.SIZE_PRIZES.items()
    }
    places = msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th")
    order = dict(zip(races.PRIZES, places, strict=True))
    tracks = (
        (msg("Into the Bigtop"), order),
        (msg("Different sizes"), sizes),
        (msg("Tickets returned"), order),
    )
    parts = []
    for track, (title, prizes) in enumerate(tracks):
        won = {p: s for s, g in zip(seats, state.grounds, strict=True) for p in g.bonuses[track]}
        items = [
            h.li[prize in won and "won"](
                h.small(what),
                h.b(prize),
                (emblem(won[prize].colour), h.small(won[prize].name))
                if prize in won
                else h.small(msg("open")),
            )
            for prize, what in prizes.items()
        ]
        parts += [h.h3(title), h.ul["plain gc-track"](items)]
    return fragment(parts)
