"""The strip along the top of the table: the city, the round, whose turn, and the standing tools."""

from carnival.core.setup import Seat
from carnival.games.grand.cities import city_named
from carnival.games.grand.model.state import ROUNDS, Phase, State
from carnival.games.grand.ui.play import actions as do
from carnival.text import Text, msg, per_language
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import control, emblem, icon, icon_button
from carnival.web.play.situation import menu_button
from carnival.web.values import Action


def stage(state: State) -> Text:
    if state.phase == Phase.DOUBLE:
        return msg("Setting up")
    if state.phase == Phase.OVER:
        return msg("The end")
    if state.turn.gifts:
        return msg("Gifts")
    return msg("Round {round} of {rounds}", round=state.round, rounds=ROUNDS)


def _tool(picture: Child, label: Text, act: Action, kind: str = "", off: bool = False) -> Html:
    body = picture, h.span(label)
    return control(body, act, f"button gc-tool {kind}", aria_label=label, aria_disabled=off or None)


@per_language(16)
def tools(can_undo: bool, can_hint: bool, urgent: bool) -> Html:
    warning = urgent and h.b(icon("warning"))
    return fragment(
        _tool((icon("star"), warning), msg("Goals"), do.Goals(), "gc-narrow"),
        _tool(icon("pad"), msg("Scoring"), do.Card()),
        _tool(icon("hint"), msg("Hint"), do.Hint(), off=not can_hint),
        _tool(icon("undo"), msg("Undo"), do.Undo(), off=not can_undo),
    )


def heading(state: State, seats: tuple[Seat, ...], buttons: Html, title: Text = "") -> Html:
    city = city_named(state.deal.city, state.deal.edition)
    title = title or (msg("The Grand Carnival") if city.id == "base" else city.name)
    lamps = h.span["gc-lamps"](h.i[n < state.round and "lit"]() for n in range(ROUNDS))
    seat, whose = seats[state.seat], None
    if len(seats) > 1 and state.phase != Phase.OVER:
        whose = h.p["gc-whose", f"seat-{seat.colour}"](
            emblem(seat.colour), h.bdi(seat.name), h.span(msg("to play")), id=f"whose-{state.seat}"
        )
    facing = len(seats) > 1 and icon_button(
        "turn-view", msg("Turn the view"), do.Face(), "gc-roomy"
    )
    return h.div["gc-head awning"](
        menu_button(),
        part("round", (h.h1(title), h.p(stage(state), lamps)), "gc-title"),
        part("whose", whose),
        part("tools", (facing, buttons), "gc-head-tools"),
    )
