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
from carnival.games.grand.ui.play.turn.prompts import turns_left
from carnival.web.html.widgets import classes, control, drawing, emblem, escape, icon, plural

MET, GONE = -1, -2


class Card(NamedTuple):
    kind: str  # "trick" or "finale"
    id: str
    name: str
    goal: Goal
    counts: tuple[int, ...]  # each seat's progress, or MET or GONE
    deadline: str
    urgent: bool


@lru_cache(maxsize=256)
def _progress(goal: Goal, ground: Fairground) -> int:
    return int(goal.progress(ground))


def _leaving(state: State, last_round: int) -> tuple[str, bool]:
    if state.round < last_round:
        return f"Until round {last_round}", False
    left = turns_left(state)
    return "Last turn" if left == 1 else f"{left} turns left", True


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
    deadline, urgent = "", False
    if counts[state.seat] >= 0:
        if len(counts) == 1:
            deadline, urgent = _leaving(state, awards.SOLO_LAST_ROUNDS[place])
        elif trick in awards.last_chance(state, state.seat):
            deadline, urgent = "Last turn", True
    return Card("trick", trick, str(TRICKS[trick].name), goal, counts, deadline, urgent)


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
    return Card("finale", card.id, str(FINALES[card.id].name), goal, counts, deadline, urgent)


def cards(state: State, preview: State) -> list[Card]:
    """Progress is as the preview would leave it, and deadlines as the game stands."""
    tricks = [_trick(state, preview, place, t) for place, t in enumerate(state.deal.tricks)]
    return tricks + [_finale(state, preview, card) for card in state.deal.finales]


def standing(card: Card, seat: int) -> str:
    count = card.counts[seat]
    return {MET: "met", GONE: "gone"}.get(count) or f"{count} of {card.goal.target}"


def _count(card: Card, seat: int, target: bool = True) -> str:
    count = card.counts[seat]
    if count < 0:
        return icon("check" if count == MET else "close")
    return f"{count}/{card.goal.target}" if target else str(count)


@lru_cache(maxsize=64)
def _chip(card: Card, seats: tuple[Seat, ...], seat: int) -> str:
    own = card.counts[seat]
    if card.kind == "trick" and len(seats) > 1:
        foot = "".join(
            f"<span>{emblem(each.colour)}{_count(card, n, len(seats) < 3)}</span>"
            for n, each in enumerate(seats)
        )
    elif MET in card.counts and own != MET:
        foot = f"<span>{emblem(seats[card.counts.index(MET)].colour)}{icon('check')}</span>"
    else:
        word = f" {standing(card, seat).capitalize()}" if own < 0 else ""
        foot = f"<span>{_count(card, seat)}{word}</span>"
    text = TRICKS[card.id].ability if own == MET and card.kind == "trick" else card.goal.text
    flag = f'<span class="gc-deadline">{card.deadline}</span>' if card.deadline else ""
    body = (
        f"{drawing(f'{card.kind}-{card.id}')}<b>{escape(card.name)}</b>"
        f'<span class="gc-goal-text">{escape(text)}</span><span class="gc-counts">{foot}</span>'
    )
    look = classes("gc-goal", {MET: "met", GONE: "gone"}.get(own), card.urgent and "urgent")
    # Its name is what it shows, so that it can be asked for by voice. A small card shows less.
    said = f"{card.goal.text}: {standing(card, seat)}"
    return control(body + flag, f"goal {card.id}", look, aria_description=said)


def _races(state: State) -> str:
    claimed = [prize for ground in state.grounds for prize in ground.bonuses.size]
    sizes = [prize for prize in races.SIZE_PRIZES.values() if prize not in claimed]
    tracks = (
        ("bigtop", "Bigtop", races.arrival_prizes(state)[:1]),
        ("attraction", "Sizes", sizes),
        ("ticket", "Returns", races.return_prizes(state)[:1]),
    )
    parts, said = [], []
    for symbol, name, prizes in tracks:
        left = " ".join(map(str, prizes)) or "over"
        parts.append(f"<span>{drawing(symbol)}<span>{name}</span><b>{left}</b></span>")
        said.append(f"{name} {left}")
    label = f"Races, with the prizes open: {', '.join(said)}"
    return control("".join(parts), "races", "gc-races", aria_description=label)


def goals(state: State, preview: State, seats: tuple[Seat, ...], seat: int) -> str:
    rows = {"trick": "", "finale": ""}
    for card in cards(state, preview):
        rows[card.kind] += _chip(card, seats, seat)
    several, racing = len(state.deal.finales) > 2, state.deal.races
    kind = classes("gc-finales", (several or racing) and "many", several and racing and "crowded")
    more = f'<div class="{kind}">{rows["finale"]}</div>' if rows["finale"] else ""
    more += _races(preview) if state.deal.races else ""
    more = f'<div class="gc-prizes">{more}</div>' if more else ""
    return (
        f'<div class="gc-goals" role="group" aria-label="Goals">'
        f'<div class="gc-tricks">{rows["trick"]}</div>{more}</div>'
    )


def progress_table(card: Card, seats: tuple[Seat, ...]) -> str:
    rows = "".join(
        f'<tr><th scope="row">{emblem(each.colour)} {escape(each.name)}</th>'
        f"<td>{standing(card, n).capitalize()}</td></tr>"
        for n, each in enumerate(seats)
    )
    return f'<table class="ledger"><tbody>{rows}</tbody></table>'


def race_tables(state: State, seats: tuple[Seat, ...]) -> str:
    """Every prize of Knoxville's three tracks, and who took it."""
    sizes = {prize: plural(count, "size") for count, prize in races.SIZE_PRIZES.items()}
    order = dict(zip(races.PRIZES, ("1st", "2nd", "3rd", "4th", "5th"), strict=True))
    tracks = ("Into the Bigtop", order), ("Different sizes", sizes), ("Tickets returned", order)
    parts = []
    for track, (title, prizes) in enumerate(tracks):
        won = {p: s for s, g in zip(seats, state.grounds, strict=True) for p in g.bonuses[track]}
        items = "".join(
            f'<li class="{"won" * (prize in won)}"><small>{what}</small><b>{prize}</b>'
            + (
                f"{emblem(won[prize].colour)}<small>{escape(won[prize].name)}</small>"
                if prize in won
                else "<small>open</small>"
            )
            + "</li>"
            for prize, what in prizes.items()
        )
        parts.append(f'<h3>{title}</h3><ul class="plain gc-track">{items}</ul>')
    return "".join(parts)
