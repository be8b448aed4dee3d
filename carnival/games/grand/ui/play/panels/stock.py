"""What lies between the places to be picked up: the Railyard and the attractions."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from carnival.core.setup import Seat
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.pack import Shape
from carnival.games.grand.model.state import Phase, SoFar, State
from carnival.games.grand.rules.actions import building, foundations, railyard
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.spoken import tile_words
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.model import TableModel, acting, people
from carnival.games.grand.ui.play.turn import plans
from carnival.text import Text, msg, per_language
from carnival.web.html import NOTHING, Child, Html, h
from carnival.web.html.parts import part, shell
from carnival.web.html.widgets import control, emblem
from carnival.web.play.situation import Situation

_KINDS = {"take": "foundation", "pick": "attraction"}
_TWO_ROWS = 16  # the most that a phone shows in two rows
_TOP_SEATS = {3: (1,), 4: (1, 2)}


class Look(NamedTuple):
    free: bool  # whether anyone here can take it
    offered: bool  # whether the person to play can
    chosen: bool
    forward: bool
    facing: int | None = None  # of a Railyard at which only waiting people sit


def within_reach(model: TableModel, seat: int, now: Situation) -> Collection[Move]:
    """The pieces that some number of the seat's, with its peanuts, can take."""
    if choice := model.places[seat].choice:
        draft = choice.draft
        if not (stop := draft.deciding("cover")):
            stop = draft.deciding("pick")
            return stop.legal if stop else ()
        state: State | None = stop.state
    else:
        state = plans.next_turn(now.match.state, seat)
    if not state or state.phase != Phase.NUMBER:
        return ()
    best = state._replace(turn=SoFar(number=state.hand.numbers[-1] + state.ground.peanuts))
    return (*foundations.take_moves(best), *building.pick_moves(best))


def _thing(body: Child, move: Move, label: Text, look: Look, stop: bool, **more: object) -> Html:
    return control(
        body,
        do.Take(move) if look.facing is None else do.Reach(move, look.facing),
        "gc-thing offered" if look.offered else "gc-thing",
        forward=look.forward,
        aria_label=label,
        aria_pressed=look.chosen,
        aria_disabled=not look.free or None,
        tabindex=0 if stop else -1,
        data_piece=look.free and _KINDS.get(move.verb),
        **more,
    )


@per_language(256)
def _slot(slot: int, sites: int | None, look: Look) -> Html:
    body = pieces.tile_back() if sites is None else pieces.tile(sites)
    tile = msg("the face-down stack") if sites is None else tile_words(sites)
    carry = "take 1" if sites is None else f"tile {slot} {sites}"
    label = msg("Slot {slot}: {tile}", slot=slot, tile=tile)
    return _thing((body, h.b(slot)), Move("take", slot), label, look, True, data_carry=carry)


@per_language(512)
def _ride(move: Move, shape: Shape, copies: int, look: Look, stop: bool) -> Html:
    """Its size is marked as a Railyard slot is: both are the number that it takes."""
    size = shape.squares.bit_count()
    label = msg("{attraction}, size {size}, {count} left", attraction=shape.label, size=size)
    body = pieces.shape(shape.squares), h.b(size)
    name = str(move).replace(" ", "-")
    carry = move.verb == "pick" and str(move)
    more = {"id": name, "data_carry": carry, "data_left": copies, "inert": not copies}
    return shell(_thing(body, move, label.filled(count=copies), look, stop, **more))


@lru_cache(maxsize=16)
def _owners(seats: tuple[Seat, ...]) -> Html:
    return h.span["gc-owners"](emblem(seat.colour) for seat in seats)


def stock(model: TableModel, now: Situation, facings: tuple[int, ...], bare: bool) -> Html:
    """Always the pieces of the game as played, whatever a preview would take or turn up."""
    state, seat, here = now.match.state, acting(now), people(now)
    choice = model.places[seat].choice
    reach = {each: within_reach(model, each, now) for each in here}
    free, offered = {move for moves in reach.values() for move in moves}, reach.get(seat, ())
    held = model.picked or (choice and len(here) == 1 and choice.draft.made("take", "pick"))
    asking = bool(choice and now.can_play and choice.undecided and not choice.tool)
    asking = asking and not (model.picked and model.picked in offered)

    def look(move: Move, leads: bool = True) -> Look:
        mine = move in offered
        return Look(move in free, mine, move == held, mine and asking and leads)

    # Foundations may not be turned, so each way of sitting has a Railyard that lies its way.
    faces: list[int | None] = [None, *state.railyard]
    slots = list(enumerate(faces, 1))[bare and not state.stack : railyard.FACE_UP + 1]
    seats, shown, yards = now.match.setup.seats, model.shown(now), dict[int, Html]()
    ways = dict.fromkeys([facings[each] for each in here] or [0])
    own = facings[shown if shown in here else seat]
    for facing in ways:
        sitters = [each for each in here if facings[each] == facing]
        looks = [look(Move("take", n), facing == own) for n, _ in slots]
        if facing not in (own, facings[seat]):
            reached = model.reached[facing]
            looks = [
                each._replace(chosen=reached == Move("take", n), facing=facing)
                for (n, _), each in zip(slots, looks, strict=True)
            ]
        tiles = [_slot(*slot, each) for slot, each in zip(slots, looks, strict=True)]
        top = bool(sitters) and all(each in _TOP_SEATS.get(len(seats), ()) for each in sitters)
        owners = len(ways) > 1 and _owners(tuple([seats[each] for each in sitters]))
        row = h.div["gc-yard", f"facing-{facing}", top and "top", facing == own and "own"](
            owners,
            part(f"tiles-{facing}", tiles, aside=True),
            id=f"yard-{facing}",
            role="group",
            aria_label=msg("Railyard"),
        )
        yards[facing] = shell(row) if slots else NOTHING

    shapes = state.deal.pack.attractions
    if choice and now.can_play and (box := choice.draft.at(Phase.RESERVE)):
        rides = [
            (move, box.state.box[move.number - 1], Look(True, True, move == box.move, not box.move))
            for move in box.legal
        ]
    else:
        rides = [(m := Move("pick", n), state.supply[n - 1], look(m)) for n in model.stocked]
    tab_stop = max(
        rides, key=lambda ride: (ride[2].chosen, ride[2].offered, ride[1] > 0), default=None
    )
    supply = rides and h.div["gc-supply"](
        [_ride(ride[0], shapes[ride[0].number - 1], *ride[1:], ride is tab_stop) for ride in rides],
        role="group",
        aria_label=msg("Attractions"),
        data_grid=True,
        data_many=len(rides) > _TWO_ROWS,
        # How many to a row, for two to five rows.
        style=";".join(f"--in-{rows}:{-(-len(rides) // rows)}" for rows in (2, 3, 4, 5)),
    )
    shelf = h.div["gc-shelf", bool({1, 3} & set(yards)) and "sided"](
        yards.get(1), supply, yards.get(3)
    )
    return h.div["gc-stock"](yards.get(0), yards.get(2), shelf)
