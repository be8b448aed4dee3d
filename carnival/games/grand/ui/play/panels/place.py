"""One seat's place: its Fairground, in layers that are patched apart, and the rail beside it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from carnival.core.errors import IllegalMove
from carnival.core.names import shown_name
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.ui.board import overlay
from carnival.games.grand.ui.board.fairground import SPOTS, VIEW_BOX, standing
from carnival.games.grand.ui.board.overlay import Group, Overlay
from carnival.games.grand.ui.board.paths import middle
from carnival.games.grand.ui.board.spoken import spot_names, summary
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play import cheers
from carnival.games.grand.ui.play.model import Framing, TableModel
from carnival.games.grand.ui.play.panels import goals, ledger, rail
from carnival.games.grand.ui.play.panels.tools import tools
from carnival.games.grand.ui.play.turn import prompts, story, targets
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import Text, joined, msg, per_language
from carnival.web.html import NOTHING, Child, Html, fragment, h
from carnival.web.html.parts import part, shell
from carnival.web.html.widgets import control, emblem
from carnival.web.play.situation import Situation

_PINS = "ABC"
_OFFER_TONE = 1
_AIM = h.svg["board gc-aim"](viewBox=VIEW_BOX, aria_hidden=True, data_aim=True)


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


class _Look(NamedTuple):
    """All that a place shows, so that one which a tap leaves alone is not drawn again."""

    beside: rail.Rail
    ground: Fairground
    pack: Pack
    vacant: str
    marks: Overlay
    notes: tuple[tuple[str, Text], ...]
    forward: frozenset[str]
    over: Html
    tools: Html
    strip: Html
    planned: bool
    framing: Framing
    facing: int
    shown: bool
    inert: bool
    alone: bool


def place(model: TableModel, now: Situation, seat: int, facing: int, framing: Framing) -> Html:
    state, own = now.match.state, model.places[seat]
    choice, playing = own.choice, seat == now.match.seat
    ground, marks, vacant = state.grounds[seat], targets.Marks(own.last), own.vacant
    said: Text = own.remark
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
    if not said and choice and model.by_stars:
        said = prompts.setback(choice.draft)
    if not said and choice and not framing.bare:
        said = prompts.aside(choice.draft, scored=not model.by_stars)
    if not said and own.leaving and not framing.bare:
        said = goals.warning(own.leaving, choice.draft.state if choice else state, seat)
    offered = tools(choice, seat, playing, own.returning, own.resting) if choice else NOTHING
    # It covers the Bigtop, or else the Entries while the top of the board is needed.
    low = offered or (choice and choice.draft.phase == Phase.WALK)
    chip = now.here(seat) and not (said and own.drafting) and model.guide.chip()
    remark = said and h.p["gc-remark", low and "low", chip and "raised"](said)
    over += [not framing.bare and own.cheer and cheers.drawn(own.cheer, seat), remark]
    over += [chip, own.counting and ledger.sheet(state.position, seat)]
    placed = marks.overlay.pending or marks.overlay.walk or (choice and choice.draft.ready)
    look = _Look(
        rail.rail_of(now, seat, choice, ground, scored=not (model.by_stars or framing.bare)),
        ground,
        state.deal.pack,
        vacant,
        marks.overlay,
        tuple(marks.notes.items()),
        frozenset(marks.forward if playing else ()),
        fragment(over),
        offered,
        ledger.strip(state, seat) if len(model.places) > 1 else NOTHING,
        own.drafting and bool(placed),
        Framing(bare=framing.bare, plots=framing.plots),
        facing,
        shown=seat == model.shown(now),
        inert=model.guide.welcoming,
        alone=len(model.places) == 1,
    )
    return _drawn(look)


@per_language(16)
def _drawn(look: _Look) -> Html:
    beside, ground, bare = look.beside, look.ground, look.framing.bare
    seat, colour, name = beside.seat, beside.owner.colour, shown_name(beside.owner.name)
    plate = not bare and (not (look.alone and beside.here) and emblem(colour), h.bdi(name))
    hidden = _hidden(look.framing)
    whole = h.div["gc-whole"](
        _ground(seat, ground, look.marks.walk, look.marks.landing, look.vacant),
        _marks(seat, look.marks),
        _AIM,
        h.span["gc-name"](plate),
        _spots(seat, ground, look.pack, look.vacant, look.notes, look.forward, hidden),
    )
    board = h.div["gc-frame"](
        h.div["gc-crop"](whole),
        part(f"over-{seat}", look.over, "gc-over"),
        part(f"tools-{seat}", look.tools, "gc-tools"),
        id=f"board-{seat}",
        role="group",
        aria_label=summary(ground, msg("{name}'s Fairground", name=name)),
        data_board=seat,
        data_plan=look.planned,
    )
    small = not look.alone and control(
        (emblem(colour), h.bdi(name), h.b(beside.total)), do.Look(seat), "gc-look"
    )
    # A screen reader has the same from the score's sheet.
    strip = not look.alone and h.div["gc-ledger"](
        part(f"ledger-{seat}", look.strip, aside=True), aria_hidden=True
    )
    kind = f"gc-place at-{seat} seat-{colour} facing-{look.facing}"
    return shell(
        h.section[kind, beside.playing and "playing", look.shown and "shown"](
            h.div["gc-seat"](h.div["gc-side"](shell(board), rail.drawn(beside), strip)),
            part(f"look-{seat}", small, aside=True),
            id=f"place-{seat}",
            aria_label=msg("{name}, to play", name=name) if beside.playing else name,
            data_seat=seat,
            inert=look.inert,
            style=_extent(*look.framing.plots),
        )
    )
