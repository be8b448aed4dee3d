"""What stands beside a Fairground: the score, the numbers, pieces in hand and Confirm."""

from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import PASS, Move
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.model import people
from carnival.games.grand.ui.play.turn import plans
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import Text, joined, msg, per_language, plural, plus
from carnival.web.html import NOTHING, Html, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import classes, control, drawing, icon
from carnival.web.play.situation import Situation

_PASS = msg("Pass")
_LATE = 6  # the round from which a tile's sites may well stay open
_PASSING = 5  # and that from which there may be nothing left worth doing


class Rail(NamedTuple):
    seat: int
    owner: Seat
    here: bool
    playing: bool
    total: int | None  # None under a solo card, which ignores it
    leads: bool
    gain: int
    numbers: tuple[int, ...]
    covered: int  # by the turn in hand
    extra: int  # the peanuts spent on it
    peanuts: int
    minis: int
    tool: str
    drafting: bool
    onward: Text  # what Confirm would do, or nothing while it cannot
    turns: bool  # whether the place can be turned
    rivals: bool
    may_plan: bool
    invited: bool  # in words, until everyone has had time to see them
    may_pass: bool


def _number(rail: Rail, number: int) -> Html:
    chosen, label = number == rail.covered, msg("Number {number}", number=number)
    used = number not in rail.numbers and not chosen
    if used:
        label = msg("Number {number}, covered", number=number)
    elif chosen and rail.extra:
        label = plural(
            "Number {number} +{count} peanut",
            "Number {number} +{count} peanuts",
            rail.extra,
            number=number,
        )
    disc = h.span(number, chosen and rail.extra > 0 and h.b(plus(rail.extra)))
    look = "gc-number used" if used else "gc-number chosen" if chosen else "gc-number"
    look += " unneeded" * (not rail.covered and len(rail.numbers) == len(NUMBERS))
    if not rail.here:
        return h.span[look](disc, role="img", aria_label=label)
    act = do.Choose(Move("cover", number), rail.seat)
    return control(
        disc, act, look, aria_label=label, aria_pressed=chosen, aria_disabled=used or None
    )


def _holding(rail: Rail, symbol: str, count: int, label: Text, act: do.Peanut | do.Tool) -> Html:
    body, on = (
        (drawing(symbol), h.b(count)),
        rail.tool == symbol or (symbol == "peanut" and rail.extra > 0),
    )
    if not (count or on):
        return NOTHING
    if not rail.here:
        return h.span["gc-holding"](body, role="img", aria_label=label)
    carry = symbol if symbol == "mini" else None
    return control(body, act, "gc-holding", aria_label=label, aria_pressed=on, data_carry=carry)


def _total(seat: int, total: int, leads: bool) -> Html:
    six = not str(total).strip("689") and total != 8
    return h.b[not leads and "behind", total <= -100 and "long", six and "six"](
        total, id=f"score-{seat}-{total}"
    )


@per_language(64)
def drawn(rail: Rail) -> Html:
    seat, name = rail.seat, shown_name(rail.owner.name)
    gain = rail.gain != 0 and h.i["gc-gain gc-points", rail.gain < 0 and "minus"](
        data_figure=plus(rail.gain)
    )
    score = rail.total is not None and control(
        h.span(_total(seat, rail.total, rail.leads), gain),
        do.Count(seat) if rail.rivals else do.Card(seat),
        "gc-score",
        aria_label=plural("{name}: {count} point", "{name}: {count} points", rail.total, name=name),
    )
    peanuts = msg("Spend a peanut: {count} held", count=rail.peanuts)
    minis = msg("Place a mini foundation: {count} held", count=rail.minis)
    ready = rail.playing and bool(rail.onward)
    planned = rail.drafting and not rail.playing
    words = (
        rail.onward
        if ready
        else msg("Planned")
        if planned
        else rail.may_plan and rail.invited and msg("Plan ahead")
    )
    picture = "history" if planned or rail.may_plan else "last" if rail.onward == _PASS else "check"
    confirm = control(
        (icon(picture), words and h.span(words)),
        do.Confirm(seat),
        classes("gc-confirm", planned and "planned", words == _PASS and "passing"),
        forward=True,
        aria_label=words or msg("Confirm"),
        aria_disabled=not ready or None,
        # A new id is a new element, so after a turn the keyboard's focus moves on.
        id=f"confirm-{seat}" if ready else f"not-yet-{seat}",
    )
    if (
        rail.may_pass and rail.rivals and not ready
    ):  # it only previews a pass, which the same spot then confirms
        act = do.Choose(PASS, seat)
        confirm = control(
            (icon("last"), h.span(_PASS)),
            act,
            "gc-confirm passing quiet",
            aria_label=_PASS,
            id=f"pass-{seat}",
        )
    cancel = control(
        icon("close"), do.Cancel(seat), "gc-round gc-cancel", aria_label=msg("Put it back")
    )
    turn = control(
        (
            icon("swivel"),
            rail.invited and len(rail.numbers) == len(NUMBERS) and h.span(msg("My side")),
        ),
        do.Face(seat),
        "gc-round gc-face",
        aria_label=joined((msg("My side"), msg("Turn {name}'s place", name=name)), ": "),
        data_repeat=True,
    )
    inside = (
        score,
        [_number(rail, number) for number in NUMBERS],
        rail.turns and not rail.drafting and turn,  # beside a piece, it would seem to turn that
        _holding(rail, "peanut", rail.peanuts, peanuts, do.Peanut(seat)),
        _holding(rail, "mini", rail.minis, minis, do.Tool("mini", seat)),
        rail.turns and rail.drafting and cancel,
        rail.here and confirm,
    )
    return part(f"rail-{seat}", inside, "gc-rail")


def _onward(choice: Choice | None) -> Text:
    if not choice or (choice.tool and not choice.tool_move):
        return ""
    if choice.draft.blind:
        return msg("Turn it over")
    if choice.undecided and choice.draft.phase == Phase.AFTER:
        return msg("End turn")
    if choice.draft.ready:
        return _PASS if choice.draft.made("pass") else msg("Confirm")
    return _PASS if choice.stuck else ""


def rail_of(
    now: Situation, seat: int, choice: Choice | None, ground: Fairground, scored: bool
) -> Rail:
    state: State = now.match.state
    playing, draft = seat == now.match.seat, choice.draft if choice else None
    base = draft.base if draft else state
    cover, spent = (draft.made("cover"), draft.made("spend")) if draft else (None, None)
    if draft and draft.phase == Phase.WALK and not (spent or (choice and choice.named_number)):
        cover = None  # the stop will decide it
    covered, extra = base.turn.covered * playing, (base.turn.number - base.turn.covered) * playing
    return Rail(
        seat,
        now.match.setup.seats[seat],
        now.here(seat),
        playing,
        running.totals(state)[seat] if scored else None,
        scored and state.round > 1 and _leads(running.totals(state), seat),
        _gain(choice) if scored else 0,
        base.hands[seat].numbers,
        cover.number if cover else covered,
        spent.number if spent else extra,
        ground.peanuts,
        ground.spare_minis,
        choice.tool if choice else "",
        bool(choice and choice.touched),
        _onward(choice),
        now.here(seat) and len(people(now)) > 1,
        len(state.grounds) > 1,
        now.here(seat) and not playing and plans.has_next_turn(state, seat),
        state.round == 1,
        playing and state.round >= _PASSING and bool(draft and draft.phase == Phase.NUMBER),
    )


def _leads(totals: list[int], seat: int) -> bool:
    """Alone, against nought."""
    return min(totals) < totals[seat] == max(totals) if len(totals) > 1 else totals[0] > 0


def _gain(choice: Choice | None) -> int:
    """The points that the turn in hand would add."""
    if not choice or not choice.draft.made("lay", "build", "walk", "bigtop", "encore"):
        return 0
    draft = choice.draft
    gain = sum(running.changes(draft.base, draft.state, draft.base.seat).values())
    # While there is time to build on a tile's sites, a loss on show would only put people off it.
    return 0 if gain < 0 and draft.made("lay") and draft.base.round < _LATE else gain
