"""One seat's place: its Fairground, in layers that are patched apart, and the rail beside it."""

from collections.abc import Collection, Mapping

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
from carnival.games.grand.ui.play.panels import goals, rail
from carnival.games.grand.ui.play.panels.tools import tools
from carnival.games.grand.ui.play.turn import prompts, story, targets
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import Text, joined, msg, per_language
from carnival.web.html import NOTHING, Child, Html, h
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
    beside = rail.rail_of(now, seat, choice, ground, scored)
    small = len(model.places) > 1 and control(
        (emblem(owner.colour), h.bdi(name), h.b(beside.total)), do.Look(seat), "gc-look"
    )
    return shell(
        h.section[
            f"gc-place at-{seat} seat-{owner.colour} facing-{facing}",
            playing and "playing",
            seat == model.shown(now) and "shown",
        ](
            h.div["gc-seat"](h.div["gc-side"](shell(board), rail.drawn(beside))),
            part(f"look-{seat}", small, aside=True),
            id=f"place-{seat}",
            aria_label=msg("{name}, to play", name=name) if playing else name,
            data_seat=seat,
            inert=model.guide.welcoming,
            style=_extent(*framing.plots),
        )
    )
