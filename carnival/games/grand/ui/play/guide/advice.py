"""The answer to "What should I do now?", which is free, and the offer of a hint, which counts."""

from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.guide.tips import can_build, can_ticket, tip_named, tips_for
from carnival.games.grand.ui.play.turn import prompts
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import TurnDraft
from carnival.text import Text, msg
from carnival.web.actions import Close
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, control, dialog, drawing, icon

_FIRST_TIPS = ("number", "action", "confirm", "lay", "build", "tickets", "walk", "risk")
COST = msg("A hint costs no points, but your result will say how many you took.")


def _plan(draft: TurnDraft) -> tuple[str, Text]:
    """A rule of thumb, read off the board with no search."""
    start = TurnDraft.begin(draft.base)
    if can_ticket(start):
        return "guest", msg("Walk a guest up to an attraction that has no ticket yet.")
    if can_build(start):
        return "attraction", msg("Build an attraction on your open sites, beside a walkway.")
    if start.ground.empty:
        return "foundation", msg("Lay a foundation. Aim for a walkway from bottom to top.")
    return "bigtop", msg("Walk a guest towards the Bigtop, and stop beside attractions.")


def _now(choice: Choice | None) -> list[tuple[str, Text]]:
    if not choice:
        return [("logo", msg("Wait for your turn. You can tap your own board to try a piece."))]
    planning = choice.draft.base.phase == Phase.NUMBER and not choice.tool
    undecided = planning and choice.draft.phase in (Phase.NUMBER, Phase.ACTION)
    return [("logo", prompts.prompt(choice)), *([_plan(choice.draft)] if undecided else [])]


def _take_hint() -> Html:
    return button(msg("Show a good move"), do.TakeHint(), "gold", icon_name="hint")


def advice(state: State, choice: Choice | None, hints: bool) -> Html:
    keys = dict.fromkeys((*_FIRST_TIPS, *reversed(tips_for(state.deal))))
    recalled = (
        h.li(control((drawing(tip.symbol), h.span(tip.text), icon("next")), do.Rules(tip.topic)))
        for tip in map(tip_named, keys)
        if tip.part not in state.deal.tricks or tip.part in state.ground.tricks
    )
    body = (
        h.ul["gc-advice plain"](h.li(drawing(symbol), h.b(text)) for symbol, text in _now(choice)),
        hints and choice and h.div["gc-offer"](h.p["soft small"](COST), _take_hint()),
        h.h3(msg("Tips for this game")),
        h.ul["gc-tips plain"](recalled),
    )
    closing = button(msg("Back to the game"), Close(), "go")
    return dialog(msg("What should I do now?"), body, closing, "wide")


def hint_offer() -> Html:
    return dialog(msg("Hint"), h.p(COST), (button(msg("Not now"), Close()), _take_hint()))
