"""The bar that says what to do and what it would earn, with the tools and Confirm."""

from carnival.games.grand.model.moves import END, PASS, REFILL, SKIP, SPARE, SWEEP, Move
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules.actions import building
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play.turn import placing
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import ACTIONS, Draft
from carnival.games.grand.ui.play.turn.story import Story
from carnival.web.html.widgets import button, control, drawing, escape, icon, icon_button, plural

_LINES_SHOWN = 2
# (phase, the answer that turns it on, symbol, label)
_OPTIONS = (
    (Phase.SPARE, SPARE, "mini", "Take a mini"),
    (Phase.SWEEP, SWEEP, "railyard", "Redeal"),
    (Phase.LIGHT, None, "trick-bright-lights", "Diagonal"),
    (Phase.CLAIM, None, "megaphone", "Claim"),
)


def remark(symbol: str, text: str, kind: str = "") -> str:
    return f'<span class="gc-remark {kind}">{icon(symbol)} {escape(text)}</span>'


def points_earned(draft: Draft) -> str:
    """As in "Mallets: +3 points", or "+5 points: Mallets +3, Sets +2"."""
    changes = running.changes(draft.base, draft.state, draft.base.seat)
    if not changes:
        return ""
    total = sum(change for _, change in changes)
    points = f"{running.plus(total)} point{'s' * (abs(total) != 1)}"
    if len(changes) == 1:
        return f"{changes[0][0]}: {points}"
    lines = ", ".join(f"{label} {running.plus(n)}" for label, n in changes[:_LINES_SHOWN])
    more = ", …" * (len(changes) > _LINES_SHOWN)
    return f"{points}: {lines}{more}"


def earnings(draft: Draft, told: Story) -> str:
    gains = [
        f'<span class="gc-gain">{drawing(g.symbol)}{escape(g.text)}</span>' for g in told.gains
    ]
    points = points_earned(draft)
    return "".join(gains) + (f'<span class="gc-points">{escape(points)}</span>' if points else "")


def _chip(symbol: str, label: str, act: str, on: bool | None = None) -> str:
    tick = icon("check") if on else ""
    body = f"{drawing(symbol)}<span>{escape(label)}</span>{tick}"
    return control(body, act, "button gc-chip", aria_pressed=on)


def _turning(choice: Choice) -> list[str]:
    if choice.tool:
        flips = choice.tool == "mini" and choice.tool_move
        return [icon_button("flip", "Flip the mini", "flip")] if flips else []
    stop, way = choice.placing, choice.way
    if not stop or not way:
        return []
    tools = ("rotate", "Turn the piece", False), ("flip", "Flip the piece", True)
    return [
        icon_button(name, label, name)
        for name, label, flip in tools
        if placing.other_ways(stop, way, flip)
    ]


def _options(choice: Choice) -> list[str]:
    draft, parts = choice.draft, []
    if stop := draft.at(Phase.CLOWNS):
        most = plural(building.clown_allowance(stop.state), "clown")
        parts.append(_chip("clown", f"Add {most}", "tool clowns", choice.tool == "clowns"))
    for phase, yes, symbol, label in _OPTIONS:
        if (stop := draft.at(phase)) and stop.move:
            on = stop.move != SKIP
            act = f"decline {phase}" if on else f"choose {yes or stop.legal[0]}"
            parts.append(_chip(symbol, label, act, on))
    if (stop := draft.at(Phase.GIFT_MINI)) and stop.move == SKIP:
        parts.append(_chip("mini", "Second mini", "tool mini"))
    if (guest := draft.made("guest")) and draft.allows(encore := guest._replace(verb="encore")):
        parts.append(_chip("trick-encore", "Encore", f"choose {encore}"))
    if draft.allows(REFILL):
        parts.append(_chip("entry", "Refill", f"choose {REFILL}"))
    if draft.phase in ("", Phase.NUMBER, Phase.AFTER) and returns(draft):
        parts.append(_chip("ticket", "Return", "returns"))
    return parts


def returns(draft: Draft) -> list[Move]:
    """The mixes of tickets that can be returned in Knoxville."""
    stop = draft.deciding("return") if draft.base.deal.races and not draft.blind else None
    return [move for move in stop.legal if move.verb == "return"] if stop else []


def _onward(choice: Choice) -> str:
    draft = choice.draft
    if draft.blind:
        return button("Turn it over", "confirm", "go", forward=True, id="confirm")
    if draft.base.phase == Phase.AFTER and draft.phase == Phase.AFTER:
        return button("End turn", f"finish {END}", "go", forward=True, id="confirm")
    if choice.tool_move and not draft.ready:
        return button("Done", "put-down", "go", forward=True, id="confirm")
    if draft.phase == Phase.ACTION:
        stuck = not any(move.verb in ACTIONS for move in draft.stops[-1].legal)
        return button("Pass", f"choose {PASS}", forward=stuck, id="pass")
    return button(
        "Confirm",
        "confirm",
        "go",
        icon_name="check",
        forward=True,
        # A new id is a new element, so after a turn the keyboard's focus goes to the numbers.
        id="confirm" if draft.ready else "not-yet",
        aria_disabled=not draft.ready or None,
    )


def buttons(choice: Choice) -> str:
    tools = "".join(_turning(choice) + _options(choice))
    return f'<div class="gc-tools">{tools}</div>{_onward(choice)}'
