"""The strip along the top of the table: the city, the round, whose turn, and the standing tools."""

from functools import lru_cache

from carnival.core.setup import Seat
from carnival.games.grand.cities import city_named
from carnival.games.grand.model.state import ROUNDS, Phase, State
from carnival.web.html.widgets import control, emblem, escape, icon, icon_button, menu_button
from carnival.web.parts import part


def stage(state: State) -> str:
    if state.phase == Phase.DOUBLE:
        return "Setting up"
    if state.phase == Phase.OVER:
        return "The end"
    return "Gifts" if state.turn.gifts else f"Round {state.round} of {ROUNDS}"


def _tool(picture: str, label: str, act: str, kind: str = "", **more: object) -> str:
    body = f"{picture}<span>{label}</span>"
    return control(body, act, f"button gc-tool {kind}", forward=False, aria_label=label, **more)


@lru_cache(maxsize=16)
def tools(can_undo: bool, can_hint: bool, urgent: bool) -> str:
    warning = f"<b>{icon('warning')}</b>" if urgent else ""
    return (
        _tool(icon("star") + warning, "Goals", "goals", "gc-narrow")
        + _tool(icon("pad"), "Scoring", "card")
        + _tool(icon("hint"), "Hint", "hint", aria_disabled=not can_hint or None)
        + _tool(icon("undo"), "Undo", "undo", aria_disabled=not can_undo or None)
    )


def heading(state: State, seats: tuple[Seat, ...], buttons: str, title: str = "") -> str:
    city = city_named(state.deal.city)
    title = title or ("The Grand Carnival" if city.id == "base" else str(city.name))
    lamps = "".join(f'<i class="{"lit" * (n < state.round)}"></i>' for n in range(ROUNDS))
    seat, whose = seats[state.seat], ""
    if len(seats) > 1 and state.phase != Phase.OVER:
        whose = (
            f'<p class="gc-whose seat-{seat.colour}" id="whose-{state.seat}">{emblem(seat.colour)}'
            f"<bdi>{escape(seat.name)}</bdi><span>to play</span></p>"
        )
    facing = icon_button("turn-view", "Turn the view", "face", "gc-roomy") * (len(seats) > 1)
    named = f'<h1>{escape(title)}</h1><p>{stage(state)}<span class="gc-lamps">{lamps}</span></p>'
    return (
        f'<div class="gc-head awning">{menu_button()}{part("round", named, "gc-title")}'
        f"{part('whose', whose)}{part('tools', facing + buttons, 'gc-head-tools')}</div>"
    )
