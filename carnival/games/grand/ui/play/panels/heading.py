"""The strip along the top of the table: the city, the round, its scoring and the standing tools."""

from typing import NamedTuple

from carnival.games.grand import about
from carnival.games.grand.cities import city_named
from carnival.games.grand.model.state import ROUNDS, Phase, State
from carnival.games.grand.ui.play import actions as do
from carnival.text import Text, msg, per_language
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import control, icon, icon_button
from carnival.web.play.situation import menu_button
from carnival.web.values import Action


class Tools(NamedTuple):
    undo: bool
    undone: Text  # whose turn Undo would take back, at a table of several
    hints: bool
    can_hint: bool
    advice: bool
    urgent: bool  # whether a goal is about to go


def title(state: State) -> Text:
    city = city_named(state.deal.city, state.deal.edition)
    return about.NAME if city.id == "base" else city.name


def stage(state: State) -> Text:
    if state.phase == Phase.DOUBLE:
        return msg("Setting up")
    if state.phase == Phase.OVER:
        return msg("The end")
    if state.turn.gifts:
        return msg("Gifts")
    return msg("Round {round} of {rounds}", round=state.round, rounds=ROUNDS)


def _tool(
    picture: Child, label: Text, act: Action, kind: str = "", off: bool = False, said: Text = ""
) -> Html:
    body = picture, h.span["gc-label"](label)
    return control(
        body,
        act,
        f"gc-tool {kind}",
        aria_label=label,
        aria_description=said or None,
        aria_disabled=off or None,
    )


@per_language(32)
def _tools(tools: Tools) -> Html:
    warning = tools.urgent and h.b(icon("warning"))
    undone = tools.undone and msg("Takes back {name}'s turn.", name=tools.undone)
    return fragment(
        _tool((icon("star"), warning), msg("Tricks"), do.Goals(), "gc-narrow"),
        tools.advice and _tool(icon("help"), msg("What now?"), do.Advice(tools.hints)),
        tools.hints and _tool(icon("hint"), msg("Hint"), do.Hint(), "gc-roomy", not tools.can_hint),
        _tool(icon("undo"), msg("Undo"), do.Undo(), off=not tools.undo, said=undone),
    )


@per_language(16)
def _title(name: Text, when: Text, rounds: int) -> Html:
    lamps = h.span["gc-lamps"](h.i[n < rounds and "lit"]() for n in range(ROUNDS))
    return part("round", (h.h1(name), h.p(when, lamps)), "gc-title")


def heading(state: State, name: Text, scoring: Html, tools: Tools) -> Html:
    several = len(state.grounds) > 1
    return h.div["gc-head awning"](
        menu_button(),
        _title(name or title(state), stage(state), state.round),
        part("scoring", scoring, aside=True),
        several
        and icon_button("turn-view", msg("Turn the view"), do.Face(), "gc-roomy", data_repeat=True),
        part("tools", _tools(tools), aside=True),
    )
