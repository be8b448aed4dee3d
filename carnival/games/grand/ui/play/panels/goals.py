"""The tricks and finales as cards: the goal, what it gives, everyone's progress and its time."""

from functools import lru_cache
from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.goals import Goal
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.state import ROUNDS, FinaleCard, State
from carnival.games.grand.rules import awards
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.panels import races
from carnival.games.grand.ui.play.turn.prompts import turns_left
from carnival.text import Text, joined, msg, per_language, plural
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import classes, control, drawing, emblem, icon, player

MET, MISSED = -1, -2


class Card(NamedTuple):
    kind: str  # "trick" or "finale"
    id: str
    name: Text
    goal: Goal
    gives: Text
    counts: tuple[int, ...]  # each seat's progress, or MET or MISSED
    deadline: Text = ""
    urgent: bool = False


@lru_cache(maxsize=256)
def _progress(goal: Goal, ground: Fairground) -> int:
    return int(goal.progress(ground))


def _until(card: Card, state: State, last_round: int) -> Card:
    """A lone player's card, which leaves after a round."""
    if card.counts[0] < 0:
        return card
    if state.round < last_round:
        return card._replace(deadline=msg("Until round {round} ends", round=last_round))
    left = plural("{count} turn left", "{count} turns left", turns_left(state))
    return card._replace(deadline=left, urgent=True)


def _trick(state: State, preview: State, place: int, key: str) -> Card:
    trick = TRICKS[key]
    counts = tuple(
        MET
        if key in ground.tricks
        else MISSED
        if key in hand.lost_tricks
        else _progress(trick.goal, ground)
        for ground, hand in zip(preview.grounds, state.hands, strict=True)
    )
    card = Card("trick", key, trick.name, trick.goal, trick.ability, counts)
    if len(counts) == 1:
        return _until(card, state, awards.SOLO_LAST_ROUNDS[place])
    if max(counts) < 0:
        return card
    if any(key in ground.tricks for ground in state.grounds):
        return card._replace(deadline=msg("Last chance"), urgent=True)
    return card._replace(deadline=msg("No deadline yet")) if state.round < ROUNDS else card


def _finale(state: State, preview: State, dealt: FinaleCard) -> Card:
    finale, level = FINALES[dealt.id], state.deal.finale_level
    gone = state.round > dealt.last_round or any(dealt.id in hand.finales for hand in preview.hands)
    counts = tuple(
        MET
        if dealt.id in hand.finales
        else MISSED
        if gone or (hand.finales and not level)
        else _progress(finale.goal, ground)
        for ground, hand in zip(preview.grounds, preview.hands, strict=True)
    )
    gives = msg("8 points for the first.") if len(counts) > 1 else msg("Scores 8 points.")
    card = Card("finale", dealt.id, finale.name, finale.goal, gives, counts)
    return _until(card, state, dealt.last_round) if len(counts) == 1 else card


def cards(state: State, preview: State) -> list[Card]:
    """Progress is as the preview would leave it, and deadlines as the game stands."""
    tricks = [_trick(state, preview, place, t) for place, t in enumerate(state.deal.tricks)]
    return tricks + [_finale(state, preview, card) for card in state.deal.finales]


def _standing(card: Card, seat: int) -> Text:
    count = card.counts[seat]
    if count < 0:
        return msg("Done!") if count == MET else msg("Too late")
    if card.goal.at_once:
        return msg("Not yet")
    return msg("{count} of {target}", count=count, target=card.goal.target)


def _count(card: Card, seat: int) -> Child:
    count = card.counts[seat]
    if count < 0:
        return icon("check" if count == MET else "close")
    return "–" if card.goal.at_once else count


def _counts(card: Card, seats: tuple[Seat, ...]) -> Child:
    if len(seats) > 1:
        return [h.span(emblem(each.colour), _count(card, n)) for n, each in enumerate(seats)]
    count = card.counts[0]
    if count < 0 or card.goal.at_once:
        return h.span(count < 0 and _count(card, 0), _standing(card, 0))
    return h.span(msg("You have {count}.", count=count))


@per_language(64)
def _card(card: Card, seats: tuple[Seat, ...]) -> Html:
    deadline = card.deadline and h.span["gc-deadline"](card.deadline)
    body = (
        drawing(f"{card.kind}-{card.id}"),
        h.b(card.name),
        " ",
        h.span["gc-goal-text"](card.goal.text),
        " ",
        h.span["gc-gives"](card.gives),
        " ",
        h.span["gc-counts"](_counts(card, seats), " ", deadline),
    )
    ended = max(card.counts) < 0 and ("met" if MET in card.counts else "gone")
    standings = (
        msg("{label}: {details}", label=shown_name(seat.name), details=_standing(card, n))
        for n, seat in enumerate(seats)
    )
    look = classes("gc-goal", ended, card.urgent and "urgent")
    return control(body, do.Goal(card.id), look, aria_description=joined(standings, ", "))


def goals(state: State, preview: State, seats: tuple[Seat, ...], parts: bool = False) -> Html:
    """With `parts`, a card that changes is patched alone."""
    rows: dict[str, list[Html]] = {"trick": [], "finale": []}
    for card in cards(state, preview):
        drawn = _card(card, seats)
        rows[card.kind].append(part(f"goal-{card.id}", drawn, aside=True) if parts else drawn)
    if state.deal.races:
        drawn = races.card(preview)
        rows["finale"].append(part("races", drawn, aside=True) if parts else drawn)
    return fragment(
        row and h.div[f"gc-goals gc-{kind}s gc-of-{len(row)}"](row, role="group", aria_label=label)
        for (kind, row), label in zip(
            rows.items(), (msg("Tricks"), msg("Grand finales")), strict=True
        )
    )


def progress_table(card: Card, seats: tuple[Seat, ...]) -> Html:
    rows = [
        h.tr(h.th(player(seat), scope="row"), h.td(_standing(card, n)))
        for n, seat in enumerate(seats)
    ]
    return h.table["ledger"](h.tbody(rows))
