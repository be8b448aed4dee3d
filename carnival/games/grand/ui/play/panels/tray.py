"""What a player picks from: the numbers, the Railyard and the supply of attractions."""

from functools import lru_cache

from carnival.games.grand.model import modules
from carnival.games.grand.model.moves import PICK_RESERVED, Move
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import Draft, Stop
from carnival.web.html.widgets import control, drawing, icon, plural

_CORNERS = ((0x100, "top left"), (0x200, "top right"), (1, "bottom left"), (2, "bottom right"))


@lru_cache(maxsize=8)
def _help(title: str, topic: str) -> str:
    return control(icon("help"), f"rules {topic}", "gc-help", aria_label=f"Rules: {title}")


def shelf(kind: str, title: str, body: str, topic: str = "") -> str:
    """A labelled row of the tray. With a topic it ends in a way to the rules."""
    return (
        f'<div class="gc-shelf gc-{kind}" role="group" aria-label="{title}">'
        f'<span class="gc-caption" aria-hidden="true">{title}</span>'
        f"{body}{_help(title, topic) if topic else ''}</div>"
    )


@lru_cache(maxsize=512)
def thing(
    body: str, act: str, label: str, look: str = "", stop: bool = True, spot: str = ""
) -> str:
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


def tile_words(sites: int) -> str:
    places = [name for bit, name in _CORNERS if bit & sites]
    return "four sites" if len(places) == 4 else f"sites {', '.join(places) or 'nowhere'}"


def _reach(draft: Draft | None, verb: str) -> Stop | None:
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


def numbers(state: State, choice: Choice | None, colour: str) -> str:
    draft = choice.draft if choice else None
    stop = draft.deciding("cover") if draft else None
    covered = stop.move.number if stop and stop.move else state.turn.covered
    spent = draft.made("spend") if draft else None
    extra = spent.number if spent else state.turn.number - state.turn.covered
    parts = []
    for number in NUMBERS:
        body, label = str(number), f"Number {number}"
        if number == covered:
            look = "chosen"
            if extra:
                body += f"<b>+{extra}</b>"
                label += f" +{plural(extra, 'peanut')}"
        elif number not in state.hand.numbers:
            look, label = "off", f"{label}, covered"
        else:
            look = "forward" if draft and draft.phase == Phase.NUMBER else ""
        parts.append(thing(f"<span>{body}</span>", f"choose cover {number}", label, look))
    discs = f'<div class="gc-discs seat-{colour}">{"".join(parts)}</div>'
    return shelf("numbers", "Numbers", discs + _holdings(state, choice))


def _holdings(state: State, choice: Choice | None) -> str:
    ground, parts = choice.draft.ground if choice else state.ground, []
    if modules.PEANUTS in state.deal.modules:
        spent = bool(choice and choice.draft.made("spend"))
        label = f"Spend a peanut: {ground.peanuts} held"
        parts.append(_holding("peanut", ground.peanuts, "peanut", label, spent))
    if modules.MINIS in state.deal.modules:
        label = f"Place a mini foundation: {ground.spare_minis} held"
        in_hand = bool(choice and choice.tool == "mini")
        parts.append(_holding("mini", ground.spare_minis, "tool mini", label, in_hand))
    return f'<div class="gc-holdings">{"".join(parts)}</div>' if parts else ""


def _holding(symbol: str, count: int, act: str, label: str, chosen: bool) -> str:
    look = "chosen" if chosen else "" if count else "off"
    return thing(f"{drawing(symbol)}<b>{count}</b>", act, label, look)


def railyard(state: State, choice: Choice | None) -> str:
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
        label = f"Slot {slot}: {'the face-down stack' if sites is None else tile_words(sites)}"
        act = "say Tap an empty plot to lay it." if drawn and slot == 1 else f"choose take {slot}"
        parts.append(thing(f"{body}<b>{slot}</b>", act, label, look, True, f"take-{slot}"))
    row = f'<div class="gc-tiles" data-drag>{"".join(parts)}</div>'
    return shelf("railyard", "Railyard", row, "foundations")


def supply(state: State, choice: Choice | None) -> str:
    draft = choice.draft if choice else None
    if draft and draft.phase == Phase.RESERVE:
        stop: Stop | None = draft.stops[-1]
        stock = [(move, draft.state.box[move.number - 1]) for move in draft.stops[-1].legal]
        title = "The box"
    else:
        stop, title = _reach(draft, "pick"), "Attractions"
        stock = [(Move("pick", n), copies) for n, copies in enumerate(state.supply, 1) if copies]
        stock += [(PICK_RESERVED, 1)] * bool(state.hand.reserved)
    looks = [_look(move, stop, choice) for move, _ in stock]
    tab_stop = looks.index("chosen") if "chosen" in looks else _first_live(looks)
    parts = []
    for index, ((move, copies), look) in enumerate(zip(stock, looks, strict=True)):
        shapes = state.deal.pack.attractions
        squares = shapes[move.number - 1].squares if move.number else state.hand.reserved
        name = shapes[move.number - 1].name if move.number else _reserved_name(state)
        if look == "chosen" and choice and (way := choice.way):
            squares = way.squares
        body = _shape(squares, copies, not move.number)
        label = f"{name}, size {squares.bit_count()}, {copies} left"
        spot = str(move).replace(" ", "-") if move.verb == "pick" else ""
        parts.append(thing(body, f"choose {move}", label, look, index == tab_stop, spot))
    body = "".join(parts) or '<p class="soft">Every attraction has been built.</p>'
    grid = f'<div class="gc-shapes" style="{_columns(len(parts))}" data-grid data-drag>{body}</div>'
    return shelf("supply", title, grid)


def _columns(count: int) -> str:
    """How many shapes to a row, beside the board and below it, so that they are drawn large."""
    beside = -(-count // (2 if count <= 10 else 3))
    below = -(-count // (1 if count <= 7 else 2))
    return f"--beside:{min(max(beside, 4), 8)};--below:{min(max(below, 7), 14)}"


def _first_live(looks: list[str]) -> int:
    return next((index for index, look in enumerate(looks) if look != "off"), 0)


def _reserved_name(state: State) -> str:
    return f"Your reserved {attraction_name(state.hand.reserved, state.deal.pack)}"


def _shape(squares: int, copies: int, reserved: bool) -> str:
    """Its size is marked as a Railyard slot is: both are the number that it takes."""
    count = f"<i>{icon('lock')}</i>" if reserved else f"<i>×{copies}</i>" if copies > 1 else ""
    return f"{pieces.shape(squares)}<b>{squares.bit_count()}</b>{count}"
