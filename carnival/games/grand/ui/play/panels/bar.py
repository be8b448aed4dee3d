"""The bar that says what to do and what it would earn, with the tools and Confirm."""

from carnival.games.grand.model.moves import END, PASS, REFILL, SKIP, SPARE, SWEEP, Move
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules.actions import building
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.turn import placing
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import ACTIONS, TurnDraft
from carnival.games.grand.ui.play.turn.story import Story
from carnival.text import Text, joined, msg, plural, plus
from carnival.web.html import Html, fragment, h
from carnival.web.html.widgets import button, control, drawing, icon, icon_button
from carnival.web.values import Action

_LINES_SHOWN = 3
# (phase, the answer that turns it on, symbol, label)
_OPTIONS = (
    (Phase.SPARE, SPARE, "mini", msg("Take a mini")),
    (Phase.SWEEP, SWEEP, "railyard", msg("Redeal")),
    (Phase.LIGHT, None, "trick-bright-lights", msg("Diagonal ticket")),
    (Phase.CLAIM, None, "megaphone", msg("Claim")),
)


def remark(symbol: str, text: Text, kind: str = "") -> Html:
    return h.span["gc-remark", kind](icon(symbol), " ", text)


def points_earned(draft: TurnDraft) -> Text:
    """As in "Mallets: +3 points", or "+5 points: Mallets +3, Sets +2"."""
    seat = draft.base.seat
    changes = running.changes(draft.base, draft.state, seat)
    if not changes:
        return ""
    total = sum(change for _, change in changes)
    points = plural("{points} point", "{points} points", total, points=plus(total))
    if total < 0 and running.only_risked(draft.base, draft.state, seat):
        points = plural("{count} more at risk for now", "{count} more at risk for now", -total)
    if len(changes) == 1:
        return msg("{label}: {details}", label=changes[0][0], details=points)
    lines = [joined((label, plus(n))) for label, n in changes[:_LINES_SHOWN]]
    more = "…" * (len(changes) > _LINES_SHOWN)
    return msg("{label}: {details}", label=points, details=joined((*lines, more), ", "))


def _risk_saved(draft: TurnDraft) -> Text:
    """Points won this way never show in the score on a player's card, so this says where."""
    seat = draft.base.seat
    old, new = (-running.standings(s.position)[seat].at_risk for s in (draft.base, draft.state))
    change = f"{old} → {new}"
    return msg("{count} at risk", count=change) if new < old else ""


def earnings(draft: TurnDraft, told: Story) -> Html:
    gains = [h.span["gc-gain"](drawing(g.symbol), g.text) for g in told.gains]
    points, saved = points_earned(draft), _risk_saved(draft)
    return fragment(
        gains, points and h.span["gc-points"](points), saved and (" ", h.span["gc-saved"](saved))
    )


def _chip(symbol: str, label: Text, act: Action, on: bool | None = None) -> Html:
    tick = icon("check") if on else ""
    body = drawing(symbol), h.span(label), tick
    return control(body, act, "button gc-chip", aria_pressed=on)


def _turning(choice: Choice) -> list[Html]:
    if choice.tool:
        flips = choice.tool == "mini" and choice.tool_move
        return (
            [icon_button("flip", msg("Flip the mini"), do.Flip(), data_repeat=True)]
            if flips
            else []
        )
    stop, way = choice.placing, choice.way
    if not stop or not way:
        return []
    tools = ("rotate", msg("Turn the piece"), False), ("flip", msg("Flip the piece"), True)
    return [
        icon_button(name, label, do.Flip() if flip else do.Rotate(), data_repeat=True)
        for name, label, flip in tools
        if placing.other_ways(stop, way, flip)
    ]


def _options(choice: Choice) -> list[Html]:
    draft, parts = choice.draft, []
    if stop := draft.at(Phase.CLOWNS):
        most = plural(
            "Add {count} clown", "Add {count} clowns", building.clown_allowance(stop.state)
        )
        parts.append(_chip("clown", most, do.Tool("clowns"), bool(draft.made("clowns"))))
    for phase, yes, symbol, label in _OPTIONS:
        if (stop := draft.at(phase)) and stop.move:
            on = stop.move != SKIP
            act = do.Decline(phase) if on else do.Choose(yes or stop.legal[0])
            parts.append(_chip(symbol, label, act, on))
    if (stop := draft.at(Phase.GIFT_MINI)) and stop.move == SKIP:
        parts.append(_chip("mini", msg("Second mini"), do.Tool("mini")))
    if (guest := draft.made("guest")) and draft.allows(encore := guest._replace(verb="encore")):
        parts.append(_chip("trick-encore", msg("Encore"), do.Choose(encore)))
    if draft.allows(REFILL):
        parts.append(_chip("entry", msg("Refill"), do.Choose(REFILL)))
    if draft.phase in ("", Phase.NUMBER, Phase.AFTER) and returns(draft):
        parts.append(_chip("ticket", msg("Return"), do.Returns()))
    return parts


def returns(draft: TurnDraft) -> list[Move]:
    """The mixes of tickets that can be returned in Knoxville."""
    stop = draft.deciding("return") if draft.base.deal.races and not draft.blind else None
    return [move for move in stop.legal if move.verb == "return"] if stop else []


def onward(choice: Choice) -> Html:
    draft = choice.draft
    if draft.blind:
        return button(msg("Turn it over"), do.Confirm(), "go", forward=True, id="confirm")
    if draft.base.phase == Phase.AFTER and draft.phase == Phase.AFTER:
        return button(msg("End turn"), do.Finish(END), "go", forward=True, id="confirm")
    if choice.tool == "clowns" and not draft.made("clowns"):
        return button(msg("No clowns"), do.PutDown(), forward=True, id="no-clowns")
    if choice.tool_move and not draft.ready:
        return button(msg("Done"), do.PutDown(), "go", forward=True, id="confirm")
    if draft.phase == Phase.ACTION:
        stuck = not any(move.verb in ACTIONS for move in draft.stops[-1].legal)
        return button(msg("Pass"), do.Choose(PASS), forward=stuck, id="pass")
    return button(
        msg("Confirm"),
        do.Confirm(),
        "go",
        icon_name="check",
        forward=True,
        # A new id is a new element, so after a turn the keyboard's focus goes to the numbers.
        id="confirm" if draft.ready else "not-yet",
        aria_disabled=not draft.ready or None,
    )


def tools(choice: Choice) -> list[Html]:
    return _turning(choice) + _options(choice)
