"""Taps, drops and keys become a seat's choice, and then moves."""

from carnival.core.errors import IllegalMove
from carnival.core.names import shown_name
from carnival.games.grand.cities import lines_of
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import END, PASS, Move
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.state import Phase, replaced
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play import seating
from carnival.games.grand.ui.play.model import TableModel, acting, people
from carnival.games.grand.ui.play.panels.stock import within_reach
from carnival.games.grand.ui.play.turn import carrying, prompts, story
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import TurnDraft
from carnival.text import Text, joined, msg, plural, plus
from carnival.web.carrying import Dropped
from carnival.web.play.situation import Commit, Situation
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

_SOUNDS = {"lay": "place", "build": "place", "walk": "step", "bigtop": "step", "barker": "place"}
_REMARK_SECONDS, PLAN_SECONDS = 4, 8  # a plan may fail while its owner looks elsewhere
_Own = (
    do.Choose | do.Decline | do.Square | do.Rotate | do.Flip | do.Peanut | do.Tool
    | do.Returns | do.Rest | do.Cancel | do.Confirm | Dropped
)  # fmt: skip
# By the field of the Fairground that holds the square.
_SQUARES = {
    "guests": msg("A guest earns tickets where it stops."),
    "barkers": msg("A barker gives each guest one more step, but blocks his square."),
    "minis": msg("A mini foundation has changed this square."),
    "sites": msg("An open site. Drag an attraction here, or it counts as a mallet."),
    "walkways": msg("A walkway, for guests to walk on."),
    "empty": msg("An empty plot. Drag a foundation here."),
}


def update(model: TableModel, action: Action, now: Situation, fx: Effects) -> TableModel | None:
    """A refusal is told at the place of whoever met it."""
    seat = action.seat if isinstance(action, _Own) else acting(now)
    try:
        if isinstance(action, do.Take):
            return _taken(model, action.move, now, fx)
        if isinstance(action, do.Reach):
            fx.audio.sound("tap")
            move = None if model.reached[action.facing] == action.move else action.move
            return model._replace(reached=replaced(model.reached, action.facing, move))
        return _own(model, action, now, fx) if isinstance(action, _Own) else None
    except IllegalMove as refusal:
        fx.audio.sound("wrong")
        return remarking(model, seat, refusal.reason, fx)


def remarking(model: TableModel, seat: int, words: Text, fx: Effects) -> TableModel:
    fx.messages.announce(words)
    fx.tasks.later(_REMARK_SECONDS, do.Forget())
    return model.with_place(seat, model.places[seat]._replace(remark=words, fleeting=True))


def _choice(model: TableModel, seat: int, now: Situation) -> Choice:
    if choice := model.choice_of(seat, now):
        return choice
    if now.here(seat) or now.match.over:
        raise IllegalMove(msg("You have no turn left."))
    name = shown_name(now.match.setup.seats[seat].name)
    raise IllegalMove(msg("That is {name}'s Fairground.", name=name))


def _own(model: TableModel, action: _Own, now: Situation, fx: Effects) -> TableModel:
    seat, place = action.seat, model.places[action.seat]
    if isinstance(action, do.Square):
        return _tapped(model, action.spot, seat, now, fx)
    choice = _choice(model, seat, now)
    match action:
        case do.Confirm():
            fx.tasks.send(Commit(_confirmed(choice, seat, now)))
            return model
        case do.Returns():
            return model.with_place(seat, place._replace(returning=not place.returning))
        case do.Rest():
            resting = not place.resting and bool(choice.draft.made("pass"))
            return model.with_place(seat, place._replace(resting=resting))
        case Dropped(thing, _, landing):
            held = carrying.lifted(choice, thing, place.vacant)
            choice = carrying.dropped(held, landing) if held else choice
        case do.Choose(move):
            choice = choice.choose(move)
        case do.Decline(phase):
            choice = choice.declining(phase)
        case do.Peanut():
            choice = choice.with_peanut()
        case do.Tool(tool):
            choice = choice.with_tool(tool)
        case do.Rotate() | do.Flip():
            choice = choice.rotated(flip=isinstance(action, do.Flip))
        case do.Cancel():
            choice = Choice.begin(choice.draft.base)
    return take(model, seat, choice, fx)


def _confirmed(choice: Choice, seat: int, now: Situation) -> tuple[Move, ...]:
    draft, playing = choice.draft, now.match.state.seat
    if seat != playing:
        name = shown_name(now.match.setup.seats[playing].name)
        raise IllegalMove(msg("It is {name}'s turn. You can plan yours meanwhile.", name=name))
    if choice.undecided and draft.phase == Phase.AFTER:
        return (*draft.moves, END)
    if choice.stuck and not draft.ready:
        return tuple(choice.choose(PASS).draft.moves)
    if not draft.ready:
        raise IllegalMove(prompts.spoken(choice))
    return tuple(draft.moves)


def _taken(model: TableModel, move: Move, now: Situation, fx: Effects) -> TableModel:
    """With one person here the piece is theirs. Among several it waits for a tap on a board."""
    seat, everyone = acting(now), people(now)
    wanted = any(move in within_reach(model, each, now) for each in everyone)
    if len(everyone) < 2 or not wanted or move.verb == "reserve":
        return take(model, seat, _choice(model, seat, now).choose(move), fx)
    fx.audio.sound("tap")
    if move == model.picked:
        return model._replace(picked=None)
    fx.messages.announce(msg("Now tap where it goes on your own board."))
    return model._replace(picked=move)


def _tapped(model: TableModel, spot: str, seat: int, now: Situation, fx: Effects) -> TableModel:
    state, vacant, picked = now.match.state, model.places[seat].vacant, model.picked
    ground, square = state.grounds[seat], grid.SQUARES.get(spot, 0)
    if choice := model.choice_of(seat, now):
        stop = picked and choice.draft.deciding("cover")
        bare = stop.state.ground if stop else ground
        carts = bare.free_walkways if choice.undecided and picked == Move("pick", 1) else 0
        facing = seating.facings(now)[seat]
        if not (model.reached[facing] or picked):  # anyone may reach across the table
            facing = next((way for way, tile in enumerate(model.reached) if tile), facing)
        if (tile := model.reached[facing]) and square & ground.empty:
            model = model._replace(reached=replaced(model.reached, facing, None))
            return take(model, seat, choice.choose(tile).moved_to(square), fx)
        if picked and square & (bare.empty if picked.verb == "take" else bare.sites | carts):
            return take(
                model._replace(picked=None), seat, choice.choose(picked).moved_to(square), fx
            )
        if tapped := choice.tapped(spot, vacant):
            own_pick = picked if seat != state.seat else None
            return take(model._replace(picked=own_pick), seat, tapped, fx)
        ground = choice.draft.ground
    return remarking(model, seat, explain(ground, spot, state.deal.pack), fx)


def take(model: TableModel, seat: int, choice: Choice, fx: Effects) -> TableModel:
    """Preview the choice, with its sound and its words."""
    earlier, draft = model.places[seat].choice, choice.draft
    fresh = [move.verb for move in draft.moves if not earlier or move not in earlier.draft.moves]
    sound = next((_SOUNDS[verb] for verb in fresh if verb in _SOUNDS), "tap")
    told = story.tell(draft.turn)
    fx.audio.sound("ticket" if sound == "step" and told.gains else sound)
    preview = told.told(msg("Preview")) if told.deeds or choice.named_number else ""
    fx.messages.announce(
        joined((preview, told.deeds and _worth(draft, model.by_stars), prompts.spoken(choice)))
    )
    return model.with_place(seat, model.places[seat]._replace(counting=False)).holding(seat, choice)


def _worth(draft: TurnDraft, by_stars: bool) -> Text:
    """In words, what the preview's points or stars show."""
    before, after = draft.base.position, draft.state.position
    if by_stars:
        both = zip(running.stars(before), running.stars(after), strict=True)
        said = [new.words for old, new in both if new.words != old.words]
    else:
        changes = running.changes(draft.base, draft.state, draft.base.seat)
        said = [joined((x.label, plus(changes[x.id]))) for x in lines_of(before) if x.id in changes]
    return joined((joined(said, ", "), "."), "") if said else ""


def explain(ground: Fairground, spot: str, pack: Pack) -> Text:
    square = grid.SQUARES.get(spot, 0)
    if spot == "bigtop":
        return plural(
            "The Bigtop holds {count} guest. They come in from the top row.",
            "The Bigtop holds {count} guests. They come in from the top row.",
            ground.bigtop,
        )
    if not square:
        return msg("When both Entries are empty they refill, and you earn a barker.")
    for attraction in ground.attractions:
        if attraction & square:
            held = (attraction & ground.all_tickets).bit_count()
            room = plural(
                "{attraction}: {held} of {count} ticket.",
                "{attraction}: {held} of {count} tickets.",
                attraction.bit_count(),
            )
            return room.filled(attraction=attraction_name(attraction, pack), held=held)
    return next(text for field, text in _SQUARES.items() if getattr(ground, field) & square)
