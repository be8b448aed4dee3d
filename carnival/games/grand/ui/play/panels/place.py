"""One seat's place: its Fairground, in layers that are patched apart, and the rail beside it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from carnival.core.errors import IllegalMove
from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.ui.board import overlay, running
from carnival.games.grand.ui.board.fairground import SPOTS, VIEW_BOX, standing
from carnival.games.grand.ui.board.overlay import Group, Overlay
from carnival.games.grand.ui.board.paths import middle
from carnival.games.grand.ui.board.spoken import spot_names, summary
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play import cheers
from carnival.games.grand.ui.play.model import Framing, TableModel, people
from carnival.games.grand.ui.play.panels import goals
from carnival.games.grand.ui.play.panels.tools import tools
from carnival.games.grand.ui.play.turn import prompts, story, targets
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import Text, joined, msg, per_language, plural, plus
from carnival.web.html import NOTHING, Child, Html, h
from carnival.web.html.parts import part, shell
from carnival.web.html.widgets import control, drawing, emblem, icon
from carnival.web.play.situation import Situation

_PINS = "ABC"
_OFFER_TONE = 1
_AIM = h.svg["board gc-aim"](viewBox=VIEW_BOX, aria_hidden=True, data_aim=True)


class Rail(NamedTuple):
    seat: int
    owner: Seat
    here: bool
    playing: bool
    total: int | None  # None under a solo card, which ignores it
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


def _layer(body: Html) -> Html:
    return h.svg["board"](body, viewBox=VIEW_BOX, aria_hidden=True)


@per_language(32)
def _ground(
    seat: int, ground: Fairground, walk: tuple[str, ...], landing: int, vacant: str
) -> Html:
    name = f"ground-{seat}"
    return part(name, _layer(standing(ground, walk, landing, name, vacant)), "gc-ground")


@per_language(32)
def _marks(seat: int, marks: Overlay) -> Html:
    return part(f"marks-{seat}", _layer(overlay.drawn(marks)), "gc-marks")


@per_language(4096)
def _spot(seat: int, spot: str, name: str, note: Text, stop: bool, forward: bool) -> Html:
    return shell(
        h.button(
            type="button",
            id=f"spot-{seat}-{spot}",
            data_spot=spot,
            data_act=do.Square(spot, seat),
            tabindex=0 if stop else -1,
            aria_label=joined((name, note), ", ") if note else name,
            data_forward=forward,
        )
    )


@per_language(32)
def _spots(
    seat: int,
    ground: Fairground,
    pack: Pack,
    vacant: str,
    notes: tuple[tuple[str, Text], ...],
    forward: Collection[str],
    hidden: frozenset[str],
) -> Html:
    """A named button over each spot. Tab stops at the first one that has something to offer."""
    names = spot_names(ground, pack, vacant)
    noted: Mapping[str, Text] = dict(notes)
    stop = next((spot for spot in SPOTS if spot in (forward or noted)), "a1")
    buttons = [
        h.i(data_gap=s)
        if s in hidden
        else _spot(seat, s, names[s], noted.get(s, ""), s == stop, s in forward)
        for s in SPOTS
    ]
    return h.div["gc-spots"](buttons, data_grid=True)


def _hidden(framing: Framing) -> frozenset[str]:
    across, up = framing.plots
    outside = ["bigtop"] * (up < 4) + ["entry-2"] * (across < 4)
    return frozenset(grid.names(grid.ALL ^ framing.within) + outside)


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


@per_language(64)
def _rail(rail: Rail) -> Html:
    seat, name = rail.seat, shown_name(rail.owner.name)
    gain = rail.gain != 0 and h.i["gc-gain gc-points", rail.gain < 0 and "minus"](plus(rail.gain))
    score = rail.total is not None and control(
        (h.b(rail.total, id=f"score-{seat}-{rail.total}"), gain),
        do.Card(seat),
        "gc-score",
        aria_label=plural("{name}: {count} point", "{name}: {count} points", rail.total, name=name),
    )
    peanuts = msg("Spend a peanut: {count} held", count=rail.peanuts)
    minis = msg("Place a mini foundation: {count} held", count=rail.minis)
    ready = rail.playing and bool(rail.onward)
    planned = rail.drafting and not rail.playing
    confirm = control(
        (icon("history" if planned else "check"), ready and h.span(rail.onward)),
        do.Confirm(seat),
        "gc-confirm",
        forward=True,
        aria_label=rail.onward if ready else msg("Planned") if planned else msg("Confirm"),
        aria_disabled=not ready or None,
        # A new id is a new element, so after a turn the keyboard's focus moves on.
        id=f"confirm-{seat}" if ready else f"not-yet-{seat}",
    )
    cancel = control(
        icon("close"), do.Cancel(seat), "gc-round gc-cancel", aria_label=msg("Put it back")
    )
    turn = control(
        icon("turn-view"),
        do.Face(seat),
        "gc-round gc-face",
        aria_label=msg("Turn {name}'s place", name=name),
        data_repeat=True,
    )
    inside = (
        score,
        [_number(rail, number) for number in NUMBERS],
        rail.turns and turn,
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
    return msg("Confirm") if choice.draft.ready else ""


def _rail_of(
    now: Situation, seat: int, choice: Choice | None, ground: Fairground, scored: bool
) -> Rail:
    state: State = now.match.state
    playing, draft = seat == now.match.seat, choice.draft if choice else None
    base = draft.base if draft else state
    cover, spent = (draft.made("cover"), draft.made("spend")) if draft else (None, None)
    covered, extra = base.turn.covered * playing, (base.turn.number - base.turn.covered) * playing
    return Rail(
        seat,
        now.match.setup.seats[seat],
        now.here(seat),
        playing,
        running.totals(state)[seat] if scored else None,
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
    )


def _gain(choice: Choice | None) -> int:
    """The points that the turn in hand would add."""
    if not choice or not choice.draft.made("lay", "build", "walk", "bigtop", "encore"):
        return 0
    draft = choice.draft
    return sum(running.changes(draft.base, draft.state, draft.base.seat).values())


def _pins(model: TableModel) -> Child:
    return [
        control(
            letter,
            do.Follow(n),
            "gc-pin",
            aria_label=offer.reason,
            style=cheers.at(
                middle(offer.squares) if offer.squares else complex(300 + 100 * n, -50)
            ),
        )
        for n, (letter, offer) in enumerate(zip(_PINS, model.guide.offers, strict=False))
    ]


def _offered_walks(model: TableModel, state: State) -> tuple[tuple[str, ...], ...]:
    walks = (
        offer.moves for offer in model.guide.offers if any(m.verb == "guest" for m in offer.moves)
    )
    return tuple([story.walk_of(Turn.of(state, moves)) for moves in walks])


def _extent(across: int, up: int) -> str:
    """The part of the drawing on show, with the fence that lies round so many plots."""
    wide, high = across * 200 + 20 + 20 * (across == 4), up * 200 + 102 + 122 * (up == 4)
    return f"--wide:{wide};--high:{high}"


def _with_pick(model: TableModel, choice: Choice) -> Choice:
    """A piece that was tapped in the supply shows the person to play where it would fit."""
    try:
        return choice.choose(model.picked) if model.picked and not choice.draft.ready else choice
    except IllegalMove:
        return choice


def place(model: TableModel, now: Situation, seat: int, facing: int, framing: Framing) -> Html:
    state, own, owner = now.match.state, model.places[seat], now.match.setup.seats[seat]
    choice, playing = own.choice, seat == now.match.seat
    ground, marks, vacant = state.grounds[seat], targets.Marks(own.last), own.vacant
    said: Text = own.remark
    scored = not (model.by_stars or framing.bare)
    over: list[Child] = []
    if choice:
        ground = choice.draft.ground
        marks = targets.marked(_with_pick(model, choice) if playing else choice, vacant)
        if choice.touched:
            vacant = own.vacated
        elif playing and not model.picked:
            offers = tuple(
                Group(o.squares, "", _OFFER_TONE) for o in model.guide.offers if o.squares
            )
            groups = offers or marks.overlay.groups
            marks = marks._replace(
                overlay=marks.overlay._replace(groups=groups, arrows=_offered_walks(model, state))
            )
            over.append(_pins(model))
        said = said or (not framing.bare and prompts.shown(choice)) or ""
    if not said and own.leaving and not framing.bare:
        said = goals.warning(own.leaving, choice.draft.state if choice else state, seat)
    offered = tools(choice, seat, playing, own.returning) if choice else NOTHING
    # It covers the Bigtop, or else the Entries while the top of the board is needed.
    low = offered or (choice and choice.draft.phase == Phase.WALK)
    remark = said and h.p["gc-remark", low and "low"](said)
    over += [not framing.bare and own.cheer and cheers.drawn(own.cheer, seat), remark]
    shown, name = marks.overlay, shown_name(owner.name)
    forward = frozenset(marks.forward if playing else ())
    notes, pack = tuple(marks.notes.items()), state.deal.pack
    plate = not framing.bare and (len(model.places) > 1 or not now.here(seat) or None)
    whole = h.div["gc-whole"](
        _ground(seat, ground, shown.walk, shown.landing, vacant),
        _marks(seat, shown),
        _AIM,
        h.span["gc-name"](plate and emblem(owner.colour), not framing.bare and h.bdi(name)),
        _spots(seat, ground, pack, vacant, notes, forward, _hidden(framing)),
    )
    board = h.div["gc-frame"](
        h.div["gc-crop"](whole),
        part(f"over-{seat}", over, "gc-over"),
        part(f"tools-{seat}", offered, "gc-tools"),
        id=f"board-{seat}",
        role="group",
        aria_label=summary(ground, msg("{name}'s Fairground", name=name)),
        data_board=seat,
        data_plan=own.drafting
        and bool(shown.pending or shown.walk or (choice and choice.draft.ready)),
    )
    rail = _rail_of(now, seat, choice, ground, scored)
    small = len(model.places) > 1 and control(
        (emblem(owner.colour), h.bdi(name), h.b(rail.total)), do.Look(seat), "gc-look"
    )
    return shell(
        h.section[
            f"gc-place at-{seat} seat-{owner.colour} facing-{facing}",
            playing and "playing",
            seat == model.shown(now) and "shown",
        ](
            h.div["gc-seat"](h.div["gc-side"](shell(board), _rail(rail))),
            part(f"look-{seat}", small, aside=True),
            id=f"place-{seat}",
            aria_label=msg("{name}, to play", name=name) if playing else name,
            data_seat=seat,
            style=_extent(*framing.plots),
        )
    )
