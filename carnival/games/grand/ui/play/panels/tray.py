"""What a player picks from: the numbers, the Railyard and the supply of attractions."""

from carnival.games.grand.model import grid, modules
from carnival.games.grand.model.moves import PICK_RESERVED, Move
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import Stop, TurnDraft
from carnival.text import Text, joined, msg, per_language, plural, plus
from carnival.web.actions import Say
from carnival.web.html import NOTHING, Child, Html, fragment, h
from carnival.web.html.widgets import control, drawing, icon, icon_button
from carnival.web.values import Action

_CORNERS = (
    (0x100, msg("top left")),
    (0x200, msg("top right")),
    (1, msg("bottom left")),
    (2, msg("bottom right")),
)


def shelf(kind: str, title: Text, body: Child) -> Html:
    """A labelled row of the tray."""
    return h.div["gc-shelf", f"gc-{kind}"](body, role="group", aria_label=title)


@per_language(512)
def thing(
    body: Html,
    act: Action,
    label: Text,
    look: str = "",
    stop: bool = True,
    spot: str = "",
    style: str = "",
) -> Html:
    """A piece to tap. `look` is "forward", "chosen", "off" (a tap says why) or nothing."""
    return control(
        body,
        act,
        "gc-thing",
        forward=look == "forward",
        aria_label=label,
        aria_pressed=look == "chosen",
        aria_disabled=look == "off" or None,
        tabindex=0 if stop else -1,
        data_spot=spot or None,
        id=spot or None,
        style=style or None,
    )


def tile_words(sites: int) -> Text:
    places = [name for bit, name in _CORNERS if bit & sites]
    if len(places) in (0, 4):
        return msg("four sites") if places else msg("no sites")
    return plural("site {places}", "sites {places}", len(places), places=joined(places, ", "))


def _reach(draft: TurnDraft | None, verb: str) -> Stop | None:
    """The decision that a tap on a piece answers. With no number chosen, take the highest."""
    if draft and draft.phase == Phase.NUMBER:
        draft = draft.choose(Move("cover", draft.state.hand.numbers[-1]))
        return draft.stops[-1]._replace(assumed=True)
    return draft.deciding(verb) if draft else None


def _look(move: Move, stop: Stop | None, choice: Choice | None, real: bool) -> str:
    if not choice:
        return ""
    if not stop or move not in stop.legal:
        return "off"
    if stop.move == move:
        return "chosen"
    settled = stop.move or stop.assumed or choice.tool or choice.draft.ready
    return "forward" if real and not settled else ""


def numbers(state: State, choice: Choice | None, colour: str, real: bool) -> Html:
    """Nothing takes the game onward in a turn that is not `real`, but only tried."""
    draft = choice.draft if choice else None
    stop = draft.deciding("cover") if draft else None
    covered = stop.move.number if stop and stop.move else state.turn.covered
    spent = draft.made("spend") if draft else None
    extra = spent.number if spent else state.turn.number - state.turn.covered
    parts = []
    for number in NUMBERS:
        label = msg("Number {number}", number=number)
        if number == covered:
            look = "chosen"
            if extra:
                label = plural(
                    "Number {number} +{count} peanut",
                    "Number {number} +{count} peanuts",
                    extra,
                    number=number,
                )
        elif number not in state.hand.numbers:
            look, label = "off", msg("Number {number}, covered", number=number)
        else:
            look = "forward" if real and draft and draft.phase == Phase.NUMBER else ""
        parts.append(
            thing(
                h.span(number, number == covered and extra > 0 and h.b(plus(extra))),
                do.Choose(Move("cover", number)),
                label,
                look,
            )
        )
    discs = h.div["gc-discs", f"seat-{colour}"](parts)
    return shelf(
        "numbers chosen" if covered else "numbers",
        msg("Numbers"),
        (discs, _holdings(state, choice)),
    )


def _holdings(state: State, choice: Choice | None) -> Html:
    ground, parts = choice.draft.ground if choice else state.ground, []
    if modules.PEANUTS in state.deal.modules:
        spent = bool(choice and choice.draft.made("spend"))
        label = msg("Spend a peanut: {count} held", count=ground.peanuts)
        parts.append(_holding("peanut", ground.peanuts, do.Peanut(), label, spent))
    if modules.MINIS in state.deal.modules:
        label = msg("Place a mini foundation: {count} held", count=ground.spare_minis)
        in_hand = bool(choice and choice.tool == "mini")
        parts.append(_holding("mini", ground.spare_minis, do.Tool("mini"), label, in_hand))
    return h.div["gc-holdings"](parts) if parts else NOTHING


def _holding(symbol: str, count: int, act: Action, label: Text, chosen: bool) -> Html:
    look = "chosen" if chosen else "" if count else "off"
    return thing(fragment(drawing(symbol), h.b(count)), act, label, look)


def railyard(state: State, choice: Choice | None, real: bool) -> Html:
    """Always the tiles of the game as played, whatever a preview would turn up."""
    stop = _reach(choice.draft if choice else None, "take")
    way = choice.way if choice and choice.draft.at(Phase.LAY) else None
    faces: list[int | None] = [None, *state.railyard]
    drawn = state.phase == Phase.LAY and state.turn.blind
    if drawn:
        faces[0] = state.turn.tiles[0]
    parts = []
    for slot, sites in enumerate(faces, 1):
        look = "chosen" if drawn and slot == 1 else _look(Move("take", slot), stop, choice, real)
        if look == "chosen" and way:
            sites = way.sites
        parts.append(_slot(slot, sites, look, drawn and slot == 1))
    row = h.div["gc-tiles"](parts, data_drag=True)
    return shelf("railyard", msg("Railyard"), row)


@per_language(128)
def _slot(slot: int, sites: int | None, look: str, drawn: bool) -> Html:
    body = pieces.tile_back() if sites is None else pieces.tile(sites)
    tile = msg("the face-down stack") if sites is None else tile_words(sites)
    label = msg("Slot {slot}: {tile}", slot=slot, tile=tile)
    act = Say(msg("Tap an empty plot.")) if drawn else do.Choose(Move("take", slot))
    return thing(fragment(body, h.b(slot)), act, label, look, True, f"take-{slot}")


def supply(state: State, choice: Choice | None, real: bool) -> Html:
    title = msg("The box") if choice and choice.draft.at(Phase.RESERVE) else msg("Attractions")
    more = icon_button("tiles", msg("See every attraction"), do.Supply(), "gc-narrow")
    return shelf("supply", title, (shapes(state, choice, real), more))


def shapes(state: State, choice: Choice | None, real: bool, drag: bool = True) -> Html:
    """The attractions on offer, all to one scale. After Private Showing, those in the box."""
    draft = choice.draft if choice else None
    if stop := draft.at(Phase.RESERVE) if draft else None:
        stock = [(move, stop.state.box[move.number - 1]) for move in stop.legal]
    else:
        stop = _reach(draft, "pick")
        stock = [(Move("pick", n), copies) for n, copies in enumerate(state.supply, 1) if copies]
        stock += [(PICK_RESERVED, 1)] * bool(state.hand.reserved)
    looks = [_look(move, stop, choice, real) for move, _ in stock]
    tab_stop = looks.index("chosen") if "chosen" in looks else _first_live(looks)
    pack, parts = state.deal.pack, []
    for index, ((move, copies), look) in enumerate(zip(stock, looks, strict=True)):
        if move.number:
            squares, name = (
                pack.attractions[move.number - 1].squares,
                pack.attractions[move.number - 1].label,
            )
        else:
            squares = state.hand.reserved
            name = msg("Set aside for you: {attraction}", attraction=attraction_name(squares, pack))
        way = choice.way if choice and look == "chosen" and move.verb == "pick" else None
        lying = way.squares if way else squares
        parts.append(_shape(move, name, squares, lying, copies, look, index == tab_stop, drag))
    shown = parts or h.p["soft"](msg("Every attraction has been built."))
    crowd = "few" if len(parts) <= 12 else "some" if len(parts) <= 17 else ""
    return h.div["gc-shapes", crowd](shown, data_grid=True, data_drag=drag)


def _first_live(looks: list[str]) -> int:
    return next((index for index, look in enumerate(looks) if look != "off"), 0)


@per_language(512)
def _shape(
    move: Move, name: Text, squares: int, lying: int, copies: int, look: str, stop: bool, drag: bool
) -> Html:
    """Its size is marked as a Railyard slot is: both are the number that it takes."""
    size = squares.bit_count()
    count = (copies > 1 and h.i("×", copies)) if move.number else h.i(icon("lock"))
    body = fragment(pieces.shape(lying, plain=True), h.b(size), count)
    label = msg("{attraction}, size {size}, {count} left", attraction=name, size=size, count=copies)
    spot = str(move).replace(" ", "-") if drag and move.verb == "pick" else ""
    across = max(x for x, _ in grid.cells(squares)) + 1
    return thing(body, do.Choose(move), label, look, stop, spot, f"--room:{across}")
