"""What a player picks from: the numbers, the Railyard and the supply of attractions."""

from carnival.games.grand.model import modules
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
from carnival.web.html.widgets import control, drawing, icon
from carnival.web.values import Action

_CORNERS = (
    (0x100, msg("top left")),
    (0x200, msg("top right")),
    (1, msg("bottom left")),
    (2, msg("bottom right")),
)


@per_language(8)
def _help(title: Text, topic: str) -> Html:
    return control(
        icon("help"), do.Rules(topic), "gc-help", aria_label=msg("Rules: {topic}", topic=title)
    )


def shelf(kind: str, title: Text, body: Child, topic: str = "") -> Html:
    """A labelled row of the tray. With a topic it ends in a way to the rules."""
    return h.div["gc-shelf", f"gc-{kind}"](
        h.span["gc-caption"](title, aria_hidden=True),
        body,
        topic and _help(title, topic),
        role="group",
        aria_label=title,
    )


@per_language(512)
def thing(
    body: Html, act: Action, label: Text, look: str = "", stop: bool = True, spot: str = ""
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
    )


def tile_words(sites: int) -> Text:
    places = [name for bit, name in _CORNERS if bit & sites]
    return (
        msg("four sites")
        if len(places) == 4
        else msg("sites {places}", places=joined(places, ", ") or msg("nowhere"))
    )


def _reach(draft: TurnDraft | None, verb: str) -> Stop | None:
    """The decision that a tap on a piece answers. With no number chosen, take the highest."""
    if draft and draft.phase == Phase.NUMBER:
        draft = draft.choose(Move("cover", draft.state.hand.numbers[-1]))
        return draft.stops[-1]._replace(assumed=True)
    return draft.deciding(verb) if draft else None


def _look(move: Move, stop: Stop | None, choice: Choice | None) -> str:
    if not choice:
        return ""
    if not stop or move not in stop.legal:
        return "off"
    if stop.move == move:
        return "chosen"
    return "" if stop.move or stop.assumed or choice.tool or choice.draft.ready else "forward"


def numbers(state: State, choice: Choice | None, colour: str) -> Html:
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
            look = "forward" if draft and draft.phase == Phase.NUMBER else ""
        parts.append(
            thing(
                h.span(number, number == covered and extra > 0 and h.b(plus(extra))),
                do.Choose(Move("cover", number)),
                label,
                look,
            )
        )
    discs = h.div["gc-discs", f"seat-{colour}"](parts)
    return shelf("numbers", msg("Numbers"), (discs, _holdings(state, choice)))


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


def railyard(state: State, choice: Choice | None) -> Html:
    """Always the tiles of the game as played, whatever a preview would turn up."""
    stop = _reach(choice.draft if choice else None, "take")
    way = choice.way if choice and choice.draft.at(Phase.LAY) else None
    faces: list[int | None] = [None, *state.railyard]
    drawn = state.phase == Phase.LAY and state.turn.blind
    if drawn:
        faces[0] = state.turn.tiles[0]
    parts = []
    for slot, sites in enumerate(faces, 1):
        look = "chosen" if drawn and slot == 1 else _look(Move("take", slot), stop, choice)
        if look == "chosen" and way:
            sites = way.sites
        body = pieces.tile_back() if sites is None else pieces.tile(sites)
        label = msg(
            "Slot {slot}: {tile}",
            slot=slot,
            tile=msg("the face-down stack") if sites is None else tile_words(sites),
        )
        act = (
            Say(msg("Tap an empty plot to lay it."))
            if drawn and slot == 1
            else do.Choose(Move("take", slot))
        )
        parts.append(thing(fragment(body, h.b(slot)), act, label, look, True, f"take-{slot}"))
    row = h.div["gc-tiles"](parts, data_drag=True)
    return shelf("railyard", msg("Railyard"), row, "foundations")


def supply(state: State, choice: Choice | None) -> Html:
    draft = choice.draft if choice else None
    if draft and draft.phase == Phase.RESERVE:
        stop: Stop | None = draft.stops[-1]
        stock = [(move, draft.state.box[move.number - 1]) for move in draft.stops[-1].legal]
        title = msg("The box")
    else:
        stop, title = _reach(draft, "pick"), msg("Attractions")
        stock = [(Move("pick", n), copies) for n, copies in enumerate(state.supply, 1) if copies]
        stock += [(PICK_RESERVED, 1)] * bool(state.hand.reserved)
    looks = [_look(move, stop, choice) for move, _ in stock]
    tab_stop = looks.index("chosen") if "chosen" in looks else _first_live(looks)
    parts = []
    for index, ((move, copies), look) in enumerate(zip(stock, looks, strict=True)):
        shapes = state.deal.pack.attractions
        squares = shapes[move.number - 1].squares if move.number else state.hand.reserved
        name = shapes[move.number - 1].label if move.number else _reserved_name(state)
        if look == "chosen" and choice and (way := choice.way):
            squares = way.squares
        body = _shape(squares, copies, not move.number)
        label = msg(
            "{attraction}, size {size}, {count} left",
            attraction=name,
            size=squares.bit_count(),
            count=copies,
        )
        spot = str(move).replace(" ", "-") if move.verb == "pick" else ""
        parts.append(thing(body, do.Choose(move), label, look, index == tab_stop, spot))
    shown = parts or h.p["soft"](msg("Every attraction has been built."))
    grid = h.div["gc-shapes"](shown, style=_columns(len(parts)), data_grid=True, data_drag=True)
    return shelf("supply", title, grid)


def _columns(count: int) -> str:
    """How many shapes to a row, beside the board and below it, so that they are drawn large."""
    beside = -(-count // (2 if count <= 10 else 3))
    below = -(-count // (1 if count <= 7 else 2))
    return f"--beside:{min(max(beside, 4), 8)};--below:{min(max(below, 7), 14)}"


def _first_live(looks: list[str]) -> int:
    return next((index for index, look in enumerate(looks) if look != "off"), 0)


def _reserved_name(state: State) -> Text:
    return msg(
        "Your reserved {attraction}",
        attraction=attraction_name(state.hand.reserved, state.deal.pack),
    )


@per_language(256)
def _shape(squares: int, copies: int, reserved: bool) -> Html:
    """Its size is marked as a Railyard slot is: both are the number that it takes."""
    count = h.i(icon("lock")) if reserved else copies > 1 and h.i("×", copies)
    return fragment(pieces.shape(squares), h.b(squares.bit_count()), count)
